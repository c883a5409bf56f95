import type { ReactElement } from 'react';
import { COINS, COUNT, sum } from '../../rules/numbers';
import { rulesOf } from '../../rules/versions';
import { Section } from '../../ui/Section';
import { NumberField, TextField } from '../common/fields';
import type { CharacterProps } from '../common/props';
import { bind, listAt } from './bind';
import { EntryList } from './EntryList';

const ITEMS = listAt('items', 'item');

export function PackSection({ character }: CharacterProps): ReactElement {
  const rules = rulesOf(character);
  const capacity = rules.carryingSlots?.(character);
  const used = sum(character.items.map(({ slots }) => slots));
  const load = capacity !== undefined && (
    <p className={`shrink-0 text-sm ${used > capacity ? 'font-semibold text-accent' : 'text-muted'}`}>
      {used} of {capacity} slots{used > capacity && `: ${used - capacity} over`}
    </p>
  );
  return (
    <Section title="Items and coins" action={load}>
      <EntryList character={character} list={ITEMS} blank={{ name: '', count: 1, slots: 1 }}>
        {(field, _, at) => (
          <>
            <TextField label="Item" hideLabel={at > 0} className="grow basis-24" {...field('name')} />
            <NumberField label="Count" hideLabel={at > 0} className="w-16" range={COUNT} {...field('count')} />
            {capacity !== undefined && (
              <NumberField label="Slots" hideLabel={at > 0} className="w-16" range={COUNT} {...field('slots')} />
            )}
          </>
        )}
      </EntryList>
      <div className="flex flex-wrap items-start gap-2">
        <NumberField label="Gold" className="w-28" range={COINS} {...bind(character, 'gold')} />
        <NumberField label="Silver" className="w-28" range={COINS} {...bind(character, 'silver')} />
        {rules.silverPerGold && (
          <p className="caption self-end pb-2">
            {character.gold + character.silver / rules.silverPerGold} gold in all, at {rules.silverPerGold} silver to
            the gold
          </p>
        )}
      </div>
    </Section>
  );
}
