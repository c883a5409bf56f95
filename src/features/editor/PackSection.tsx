import { HandCoins, Minus, Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Action } from '../../rules/character/action';
import { blankItem, nameOf, type Item } from '../../rules/character/character';
import { actionsUsing, weaponIdOf, weaponInHand, wield, withItems } from '../../rules/character/gear';
import { NO_GOODS } from '../../rules/character/goods';
import { slotsOf, slotsUsed } from '../../rules/character/pack';
import { NO_USE, plainUseOf, withUse, type Use } from '../../rules/character/things';
import { clamp, COUNT } from '../../rules/numbers';
import { counted, dotted, shorten, withCommas } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { useSaved, useStore } from '../../store/context';
import { roll } from '../../store/play/rolling';
import { edit } from '../../store/records/edits';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Toggle } from '../../ui/Toggle';
import { REPEATS } from '../../ui/clicks';
import { Menu, MenuItem } from '../../ui/Menu';
import { Section } from '../../ui/Section';
import { Name } from '../common/character/Name';
import type { CharacterProps } from '../common/character/props';
import { CountField, DiceField, NotesField, TextField } from '../common/forms/fields';
import { UseFields } from '../common/goods/UseFields';
import { PartWithButtons } from './PartWithButtons';
import { listAt } from './bind';
import { EntryList, type ListLook, type RowProps } from './EntryList';
import { PurseField } from './PurseField';
import { useTakers } from './takers';

/** Rolls the saved action that uses the item, or offers them where there are several. */
function UseButton({ characterId, entry }: Pick<RowProps<Item>, 'characterId' | 'entry'>): ReactNode {
  const store = useStore();
  const actions = useSaved(
    useShallow(({ characters }) => actionsUsing(characters.get(characterId) ?? NO_GOODS, entry)),
  );
  const [first] = actions;
  const takeUp = (action: Action): void => roll(store, characterId, { kind: 'action', action });
  const button = { className: 'min-h-7', 'aria-label': `Use ${nameOf(entry)}`, disabled: entry.count === 0 };
  if (!first) return null;
  return actions.length === 1 ? (
    <Button {...button} title={entry.count > 0 ? nameOf(first) : 'None is left'} onClick={() => takeUp(first)}>
      Use
    </Button>
  ) : (
    <Menu {...button} label="Use">
      {actions.map((action) => (
        <MenuItem key={action.id} onClick={() => takeUp(action)}>
          <Name of={action} />
        </MenuItem>
      ))}
    </Menu>
  );
}

function ItemAside({ characterId, entry, editor }: RowProps<Item>): ReactElement {
  const stepper = (by: number): ReactElement => (
    <Button
      icon={by < 0 ? Minus : Plus}
      iconOnly
      className="min-h-7 w-7"
      {...REPEATS}
      aria-disabled={entry.count + by < 0}
      onClick={() => editor.change(entry, 'count', ({ count }) => ({ count: clamp(count + by, COUNT) }))}
    >
      {`One ${by < 0 ? 'less' : 'more'} ${nameOf(entry)}`}
    </Button>
  );
  return (
    <>
      <UseButton characterId={characterId} entry={entry} />
      {stepper(-1)}
      <span className={`min-w-6 shrink-0 text-center font-bold ${entry.count === 0 ? 'text-muted' : ''}`}>
        {withCommas(entry.count)}
      </span>
      {stepper(1)}
    </>
  );
}

function ItemFields({ character, entry, editor }: RowProps<Item> & CharacterProps): ReactElement {
  const store = useStore();
  const field = editor.bind(entry);
  const plain = plainUseOf(character, entry);
  const changeUse = (change: Partial<Use>, burst?: object): unknown =>
    edit(
      store,
      character.id,
      `change what ${nameOf(entry)} does`,
      (each) => withUse(each, entry.id, change, store.world.newId()),
      { burst, subject: entry.id },
    );
  const swing = (isOn: boolean): unknown =>
    edit(store, character.id, 'change weapon', (each) => wield(each, isOn ? weaponIdOf(entry) : undefined));
  return (
    <>
      <TextField label="Item" className="grow basis-24" {...field('name')} />
      <CountField label="Count" className="w-16" {...field('count')} />
      {rulesOf(character).carryingSlots && <CountField label="Slots" className="w-16" {...field('slots')} />}
      {plain && (
        <div className="field-row w-full">
          <UseFields use={plain.action ?? NO_USE} onUse={changeUse} />
        </div>
      )}
      {(rulesOf(character).swingsObjects || entry.damage) && (
        <div className="field-row w-full">
          <DiceField label="Damage if swung" className="w-28" optional {...field('damage')} />
          <Toggle className="mt-6" checked={weaponInHand(character)?.id === weaponIdOf(entry)} onValue={swing}>
            Swing it
          </Toggle>
        </div>
      )}
      <NotesField label="About this item" className="w-full" {...field('description')} />
      {entry.count > 0 && <PartWithButtons character={character} list="items" id={entry.id} />}
    </>
  );
}

const ITEMS: ListLook<Item> = {
  ...listAt('items', 'item'),
  set: withItems,
  describe: (item, { carryingSlots }) =>
    dotted(
      carryingSlots && slotsOf(item) !== 1 && counted(slotsOf(item), 'slot'),
      item.damage && `${item.damage} damage if swung`,
      shorten(item.description, 120),
    ),
  Aside: ItemAside,
  Fields: ItemFields,
};

export function PackSection({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const rules = rulesOf(character);
  const capacity = rules.carryingSlots?.(character);
  const used = slotsUsed(character);
  const hasCompany = useTakers(character).length > 0;
  const load = capacity !== undefined && (
    <p className={`shrink-0 text-sm ${used > capacity ? 'font-semibold text-accent' : 'text-muted'}`}>
      {`${used} of ${capacity} slots${used > capacity ? `: ${used - capacity} over` : ''}`}
    </p>
  );
  return (
    <Section title="Items and coins" hint="Type +30 or -5 in a count to change it." action={load}>
      <div className="field-row gap-y-2">
        <PurseField character={character} coin="gold" />
        <PurseField character={character} coin="silver" />
        {hasCompany && (
          <Button
            icon={HandCoins}
            className="mt-5 ml-auto"
            onClick={() => openDialog(store, { kind: 'give', characterId: character.id })}
          >
            Give
          </Button>
        )}
        {rules.silverPerGold && (
          <p className="caption w-full">{`${character.gold + character.silver / rules.silverPerGold} gold in all, at ${rules.silverPerGold} silver to the gold`}</p>
        )}
      </div>
      <EntryList character={character} look={ITEMS} blank={blankItem} empty="The pack is empty." />
    </Section>
  );
}
