import type { ReactElement } from 'react';

const COLOURS = { on: 'border-good bg-good', waiting: 'border-accent', off: 'border-bad' };

/** Filled while the line is up, and a ring while it is not. Words beside it say the same. */
export const Light = ({ is }: { is: keyof typeof COLOURS }): ReactElement => (
  <span aria-hidden className={`inline-block size-2.5 shrink-0 rounded-full border-2 ${COLOURS[is]}`} />
);
