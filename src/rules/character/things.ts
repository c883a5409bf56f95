import { dotted, shorten } from '../text';
import type { RuleSet } from '../versions/rule-set';
import { blankAction, describeAction, describeCost, type Action } from './action';
import { MAX_LIST_LENGTH, nameOf, withEntry, withoutEntry, type Item } from './character';
import { actionsUsing } from './gear';
import type { Goods, ThingRef } from './goods';

/** A weapon, an armor or a line of items, as a list shows it. */
export interface Thing extends ThingRef {
  name: string;
  /** Its rules and its description, in a line. */
  detail: string;
}

/** Weapons, then armor, then the items of which there are some. */
export function thingsIn(goods: Goods, rules: RuleSet, letters = 120): Thing[] {
  const { gearShapesCodes } = rules;
  const thing = (
    list: Thing['list'],
    { id, name, description, count = 1 }: { id: string; name: string; description: string; count?: number },
    ...facts: (string | false)[]
  ): Thing => ({ list, id, name, count, detail: dotted(...facts, shorten(description, letters)) });
  const usesOf = (item: Item): string[] =>
    actionsUsing(goods, item).map((action) =>
      dotted(describeAction(rules, action), describeCost({ ...action, item: '' })),
    );
  return [
    ...goods.weapons.map((each) =>
      thing('weapons', each, gearShapesCodes && each.size, each.damage && `${each.damage} damage`),
    ),
    ...goods.spareArmor.map((each) => {
      const { current, max } = each.points;
      return thing('spareArmor', each, gearShapesCodes && each.type, max > 0 && `${current}/${max} points`);
    }),
    ...goods.items
      .filter(({ count }) => count > 0)
      .map((each) => thing('items', each, ...usesOf(each), each.damage && `${each.damage} damage if swung`)),
  ];
}

/** Tells a thing from the others of its holder, whose lists may have the same ids. */
export const keyOf = ({ list, id }: Pick<ThingRef, 'list' | 'id'>): string => `${list} ${id}`;

/** What using up one of an item does, where that needs no check: a potion, a bomb or a salve. */
export type Use = Pick<Action, 'then' | 'amount' | 'turns'>;

export const NO_USE: Use = { then: 'nothing', amount: '', turns: 0 };

/** The action for such an item, which goes by the item's name. */
export function actionFor(item: Item, use: Use, id: string): Action {
  const name = item.name || nameOf(item);
  return { ...blankAction(id), ...use, name, item: name, itemId: item.id };
}

/** What a use still lacks before it can do anything. */
export const gapInUse = ({ then, amount }: Use): string | false =>
  (then === 'healing' || then === 'wounds') && !amount && `Type the dice of its ${then}.`;

/** An item's one action, if it has any. Nothing at all if it has several, or one that rolls a check. */
export function plainUseOf(character: Goods, item: Item): { action?: Action } | undefined {
  const [action, ...more] = actionsUsing(character, item);
  return more.length === 0 && (action?.roll ?? 'none') === 'none' ? { action } : undefined;
}

/** Changes what using an item does. Its action is made when it first does something, and goes when it no longer does. */
export function withUse<T extends Goods>(character: T, itemId: string, change: Partial<Use>, newId: string): T {
  const { items, actions } = character;
  const item = items.find(({ id }) => id === itemId);
  const [action] = item ? actionsUsing(character, item) : [];
  if (!item || (!action && actions.length >= MAX_LIST_LENGTH)) return character;
  if (!action) return { ...character, actions: [...actions, actionFor(item, { ...NO_USE, ...change }, newId)] };
  return {
    ...character,
    actions:
      change.then === 'nothing'
        ? withoutEntry(actions, action.id)
        : withEntry(actions, action.id, { ...change, example: false }),
  };
}
