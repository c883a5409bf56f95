import type { ReactElement } from 'react';
import { nameOf, type Character, type ListEntry } from '../../../rules/character/character';
import { armorsOf, armsOf, isDestroyed, weaponInHand, wear, wield } from '../../../rules/character/gear';
import { rulesOf } from '../../../rules/versions/versions';
import { useStore } from '../../../store/context';
import { edit } from '../../../store/records/edits';
import { Select } from '../../../ui/Select';
import type { CharacterProps } from './props';

const NONE = '';

const withKind = (character: Character, entry: ListEntry, kind: string): string =>
  rulesOf(character).gearShapesCodes ? `${nameOf(entry)} (${kind})` : nameOf(entry);

export function WeaponPicker({ character, className }: CharacterProps & { className: string }): ReactElement {
  const store = useStore();
  return (
    <Select
      inBar
      label="Weapon in hand"
      className={className}
      value={weaponInHand(character)?.id ?? NONE}
      options={[
        ...armsOf(character).map((each) => [each.id, withKind(character, each, each.size)] as const),
        [NONE, 'Bare hands'],
      ]}
      onValue={(id) => edit(store, character.id, 'change weapon', (each) => wield(each, id))}
    />
  );
}

export function ArmorPicker({ character, className }: CharacterProps & { className: string }): ReactElement {
  const store = useStore();
  const options = armorsOf(character).map(
    (each) =>
      [each.id, isDestroyed(each) ? `${nameOf(each)} (destroyed)` : withKind(character, each, each.type)] as const,
  );
  return (
    <Select
      inBar
      label="Armor worn"
      className={className}
      value={character.armor?.id ?? NONE}
      options={[...options, [NONE, 'No armor']]}
      onValue={(id) => edit(store, character.id, 'change armor', (each) => wear(each, id))}
    />
  );
}
