import type { Character } from '../../rules/character/character';
import { actionsOnCards, carriesAnything, isPlainUse } from '../../rules/character/pack';
import { isRolled } from '../../rules/character/skill';
import { isStanding } from '../../rules/character/vitals';

/** Whether the Play view has so many rows that, on a small laptop, the codes' cards have to give way. */
export function isCrowded(character: Character, isFighting: boolean): boolean {
  const skills = character.skills.filter(isRolled).length;
  if (character.minions.length > 0 || skills > 3) return true;
  const hasCards = actionsOnCards(character).length > 0;
  if (skills > 0 && hasCards) return true;
  // Outside a seated fight, two skills and a pack with one button share a row.
  const uses = character.actions.filter((action) => isPlainUse(character, action)).length;
  const isPackInTheWay = carriesAnything(character) && (hasCards || isFighting || skills > 2 || uses > 1);
  return (skills > 0 || hasCards) && (!isStanding(character) || isPackInTheWay);
}

/** Whether it has so many more that the codes' headings and the pack's second button have to go as well. */
export const isOverfull = (character: Character): boolean =>
  character.skills.some(isRolled) && (character.summoned.length > 0 || actionsOnCards(character).length > 2);
