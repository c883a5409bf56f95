import type { ReactElement } from 'react';

/** A thin bar in the present tone, filled by a share from 0 to 1. */
export const Meter = ({
  share,
  className = 'h-1',
}: {
  share: number | undefined;
  className?: string;
}): ReactElement => (
  <div className={`overflow-hidden rounded-full ${share === undefined ? '' : 'bg-line'} ${className}`}>
    <div
      className="h-full origin-left bg-tone transition-transform duration-300"
      style={{ transform: `scaleX(${Math.min(1, share ?? 0)})` }}
    />
  </div>
);
