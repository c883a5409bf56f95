import { memo, type CSSProperties, type ReactElement } from 'react';

interface Shape {
  outline: string;
  /** The face that is up, and the edges that lead away from it. */
  top: string;
  edges?: string;
  /** Where the number's baseline is, and how large it is. A die without one shows pips. */
  number?: { baseline: number; size: number };
}

const ROUND: Shape = {
  outline: 'M24 2a22 22 0 1 0 .01 0z',
  top: 'M24 6a18 18 0 1 0 .01 0z',
  number: { baseline: 31, size: 20 },
};

const SHAPES: Record<number, Shape> = {
  4: { outline: 'M24 2 47 41 24 46 1 41z', top: 'M24 2 47 41H1z', number: { baseline: 36, size: 22 } },
  6: {
    outline: 'M11 3h26q8 0 8 8v26q0 8-8 8H11q-8 0-8-8V11q0-8 8-8z',
    top: 'M11 3h26q8 0 8 8v23q0 8-8 8H11q-8 0-8-8V11q0-8 8-8z',
  },
  8: {
    outline: 'M24 1 45 30 24 47 3 30z',
    top: 'M24 1 45 30 24 33 3 30z',
    edges: 'M24 33v14',
    number: { baseline: 28, size: 20 },
  },
  10: {
    outline: 'M24 1 47 20v10L24 47 1 30V20z',
    top: 'M24 1 39 30 24 39 9 30z',
    edges: 'M9 30H1M39 30h8M24 39v8',
    number: { baseline: 31, size: 19 },
  },
  12: {
    outline: 'M24 1 37.5 5.4 45.9 16.9V31.1L37.5 42.6 24 47 10.5 42.6 2.1 31.1V16.9L10.5 5.4z',
    top: 'M24 7.5 39.7 18.9 33.7 37.3H14.3L8.3 18.9z',
    edges: 'M24 1v6.5M45.9 16.9l-6.2 2M37.5 42.6l-3.8-5.3M10.5 42.6l3.8-5.3M2.1 16.9l6.2 2',
    number: { baseline: 31, size: 20 },
  },
  20: {
    outline: 'M24 1 44 12.5v23L24 47 4 35.5v-23z',
    top: 'M24 7 41 35H7z',
    edges: 'M24 1v6M4 12.5 24 7M44 12.5 24 7M44 12.5 41 35M24 47l17-12M24 47 7 35M4 12.5 7 35',
    number: { baseline: 32, size: 15 },
  },
};

/** The pips of each face of a d6, as places on a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pipsPath = (face: number): string =>
  (PIPS[face - 1] ?? []).map((at) => `M${13.5 + 10.5 * (at % 3)} ${12.5 + 10 * Math.floor(at / 3)}h0`).join('');

interface Props {
  sides: number;
  face: number;
  /** Varies the throw from die to die. */
  seed: number;
}

export const Die = memo(function Die({ sides, face, seed }: Props): ReactElement {
  const { outline, top, edges, number } = SHAPES[Math.abs(sides)] ?? ROUND;
  const style = {
    ...(number && {
      fontSize: `calc(var(--size) * ${number.size / 48})`,
      // In this typeface the baseline is 0.31 em below the middle of its line.
      lineHeight: 2 * (number.baseline / number.size - 0.31),
    }),
    '--drift': `${(seed * 37) % 50}px`,
    '--spin': `${380 + ((seed * 131) % 340)}deg`,
    '--delay': `${-((seed * 23) % 20)}ms`,
  };
  return (
    <span
      className="die"
      data-sides={sides}
      data-face={face}
      data-subtracted={sides < 0 || undefined}
      style={style as CSSProperties}
    >
      <svg viewBox="0 0 48 48" aria-hidden>
        <path d={outline} />
        <path d={top + (edges ?? '')} />
        {!number && <path d={pipsPath(Math.abs(face))} />}
      </svg>
      {number && `${Math.abs(face)} `}
    </span>
  );
});
