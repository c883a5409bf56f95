import { Coins } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../../rules/character/character';
import { describePurse } from '../../../rules/character/coins';
import { keyOf, type Thing } from '../../../rules/character/things';
import { useStore } from '../../../store/context';
import { performAndTell } from '../../../store/play/commands';
import { openDialog } from '../../../store/screen/screen';
import { Button } from '../../../ui/Button';
import type { ReachedStash } from './stash';
import { ThingName } from './ThingName';

const ROW = 'flex min-h-9 items-center gap-2 border-t py-0.5 first:border-t-0';

interface Props {
  stash: ReachedStash;
  /** The hero who takes. With nobody, there are no buttons. */
  heroId: string | undefined;
  className?: string;
}

/** What is in the stash, each with a button that takes one. */
export function StashList({ stash, heroId, className }: Props): ReactElement {
  const store = useStore();
  const { party, things } = stash;
  const hasCoins = stash.gold + stash.silver > 0;
  function take({ list, id }: Thing, actor: string): void {
    performAndTell(store, {
      kind: 'stash',
      way: 'out',
      party,
      actor,
      gold: 0,
      silver: 0,
      things: [{ list, id, count: 1 }],
    });
  }
  return (
    <ul className={className}>
      {!hasCoins && things.length === 0 && <li className="caption">It is empty.</li>}
      {hasCoins && (
        <li className={ROW}>
          <Coins className="text-social" />
          <span className="grow font-semibold">{describePurse(stash)}</span>
          {heroId !== undefined && (
            <Button
              className="min-h-7"
              aria-label="Take coins"
              onClick={() => openDialog(store, { kind: 'stash', way: 'out', characterId: heroId, partyId: party })}
            >
              Take
            </Button>
          )}
        </li>
      )}
      {things.map((thing) => (
        <li key={keyOf(thing)} className={ROW}>
          <ThingName thing={thing} />
          {heroId !== undefined && thing.count > 2 && (
            <Button
              look="quiet"
              className="min-h-7 px-1.5"
              aria-label={`Several of ${nameOf(thing)}`}
              onClick={() =>
                openDialog(store, { kind: 'stash', way: 'out', characterId: heroId, partyId: party, thing })
              }
            >
              Several
            </Button>
          )}
          {heroId !== undefined && (
            <Button className="min-h-7" aria-label={`Take ${nameOf(thing)}`} onClick={() => take(thing, heroId)}>
              Take
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
