/** Prints one figure beside its target. */
export function report(what, value, unit, target, beside = '') {
  const figure = `${value.toFixed({ x: 2, kB: 1 }[unit] ?? 0)} ${unit}`;
  console.log(
    `${what.padEnd(62)}${figure.padEnd(14)}${`${value <= target ? 'meets' : 'MISSES'} ${target}`.padEnd(13)}${beside}`,
  );
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Prints the ratio of two lists of times. */
export function compare(what, times, others, target) {
  const [own, other] = [median(times), median(others)];
  report(what, own / other, 'x', target, `${own.toFixed()} ms against ${other.toFixed()} ms`);
}
