import { HandCoins, PackagePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ThingRef } from '../../rules/character/goods';
import { useStore } from '../../store/context';
import { performAndTell } from '../../store/play/commands';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/character/props';
import { useStash } from '../common/goods/stash';
import { useTakers } from './takers';

/** The ways to part with one thing, as far as there is anyone to take it. */
export function PartWithButtons({ character, list, id }: CharacterProps & Omit<ThingRef, 'count'>): ReactElement {
  const [store, takers, stash] = [useStore(), useTakers(character), useStash(character.id)];
  const thing = { list, id, count: 1 };
  const picked = { gold: 0, silver: 0, things: [thing] };
  const hasSeveral = list === 'items' && character.items.some((each) => each.id === id && each.count > 1);
  return (
    <>
      {takers.length > 0 && (
        <Button
          look="quiet"
          icon={HandCoins}
          className="self-end"
          onClick={() => openDialog(store, { kind: 'give', characterId: character.id, thing })}
        >
          Give it away
        </Button>
      )}
      {stash && (
        <Button
          look="quiet"
          icon={PackagePlus}
          className="self-end"
          onClick={() =>
            performAndTell(store, { kind: 'stash', way: 'in', party: stash.party, actor: character.id, ...picked })
          }
        >
          {hasSeveral ? 'Stash one' : 'Stash it'}
        </Button>
      )}
    </>
  );
}
