import type { ReactElement } from 'react';
import { ARMOR_TYPES, full, nameOf, WEAPON_SIZES, type Armor, type Weapon } from '../../rules/character';
import { armorsOf, wear, weaponInHand, wield } from '../../rules/gear';
import { capitalize } from '../../rules/text';
import { rulesOf } from '../../rules/versions';
import { edit } from '../../store/edits';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import { DiceField, TextField } from '../common/fields';
import type { CharacterProps } from '../common/props';
import { addEntry, bind, listAt, type ListAccess } from './bind';
import { EntryList } from './EntryList';
import { MaximumField } from './MaximumField';

const WEAPONS = listAt('weapons', 'weapon');

const ARMORS: ListAccess<Armor> = {
  noun: 'armor',
  get: armorsOf,
  set(character, all) {
    // The worn armor comes first. A shorter list that starts with another has lost it.
    const isWorn = !!character.armor && (all.length >= armorsOf(character).length || all[0] === character.armor);
    return { ...character, armor: isWorn ? (all[0] ?? null) : null, spareArmor: all.slice(isWorn ? 1 : 0) };
  },
};

const optionsOf = <T extends string>(values: readonly T[]): [T, string][] =>
  values.map((each) => [each, capitalize(each)]);

export function WeaponsSection({ character }: CharacterProps): ReactElement {
  const { gearShapesCodes, startingDamage } = rulesOf(character);
  const blank: Weapon = { name: '', size: 'medium', damage: startingDamage, inHand: false };
  return (
    <Section
      title="Weapons"
      hint={`${gearShapesCodes ? 'Small and ranged weapons use Agility; medium and large ones use Strength. ' : ''}Damage is dice or a number.`}
    >
      <EntryList
        character={character}
        list={WEAPONS}
        blank={blank}
        onAdd={() => addEntry(character, WEAPONS, { ...blank, inHand: !weaponInHand(character) })}
      >
        {(field, weapon, at) => (
          <>
            <TextField label="Weapon" className="grow basis-36" {...field('name')} />
            {gearShapesCodes && (
              <Select label="Size" className="w-24" options={optionsOf(WEAPON_SIZES)} {...field('size')} />
            )}
            <DiceField label="Damage" className="w-24" optional {...field('damage')} />
            <Toggle
              className="h-8.5 w-20 self-end"
              aria-label={`In hand: ${nameOf(weapon)}`}
              checked={weapon.inHand}
              onValue={(on) => edit(character.id, 'change weapon', (each) => wield(each, on ? at : -1))}
            >
              In hand
            </Toggle>
          </>
        )}
      </EntryList>
      <DiceField
        label="Bare-handed damage"
        className="w-36"
        optional
        {...bind(character, 'unarmedDamage', 'bare-handed damage')}
      />
    </Section>
  );
}

export function ArmorSection({ character }: CharacterProps): ReactElement {
  const { gearShapesCodes } = rulesOf(character);
  const blank: Armor = { name: '', type: 'light', points: full(0) };
  const putOn = (): void => edit(character.id, 'add armor', (each) => ({ ...each, armor: each.armor ?? blank }));
  return (
    <Section
      title="Armor"
      hint={`${gearShapesCodes ? 'Light armor defends with Agility; medium and heavy with Endurance. ' : ''}Leave the points at 0 if you do not track them.`}
    >
      <EntryList character={character} list={ARMORS} blank={blank} onAdd={character.armor ? undefined : putOn}>
        {(field, armor, at) => (
          <>
            <TextField label="Armor" className="grow basis-36" {...field('name')} />
            {gearShapesCodes && (
              <Select label="Type" className="w-24" options={optionsOf(ARMOR_TYPES)} {...field('type')} />
            )}
            <MaximumField label="Armor Points" className="w-24" {...field('points')} />
            <Toggle
              className="h-8.5 w-20 self-end"
              aria-label={`Worn: ${nameOf(armor)}`}
              checked={armor === character.armor}
              onValue={(on) => edit(character.id, 'change armor', (each) => wear(each, on ? at : -1))}
            >
              Worn
            </Toggle>
          </>
        )}
      </EntryList>
    </Section>
  );
}
