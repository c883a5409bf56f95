import { ChevronsUp, Ellipsis, HandHeart, Hammer, HeartPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../rules/character';
import { armorsOf, isDestroyed, wear, wield } from '../../rules/gear';
import { rulesOf } from '../../rules/versions';
import { describeVitalChanges, newDay, repairArmor, shiftVital, STABILIZING_AKASHA } from '../../rules/vitals';
import { dealDamage } from '../../store/aftermath';
import { actOn, edit, type Edit } from '../../store/edits';
import { toast } from '../../store/notices';
import { openDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import { Select } from '../../ui/Select';
import type { CharacterProps } from '../common/props';

function GearPickers({ character }: CharacterProps): ReactElement {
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

export function ActionBar({ character }: CharacterProps): ReactElement {
  const { id, armor, akasha } = character;
  const rules = rulesOf(character);
  const talent = rules.talent?.(character);

  function doAndTell(label: string, change: Edit): void {
    const changes = describeVitalChanges(character, change(character));
    actOn(id, label, change);
    toast(changes ? `${label}: ${changes}` : `${label}: there is nothing to refill.`, changes !== '');
  }

  return (
    <div className="flex flex-wrap gap-1.5">
      <GearPickers character={character} />
      <div className="flex flex-wrap gap-1.5 @max-md:order-last @max-md:w-full @max-md:gap-1 @max-md:*:grow @max-md:*:px-1">
        <Button data-key="d" onClick={() => dealDamage(character)}>
          Deal damage
        </Button>
        <Button data-key="t" onClick={() => openDialog({ kind: 'takeDamage', targetId: id })}>
          Take damage
        </Button>
        <Button data-key="s" title={talent?.summary} onClick={() => openDialog('talent')}>
          {talent?.name ?? 'Spend Akasha'}
        </Button>
        <Button onClick={() => doAndTell('New day', newDay)}>New day</Button>
      </div>
      <Menu label="Other actions" icon={Ellipsis} iconOnly>
        <MenuItem icon={HeartPlus} onClick={() => openDialog('heal')}>
          Heal
        </MenuItem>
        <MenuItem icon={Hammer} disabled={!armor} onClick={() => doAndTell('Repair armor', repairArmor)}>
          Repair armor
        </MenuItem>
        {rules.turnsToBleedOut && (
          <MenuItem
            icon={HandHeart}
            note={`${STABILIZING_AKASHA} Akasha`}
            disabled={akasha.current < STABILIZING_AKASHA}
            onClick={() => doAndTell('Stabilize an ally', (each) => shiftVital(each, 'akasha', -STABILIZING_AKASHA))}
          >
            Stabilize an ally
          </MenuItem>
        )}
        {rules.levelUp?.(character) && (
          <MenuItem icon={ChevronsUp} onClick={() => openDialog('levelUp')}>
            Level up
          </MenuItem>
        )}
      </Menu>
    </div>
  );
}
