import type { ReactElement } from 'react';
import { nameOf } from '../../rules/character';
import { armorsOf, isDestroyed, wear, wield } from '../../rules/gear';
import { rulesOf } from '../../rules/versions';
import { edit } from '../../store/edits';
import { Select } from '../../ui/Select';
import type { CharacterProps } from '../common/props';

export function GearPickers({ character }: CharacterProps): ReactElement {
  const { id, weapons, armor } = character;
  const withKind = (name: string, kind: string): string =>
    rulesOf(character).gearShapesCodes ? `${name} (${kind})` : name;
  const weaponOptions = weapons.map((each, at) => [at, withKind(nameOf(each), each.size)] as const);
  const armorOptions = armorsOf(character).map(
    (each, at) => [at, isDestroyed(each) ? `${nameOf(each)} (destroyed)` : withKind(nameOf(each), each.type)] as const,
  );
  return (
    <>
      <Select
        inBar
        label="Weapon in hand"
        className="grow basis-28"
        value={weapons.findIndex(({ inHand }) => inHand)}
        options={[...weaponOptions, [-1, 'Bare hands']]}
        onValue={(at) => edit(id, 'change weapon', (each) => wield(each, at))}
      />
      <Select<number>
        inBar
        label="Armor worn"
        className="grow basis-28"
        value={armor ? 0 : -1}
        options={[...armorOptions, [-1, 'No armor']]}
        onValue={(at) => edit(id, 'change armor', (each) => wear(each, at))}
      />
    </>
  );
}
