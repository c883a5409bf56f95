import { BookmarkPlus, ChevronsUp, Hammer, HandHeart, HeartCrack, HeartPlus, Scale, Sword } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { isBleeding, isStanding, obstacleToStabilizing, STABILIZING_AKASHA } from '../../rules/character/vitals';
import { isAlly } from '../../rules/checks/opponent';
import { rulesOf } from '../../rules/versions/versions';
import { useCompany, useIsFighting, useStore, useTable } from '../../store/context';
import { performAndTell } from '../../store/play/commands';
import { dealDamage } from '../../store/play/rolling';
import { outOfTrash } from '../../store/records/listing';
import { openDialog } from '../../store/screen/screen';
import { MenuItem } from '../../ui/Menu';
import { namesApart } from '../common/character/namesakes';
import type { CharacterProps } from '../common/character/props';

/** An ally who is saved here is stabilized at once. One on another player's sheet is only paid for. */
function StabilizeItems({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const bleeding = outOfTrash(useCompany()).filter((other) => isAlly(character, other) && isBleeding(other));
  const isOutOfTurn = useTable(
    ({ seat }) => seat?.heroId === character.id && !!seat.turn && seat.turn.actorId !== character.id,
  );
  const nameApart = namesApart(bleeding);
  const item = (...targets: string[]): Omit<ComponentProps<typeof MenuItem>, 'children'> => ({
    icon: HandHeart,
    note: isStanding(character) ? `${isOutOfTurn ? 'out of turn, ' : ''}${STABILIZING_AKASHA} Akasha` : 'not standing',
    disabled: !!obstacleToStabilizing(character),
    onClick: () => performAndTell(store, { kind: 'stabilize', actor: character.id, targets }),
  });
  return (
    <>
      {bleeding.map((ally) => (
        <MenuItem key={ally.id} {...item(ally.id)}>
          Stabilize {nameApart(ally)}
        </MenuItem>
      ))}
      <MenuItem {...item()}>Stabilize an ally on another sheet</MenuItem>
    </>
  );
}

/** What is done too seldom to have a button on the Play view. */
export function OtherDeeds({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const { id, armor } = character;
  const [rules, isFighting] = [rulesOf(character), useIsFighting(id)];
  const opens = (kind: 'heal' | 'levelUp' | 'action' | 'sheetRules') => () =>
    openDialog(store, { kind, characterId: id });
  return (
    <>
      {isFighting && (
        <>
          <MenuItem icon={Sword} onClick={() => dealDamage(store, character)}>
            Deal damage
          </MenuItem>
          <MenuItem icon={HeartCrack} onClick={() => openDialog(store, { kind: 'takeDamage', characterId: id })}>
            Take damage
          </MenuItem>
        </>
      )}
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
      <MenuItem icon={Scale} onClick={opens('sheetRules')}>
        House rules
      </MenuItem>
    </>
  );
}
