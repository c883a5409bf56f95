import { ChevronsUp, Ellipsis, HandHeart, Hammer, HeartPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf, type Character } from '../../rules/character';
import { isAlly } from '../../rules/opponent';
import { rulesOf } from '../../rules/versions';
import {
  conditionOf,
  describeVitalChanges,
  newDay,
  payToStabilize,
  repairArmor,
  STABILIZING_AKASHA,
} from '../../rules/vitals';
import { dealDamage, stabilizeWith } from '../../store/aftermath';
import { living, useCharacters } from '../../store/characters';
import { actOn, type Edit } from '../../store/edits';
import { toast } from '../../store/notices';
import { openDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import type { CharacterProps } from '../common/props';
import { GearPickers } from './GearPickers';

function doAndTell(character: Character, label: string, change: Edit): void {
  const changes = describeVitalChanges(character, change(character));
  actOn(character.id, label, change);
  toast(changes ? `${label}: ${changes}` : `${label} changes nothing.`, changes !== '');
}

/** An ally who is saved here is stabilized at once. One on another player's sheet is only paid for. */
function StabilizeItems({ character }: CharacterProps): ReactElement {
  const bleeding = living(useCharacters((state) => state.characters)).filter(
    (other) => isAlly(character, other) && conditionOf(other).kind === 'bleeding',
  );
  const item = {
    icon: HandHeart,
    note: `${STABILIZING_AKASHA} Akasha`,
    disabled: character.akasha.current < STABILIZING_AKASHA,
  };
  return (
    <>
      {bleeding.map((ally) => (
        <MenuItem key={ally.id} {...item} onClick={() => stabilizeWith(character, ally)}>
          Stabilize {nameOf(ally)}
        </MenuItem>
      ))}
      <MenuItem {...item} onClick={() => doAndTell(character, 'Stabilize an ally', payToStabilize)}>
        Stabilize an ally on another sheet
      </MenuItem>
    </>
  );
}

export function ActionBar({ character }: CharacterProps): ReactElement {
  const { id, armor } = character;
  const rules = rulesOf(character);
  const talent = rules.talent?.(character);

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
        <Button onClick={() => doAndTell(character, 'New day', newDay)}>New day</Button>
      </div>
      <Menu label="Other actions" icon={Ellipsis} iconOnly>
        <MenuItem icon={HeartPlus} onClick={() => openDialog('heal')}>
          Heal
        </MenuItem>
        <MenuItem icon={Hammer} disabled={!armor} onClick={() => doAndTell(character, 'Repair armor', repairArmor)}>
          Repair armor
        </MenuItem>
        {rules.turnsToBleedOut && <StabilizeItems character={character} />}
        {rules.levelUp?.(character) && (
          <MenuItem icon={ChevronsUp} onClick={() => openDialog('levelUp')}>
            Level up
          </MenuItem>
        )}
      </Menu>
    </div>
  );
}
