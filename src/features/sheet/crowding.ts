import type { Character } from '../../rules/character/character';
import { actionsOnCards, carriesAnything } from '../../rules/character/pack';
import { isRolled } from '../../rules/character/skill';
import { isStanding } from '../../rules/character/vitals';

/** Whether the Play view has so many rows that, on a small laptop, the codes' cards have to give way. */
export const isCrowded = (character: Character): boolean =>
  character.minions.length > 0 ||
  (actionsOnCards(character).length > 0 &&
    (character.skills.some(isRolled) || carriesAnything(character) || !isStanding(character)));
