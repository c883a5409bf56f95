import type { Character } from '../../rules/character/character';
import { armorsOf, weaponIdOf, weaponInHand, wear, wield } from '../../rules/character/gear';
import type { StepChange } from '../state/history';
import type { Store } from '../store';

/** The ids of all that a character could take in hand. */
const wieldablesOf = ({ weapons, items }: Character): string[] => [
  ...weapons.map(({ id }) => id),
  ...items.filter(({ count }) => count > 0).map(weaponIdOf),
];

const wearablesOf = (character: Character): string[] => armorsOf(character).map(({ id }) => id);

/**
 * An undo may take away a thing that its owner has since taken in hand or put on. It then takes that back too, so
 * they have what they had before, and are not left bare.
 */
export function withTakingUp(
  { repository }: Pick<Store, 'repository'>,
  change: StepChange<Character>,
): StepChange<Character> {
  const current = repository.characters.latest(change.after.id);
  if (!current || change.marks) return change;
  const isTakenAway = (id: string | undefined, idsOf: (character: Character) => string[]): boolean =>
    id !== undefined && idsOf(change.before).includes(id) && !idsOf(change.after).includes(id);
  const [held, worn] = [weaponInHand(current)?.id, current.armor?.id];
  let { before } = change;
  if (isTakenAway(held, wieldablesOf)) before = wield(before, held);
  if (isTakenAway(worn, wearablesOf)) before = wear(before, worn);
  return { ...change, before };
}
