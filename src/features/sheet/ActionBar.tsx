import { BookmarkPlus, ChevronsUp, Ellipsis, Hammer, HandHeart, HeartPlus } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { nameOf } from '../../rules/character/character';
import { isAlly } from '../../rules/checks/opponent';
import { rulesOf } from '../../rules/versions/versions';
import { isBleeding, isStanding, obstacleToStabilizing, STABILIZING_AKASHA } from '../../rules/character/vitals';
import { performAndTell } from '../../store/play/commands';
import { useRoster, useStore } from '../../store/context';
import { dealDamage, openTalent } from '../../store/play/rolling';
import { outOfTrash } from '../../store/sync/saved';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import { ArmorPicker, WeaponPicker } from '../common/character/GearPickers';
import type { CharacterProps } from '../common/character/props';
import { keyed } from '../common/shortcuts';

/** An ally who is saved here is stabilized at once. One on another player's sheet is only paid for. */
function StabilizeItems({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const bleeding = outOfTrash(useRoster()).filter((other) => isAlly(character, other) && isBleeding(other));
  const item = (...targets: string[]): Omit<ComponentProps<typeof MenuItem>, 'children'> => ({
    icon: HandHeart,
    note: isStanding(character) ? `${STABILIZING_AKASHA} Akasha` : 'not standing',
    disabled: !!obstacleToStabilizing(character),
    onClick: () => performAndTell(store, { kind: 'stabilize', actor: character.id, targets }),
  });
  return (
    <>
      {bleeding.map((ally) => (
        <MenuItem key={ally.id} {...item(ally.id)}>
          Stabilize {nameOf(ally)}
        </MenuItem>
      ))}
      <MenuItem {...item()}>Stabilize an ally on another sheet</MenuItem>
    </>
  );
}

export function ActionBar({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const { id, armor } = character;
  const rules = rulesOf(character);
  const talent = rules.talent?.(character);
  const opens = (kind: 'takeDamage' | 'heal' | 'levelUp' | 'action') => () =>
    openDialog(store, { kind, characterId: id });

  return (
    <div className="flex flex-wrap gap-1.5">
      <WeaponPicker character={character} className="grow basis-24" />
      <ArmorPicker character={character} className="grow basis-24" />
      <div className="flex flex-wrap gap-1.5 @max-md:order-last @max-md:w-full @max-md:gap-1 @max-md:*:grow @max-md:*:px-1">
        <Button ref={keyed('dealDamage')} onClick={() => dealDamage(store, character)}>
          Deal damage
        </Button>
        <Button ref={keyed('takeDamage')} onClick={opens('takeDamage')}>
          Take damage
        </Button>
        <Button ref={keyed('talent')} title={talent?.summary} onClick={() => openTalent(store, id)}>
          {talent?.name ?? 'Spend Akasha'}
        </Button>
        <Button onClick={() => performAndTell(store, { kind: 'newDay', actor: id })}>New day</Button>
      </div>
      <Menu label="Other actions" icon={Ellipsis} iconOnly>
        <MenuItem icon={HeartPlus} onClick={opens('heal')}>
          Heal
        </MenuItem>
        <MenuItem icon={Hammer} disabled={!armor} onClick={() => performAndTell(store, { kind: 'repair', actor: id })}>
          Repair armor
        </MenuItem>
        {rules.turnsToBleedOut && <StabilizeItems character={character} />}
        {rules.levelUp?.(character) && (
          <MenuItem icon={ChevronsUp} onClick={opens('levelUp')}>
            Level up
          </MenuItem>
        )}
        <MenuItem icon={BookmarkPlus} onClick={opens('action')}>
          New action
        </MenuItem>
      </Menu>
    </div>
  );
}
