import type { Character } from '../../rules/character/character';
import { actionsOnCards, carriesAnything } from '../../rules/character/pack';
import { isRolled } from '../../rules/character/skill';
import { isStanding } from '../../rules/character/vitals';

/** Whether the Play view has so many rows that, on a small laptop, the codes' cards have to give way. */
export function isCrowded(character: Character): boolean {
  const skills = character.skills.filter(isRolled).length;
  if (character.minions.length > 0 || skills > 3) return true;
  const hasCards = actionsOnCards(character).length > 0;
  if (skills > 0 && hasCards) return true;
  return (skills > 0 || hasCards) && (!isStanding(character) || carriesAnything(character));
}

/** Whether it has so many more that the codes' headings and the pack's second button have to go as well. */
export const isOverfull = (character: Character): boolean =>
  character.skills.some(isRolled) && (character.summoned.length > 0 || actionsOnCards(character).length > 2);
