import type { ReactElement } from 'react';
import type { Dice } from '../../rules/dice/dice';
import { distributionOf, waysAtMost, type Distribution } from '../../rules/dice/distribution';

const MOST_BARS = 44;
const FEWEST_BARS = 14;
const HEIGHT = 100;

const highestOf = ({ lowest, ways }: Distribution): number => lowest + ways.length - 1;

interface Props {
  own: Dice;
  other: Dice | undefined;
  /** The totals that came up, own first. */
  rolled: (number | undefined)[];
}

/** How likely each total is: the player's above the line, the other side's below it. */
export function OddsChart({ own, other, rolled }: Props): ReactElement {
  const sides = (other ? [own, other] : [own]).map(distributionOf);
  const lowest = Math.min(...sides.map((side) => side.lowest));
  const highest = Math.max(...sides.map(highestOf));
  const totalsPerBar = Math.ceil((highest - lowest + 1) / MOST_BARS);
  const bars = Math.ceil((highest - lowest + 1) / totalsPerBar);
  const width = Math.max(bars, FEWEST_BARS);
  const room = HEIGHT / sides.length;

  const paths = sides.flatMap((side, at) => {
    const atMost = waysAtMost(side);
    const ways = Array.from({ length: bars }, (_, bar) => {
      const first = lowest + bar * totalsPerBar;
      return atMost(first + totalsPerBar - 1) - atMost(first - 1);
    });
    const peak = ways.reduce((a, b) => (a > b ? a : b));
    const outlines = ways.map((each, bar) => {
      const height = Math.max(3, (Number((each * 1000n) / peak) / 1000) * (room - 2));
      return each > 0n
        ? `M${bar + 0.1} ${room + (at ? 2 : -2)}v${at ? height : -height}h.8V${room + (at ? 2 : -2)}z`
        : '';
    });
    const total = rolled[at];
    const hit = total === undefined ? undefined : outlines[Math.floor((total - lowest) / totalsPerBar)];
    const colour = at ? 'fill-bad' : 'fill-ink';
    return [
      <path key={`all${at}`} d={outlines.join('')} className={colour} opacity={hit ? 0.38 : 0.7} />,
      <path key={`hit${at}`} d={hit} className={colour} />,
    ];
  });

  return (
    <div className="caption grid h-11 grid-cols-[auto_minmax(0,1fr)] gap-x-2 roomy:h-20">
      <div className="grid items-center leading-none">
        {sides.map((side, at) => (
          <span key={at}>
            {at ? 'Them' : 'You'} {side.lowest}
            {side.ways.length > 1 && `${side.lowest < 0 ? ' to ' : '–'}${highestOf(side)}`}
          </span>
        ))}
      </div>
      <svg
        role="img"
        aria-label="Chart of how likely each total is"
        viewBox={`${(bars - width) / 2} 0 ${width} ${HEIGHT}`}
        preserveAspectRatio="none"
        className="size-full min-h-0"
      >
        {paths}
      </svg>
    </div>
  );
}
