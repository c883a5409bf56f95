/** `chosen` with one option switched on or off, in the order of `all`. */
export const toggled = <T>(all: readonly T[], chosen: readonly T[], option: T, on: boolean): T[] =>
  all.filter((each) => (each === option ? on : chosen.includes(each)));
