import { memo, type ReactElement } from 'react';

interface Shape {
  outline: string;
  /** The face that is up, and the edges that lead away from it. */
  top: string;
  edges?: string;
}

const ROUND: Shape = {
  outline: 'M24 2a22 22 0 1 0 .01 0z',
  top: 'M24 6a18 18 0 1 0 .01 0z',
};

const SHAPES: Record<number, Shape> = {
  4: { outline: 'M24 2 47 41 24 46 1 41z', top: 'M24 2 47 41H1z' },
  6: {
    outline: 'M11 3h26q8 0 8 8v26q0 8-8 8H11q-8 0-8-8V11q0-8 8-8z',
    top: 'M11 3h26q8 0 8 8v23q0 8-8 8H11q-8 0-8-8V11q0-8 8-8z',
  },
  8: {
    outline: 'M24 1 45 30 24 47 3 30z',
    top: 'M24 1 45 30 24 33 3 30z',
    edges: 'M24 33v14',
  },
  10: {
    outline: 'M24 1 47 20v10L24 47 1 30V20z',
    top: 'M24 1 39 30 24 39 9 30z',
    edges: 'M9 30H1M39 30h8M24 39v8',
  },
  12: {
    outline: 'M24 1 37.5 5.4 45.9 16.9V31.1L37.5 42.6 24 47 10.5 42.6 2.1 31.1V16.9L10.5 5.4z',
    top: 'M24 7.5 39.7 18.9 33.7 37.3H14.3L8.3 18.9z',
    edges: 'M24 1v6.5M45.9 16.9l-6.2 2M37.5 42.6l-3.8-5.3M10.5 42.6l3.8-5.3M2.1 16.9l6.2 2',
  },
  20: {
    outline: 'M24 1 44 12.5v23L24 47 4 35.5v-23z',
    top: 'M24 7 41 35H7z',
    edges: 'M24 1v6M4 12.5 24 7M44 12.5 24 7M44 12.5 41 35M24 47l17-12M24 47 7 35M4 12.5 7 35',
  },
};

/** The pips of each face of a d6, as places on a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pipsPath = (face: number): string =>
  (PIPS[face - 1] ?? []).map((at) => `M${13.5 + 10.5 * (at % 3)} ${12.5 + 10 * Math.floor(at / 3)}h0`).join('');

interface Props {
  sides: number;
  face: number;
}

export const Die = memo(function Die({ sides, face }: Props): ReactElement {
  const { outline, top, edges } = SHAPES[Math.abs(sides)] ?? ROUND;
  const hasPips = Math.abs(sides) === 6;
  return (
    <span className="die" data-sides={Math.abs(sides)} data-face={face} data-subtracted={sides < 0 || undefined}>
      <svg viewBox="0 0 48 48" aria-hidden>
        <path d={outline} />
        <path d={top + (edges ?? '')} />
        {hasPips && <path d={pipsPath(Math.abs(face))} />}
      </svg>
      {!hasPips && `${Math.abs(face)} `}
    </span>
  );
});
