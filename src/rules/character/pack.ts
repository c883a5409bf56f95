import { sum } from '../numbers';
import { folded } from '../text';
import type { Action, Cost } from './action';
import type { Character, Item } from './character';
import { itemFor } from './gear';

/** A line with nothing left in it takes no room. */
export const slotsOf = ({ count, slots }: Item): number => (count > 0 ? slots : 0);

export const slotsUsed = ({ items }: Character): number => sum(items.map(slotsOf));

/** How many more times a cost in items can be paid: from its own line, and then from the others of that name. */
export function usesLeft(character: Character, cost: Pick<Cost, 'item' | 'itemId'>): number {
  const line = itemFor(character, cost);
  return sum(
    character.items.map((each) => (each === line || folded(each.name) === folded(cost.item) ? each.count : 0)),
  );
}

/** The slots that go with part of a line. Only whole ones move, so none is made or lost. */
export const slotsOfPart = ({ count, slots }: Item, part: number): number => Math.floor((slots * part) / count);

export const carriesAnything = ({ gold, silver, items }: Character): boolean =>
  gold + silver > 0 || items.some(({ count }) => count > 0);

/** Whether an action only uses up something that is in the pack, with no check: a potion, a bomb or a salve. */
export const isPlainUse = (character: Character, action: Action): boolean =>
  !!action.item && action.roll === 'none' && !!itemFor(character, action);

/** The actions that have a card on the Play view. The pack has the buttons for the others. */
export const actionsOnCards = (character: Character): Action[] =>
  character.actions.filter((action) => !isPlainUse(character, action));
