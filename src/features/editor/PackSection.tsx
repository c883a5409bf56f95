import { HandCoins, Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { blankItem, nameOf, type Item } from '../../rules/character/character';
import { withItems } from '../../rules/character/gear';
import { clamp, COINS, COUNT, sum } from '../../rules/numbers';
import { counted, dotted, shorten, withCommas } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { REPEATS } from '../../ui/clicks';
import { Section } from '../../ui/Section';
import { CountField, NotesField, TextField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';
import { listAt, useBinder } from './bind';
import { EntryList, type ListLook, type RowProps } from './EntryList';

function ItemAside({ entry, editor }: RowProps<Item>): ReactElement {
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
  return (
    <>
      <TextField label="Item" className="grow basis-24" {...field('name')} />
      <CountField label="Count" className="w-16" {...field('count')} />
      {rulesOf(character).carryingSlots && <CountField label="Slots" className="w-16" {...field('slots')} />}
      <NotesField label="About this item" className="w-full" {...field('description')} />
      <Button
        look="quiet"
        icon={HandCoins}
        onClick={() => openDialog(store, { kind: 'give', characterId: character.id, itemId: entry.id })}
      >
        Give it away
      </Button>
    </>
  );
}

const ITEMS: ListLook<Item> = {
  ...listAt('items', 'item'),
  set: withItems,
  describe: ({ slots, description }) => dotted(slots !== 1 && counted(slots, 'slot'), shorten(description, 120)),
  Aside: ItemAside,
  Fields: ItemFields,
};

export function PackSection({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const { bind } = useBinder(character);
  const rules = rulesOf(character);
  const capacity = rules.carryingSlots?.(character);
  const used = sum(character.items.map(({ slots }) => slots));
  const load = capacity !== undefined && (
    <p className={`shrink-0 text-sm ${used > capacity ? 'font-semibold text-accent' : 'text-muted'}`}>
      {`${used} of ${capacity} slots${used > capacity ? `: ${used - capacity} over` : ''}`}
    </p>
  );
  return (
    <Section title="Items and coins" hint="Type +30 or -5 in a count to change it." action={load}>
      <div className="flex flex-wrap items-start gap-2">
        <CountField
          label="Gold"
          className="w-28 [&_input]:font-bold [&_input]:text-social"
          range={COINS}
          {...bind('gold')}
        />
        <CountField
          label="Silver"
          className="w-28 [&_input]:font-bold [&_input]:text-steel"
          range={COINS}
          {...bind('silver')}
        />
        <Button
          icon={HandCoins}
          className="mt-5 ml-auto"
          onClick={() => openDialog(store, { kind: 'give', characterId: character.id })}
        >
          Give
        </Button>
        {rules.silverPerGold && (
          <p className="caption w-full">{`${character.gold + character.silver / rules.silverPerGold} gold in all, at ${rules.silverPerGold} silver to the gold`}</p>
        )}
      </div>
      <EntryList character={character} look={ITEMS} blank={blankItem} empty="The pack is empty." />
    </Section>
  );
}
