import type { Character } from '../../rules/character/character';
import { actionsOnCards, carriesAnything } from '../../rules/character/pack';
import { isRolled } from '../../rules/character/skill';
import { isStanding } from '../../rules/character/vitals';

/** Whether the Play view has so many rows that, on a small laptop, the codes' cards have to give way. */
export function isCrowded(character: Character): boolean {
  const [hasSkills, isDown] = [character.skills.some(isRolled), !isStanding(character)];
  if (character.minions.length > 0 || (hasSkills && isDown)) return true;
  return actionsOnCards(character).length > 0 && (hasSkills || isDown || carriesAnything(character));
}
