import type { ReactNode } from 'react';
import { useTable } from '../../store/context';
import { Light } from '../../ui/Light';

/** Beside a hero's name on the GM's screen, while they have a seat at a live table. */
export function HeroPresence({ heroId }: { heroId: string }): ReactNode {
  const isPresent = useTable(({ host }) => host?.seats.find((seat) => seat.heroId === heroId)?.isPresent);
  const words = isPresent ? 'Their player is connected' : 'Their player is away';
  return (
    isPresent !== undefined && (
      <span role="img" aria-label={words} title={words} className="flex shrink-0">
        <Light is={isPresent ? 'on' : 'off'} />
      </span>
    )
  );
}
