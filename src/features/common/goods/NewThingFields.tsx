import type { ReactElement } from 'react';
import { ARMOR_TYPES, WEAPON_SIZES } from '../../../rules/character/character';
import { COUNT } from '../../../rules/numbers';
import type { RuleSet } from '../../../rules/versions/rule-set';
import { optionsOf, Select } from '../../../ui/Select';
import { AmountField, DiceField, TextField } from '../forms/fields';
import type { NewThing } from './new-thing';
import { UseFields } from './UseFields';

interface Props {
  rules: RuleSet;
  thing: NewThing;
  onThing: (thing: NewThing) => void;
}

/** The one form for an item, a potion, a weapon or an armor. */
export function NewThingFields({ rules: { gearShapesCodes }, thing, onThing }: Props): ReactElement {
  const field = <K extends keyof NewThing>(key: K): { value: NewThing[K]; onValue: (value: NewThing[K]) => void } => ({
    value: thing[key],
    onValue: (value) => onThing({ ...thing, [key]: value }),
  });
  const { use } = thing;
  return (
    <>
      <div className="field-row">
        {thing.id === undefined && (
          <Select<NewThing['list']>
            label="Kind"
            className="w-28"
            options={[
              ['items', 'Item'],
              ['weapons', 'Weapon'],
              ['spareArmor', 'Armor'],
            ]}
            {...field('list')}
          />
        )}
        <TextField label="Name" className="grow basis-32" autoFocus {...field('name')} />
      </div>
      <div className="field-row">
        {thing.list === 'items' && (
          <>
            <AmountField label="Count" className="w-16" range={{ ...COUNT, min: 1 }} {...field('count')} />
            {use && <UseFields use={use} onUse={(change) => field('use').onValue({ ...use, ...change })} />}
          </>
        )}
        {thing.list === 'weapons' && (
          <>
            {gearShapesCodes && (
              <Select label="Size" className="w-28" options={optionsOf(WEAPON_SIZES)} {...field('size')} />
            )}
            <DiceField label="Damage" className="w-28" optional placeholder="such as 1d8" {...field('damage')} />
          </>
        )}
        {thing.list === 'spareArmor' && (
          <>
            {gearShapesCodes && (
              <Select label="Type" className="w-28" options={optionsOf(ARMOR_TYPES)} {...field('type')} />
            )}
            <AmountField label="Armor Points" className="w-28" {...field('points')} />
          </>
        )}
      </div>
      <TextField label="About it" {...field('description')} />
    </>
  );
}
