import { memo, type ReactElement } from 'react';
import { encode } from 'uqr';

/** Black on white in either theme, since not every camera reads it the other way round. */
export const QrCode = memo(function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { data, size } = encode(text, { ecc: 'M', border: 3 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-44 shrink-0 rounded-xl bg-[#fff]"
    >
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
});
