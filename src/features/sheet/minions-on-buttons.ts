import type { Character, Minion } from '../../rules/character/character';
import { rulesOf } from '../../rules/versions/versions';

/** The saved minions that have a button: companions that are away, and those that no Summon talent is there to pay for. */
export function minionsOnButtons(character: Character): Minion[] {
  const hasSummon = rulesOf(character).talent?.(character)?.buys === 'story';
  return character.minions.filter(({ id, cost }) =>
    cost > 0 ? !hasSummon : character.summoned.every(({ minion }) => minion !== id),
  );
}
