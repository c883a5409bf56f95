import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore as useSlice } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Arrival } from '../../play/log/arrivals';
import { nameOf } from '../../rules/character/character';
import { wear, weaponInHand, wield } from '../../rules/character/gear';
import { goodsOf } from '../../rules/character/goods';
import { keyOf, thingsIn } from '../../rules/character/things';
import { rulesOf } from '../../rules/versions/versions';
import { useIsFighting, useRolling, useStore } from '../../store/context';
import { edit } from '../../store/records/edits';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/character/props';
import { ThingName } from '../common/goods/ThingName';
import { useArrivals } from './arrivals';

const ON_SHOW = 2;

/** The arrivals that have been taken up or waved away since the page was opened. */
const answered = createStore<readonly string[]>(() => []);
const tagOf = (arrival: Arrival): string => `${arrival.entry} ${keyOf(arrival)}`;
const answer = (arrival: Arrival): void => answered.setState((all) => [...all, tagOf(arrival)], true);

/** Weapons and armor that have just arrived, each one click from being in hand or worn. */
export function NewGear({ character }: CharacterProps): ReactNode {
  const [store, done] = [useStore(), useSlice(answered)];
  const inUse = { weapons: weaponInHand(character)?.id, spareArmor: character.armor?.id };
  const arrivals = useArrivals(character).filter(
    (each) => each.list !== 'items' && inUse[each.list] !== each.id && !done.includes(tagOf(each)),
  );
  // In a fight, a phone has this in its foot, where it must leave room for the order and give way to a roll.
  const isFighting = useIsFighting(character.id);
  const hasRoll = useRolling(({ shownId, waiting }) => arrivals.length > 0 && (!!shownId || !!waiting));
  const onPhone = hasRoll ? 'max-sm:hidden' : 'max-sm:*:not-first:hidden';
  if (arrivals.length === 0) return null;
  const things = thingsIn(goodsOf(character), rulesOf(character), 40);
  function equip(arrival: Arrival): void {
    const [label, takeUp] = arrival.list === 'weapons' ? ['change weapon', wield] : ['change armor', wear];
    edit(store, character.id, label, (each) => takeUp(each, arrival.id));
    answer(arrival);
  }
  return (
    <ul
      aria-label="Just arrived"
      className={`shrink-0 rounded-xl border border-accent bg-card px-2.5 max-sm:-order-9998 max-sm:m-2 ${isFighting ? onPhone : ''}`}
    >
      {arrivals.slice(0, ON_SHOW).map((arrival) => {
        const thing = things.find((each) => keyOf(each) === keyOf(arrival));
        const verb = arrival.list === 'weapons' ? 'Wield' : 'Wear';
        return (
          thing && (
            <li
              key={tagOf(arrival)}
              className="flex min-h-10 flex-wrap items-center justify-end gap-1 border-t py-1 first:border-t-0"
            >
              <ThingName thing={thing} />
              {arrival.list === 'weapons' && (
                <Button
                  look="quiet"
                  className="px-1.5"
                  onClick={() => openDialog(store, { kind: 'compare', characterId: character.id })}
                >
                  Compare
                </Button>
              )}
              <Button look="primary" aria-label={`${verb} ${nameOf(thing)}`} onClick={() => equip(arrival)}>
                {verb}
              </Button>
              <Button look="quiet" icon={X} iconOnly className="-mr-1.5" onClick={() => answer(arrival)}>
                {`Keep ${nameOf(thing)} for later`}
              </Button>
            </li>
          )
        );
      })}
    </ul>
  );
}
