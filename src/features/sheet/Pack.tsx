import { Backpack, FlaskConical, HeartHandshake } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeAction, type Action } from '../../rules/character/action';
import { nameOf, type Item } from '../../rules/character/character';
import { actionsUsing, weaponIdOf, wield } from '../../rules/character/gear';
import { describeCount } from '../../rules/character/goods';
import { actionsOnCards, isPlainUse } from '../../rules/character/pack';
import { counted, withCommas } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { useIsFighting, useStore } from '../../store/context';
import { roll, rollFromPack } from '../../store/play/rolling';
import { edit } from '../../store/records/edits';
import { showView } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Menu, MenuHeading, MenuItem } from '../../ui/Menu';
import type { CharacterProps } from '../common/character/props';
import { keyed, SHORTCUTS } from '../common/shortcuts';
import { useArrivals } from './arrivals';
import { CoinField } from './CoinField';
import { isOverfull } from './crowding';

const MOST_LISTED = 40;

interface Usable {
  item: Item;
  action: Action;
  label: string;
}

/** It is drawn only while its menu is open. */
function Contents({
  character,
  usables,
  potions,
}: CharacterProps & Record<'usables' | 'potions', Usable[]>): ReactElement {
  const store = useStore();
  const rules = rulesOf(character);
  const held = character.items.filter(({ count }) => count > 0);
  const swing = (item: Item): unknown =>
    edit(store, character.id, 'change weapon', (each) => wield(each, weaponIdOf(item)));
  return (
    <>
      {usables.slice(0, MOST_LISTED).map(({ item, action, label }) => (
        <MenuItem
          key={`${item.id} ${action.id}`}
          icon={FlaskConical}
          note={`${withCommas(item.count)} left`}
          onClick={() => rollFromPack(store, character.id, action)}
        >
          {label}
        </MenuItem>
      ))}
      {potions.slice(0, MOST_LISTED).map(({ item, action, label }) => (
        <MenuItem
          key={`${item.id} ${action.id}`}
          icon={HeartHandshake}
          onClick={() => roll(store, character.id, { kind: 'action', action })}
        >
          {`${label} on someone else`}
        </MenuItem>
      ))}
      {held.length > 0 && (
        <MenuHeading>{rules.swingsObjects ? 'Carried. Click one to swing it.' : 'Carried'}</MenuHeading>
      )}
      {held.slice(0, MOST_LISTED).map((item) =>
        rules.swingsObjects ? (
          <MenuItem key={item.id} note={item.damage} onClick={() => swing(item)}>
            <span className="sr-only">Swing</span> {describeCount(item, Infinity)}
          </MenuItem>
        ) : (
          <p key={item.id} className="px-2.5 py-1 text-sm wrap-anywhere">
            {describeCount(item, Infinity)}
          </p>
        ),
      )}
      <MenuItem
        icon={Backpack}
        note={held.length > MOST_LISTED ? counted(held.length - MOST_LISTED, 'more item') : undefined}
        onClick={() => showView(store, 'gear')}
      >
        All gear
      </MenuItem>
    </>
  );
}

/** A hero's coins, and what they can use. What has just arrived is among those on show. */
export function Pack({ character }: CharacterProps): ReactElement {
  const store = useStore();
  // A fight leaves less room, and has no use for an empty purse of silver.
  const isFighting = useIsFighting(character.id);
  const fresh = useArrivals(character).flatMap(({ list, id }) => (list === 'items' ? [id] : []));
  const usables = character.items.flatMap((item): Usable[] => {
    const actions = item.count > 0 ? actionsUsing(character, item) : [];
    const labelOf = (action: Action): string => `Use ${nameOf(item)}${actions.length > 1 ? `: ${nameOf(action)}` : ''}`;
    return actions.map((action) => ({ item, action, label: labelOf(action) }));
  });
  const isFresh = ({ item }: Usable): number => Number(fresh.includes(item.id));
  // An action that rolls a check has its card, and so needs no second button.
  const plain = usables.filter(({ action }) => isPlainUse(character, action));
  const first = plain.toSorted((a, b) => isFresh(b) - isFresh(a)).slice(0, isFighting || isOverfull(character) ? 1 : 2);
  const others = plain.filter((each) => !first.includes(each));
  // The buttons take the keys that the cards leave over.
  const cards = actionsOnCards(character).length;
  return (
    <section
      aria-label="Pack"
      className="relative ml-auto flex max-w-full flex-wrap items-center justify-end gap-x-2 gap-y-1.5 max-sm:w-full"
    >
      {usables
        .filter((each) => first.includes(each))
        .map(({ item, action, label }, at) => (
          <Button
            ref={keyed('action', cards + at)}
            key={`${item.id} ${action.id}`}
            className="max-w-full px-2"
            aria-label={label}
            title={`${describeAction(rulesOf(character), action)}. ${withCommas(item.count)} left`}
            onClick={() => rollFromPack(store, character.id, action)}
          >
            {SHORTCUTS.action.keys[cards + at] && (
              <kbd aria-hidden className="key-hint">
                {SHORTCUTS.action.keys[cards + at]}
              </kbd>
            )}
            <span className="wraps">{label}</span>
            {item.count > 1 && <span className="caption">{`×${withCommas(item.count)}`}</span>}
          </Button>
        ))}
      <CoinField character={character} coin="gold" />
      {(!isFighting || character.silver > 0) && <CoinField character={character} coin="silver" />}
      <Menu
        label={others.length > 0 ? `${others.length} more` : 'What you carry'}
        icon={Backpack}
        iconOnly={others.length === 0}
      >
        <Contents
          character={character}
          usables={others}
          potions={plain.filter(({ action }) => action.then === 'healing')}
        />
      </Menu>
    </section>
  );
}
