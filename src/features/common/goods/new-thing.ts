import { dequal } from 'dequal/lite';
import {
  blankArmor,
  blankItem,
  blankWeapon,
  full,
  withEntry,
  type Armor,
  type Weapon,
} from '../../../rules/character/character';
import { actionsFollowing } from '../../../rules/character/gear';
import { NO_GOODS, type Goods, type ThingRef } from '../../../rules/character/goods';
import { actionFor, NO_USE, plainUseOf, withUse, type Use } from '../../../rules/character/things';

/** A thing as it is being typed. Only the fields of its kind count. */
export interface NewThing {
  list: ThingRef['list'];
  /** The entry that is being changed. A new thing has none. */
  id?: string;
  name: string;
  description: string;
  count: number;
  /** Absent for an item whose actions are more than the form can show. They stay as they are. */
  use: Use | undefined;
  size: Weapon['size'];
  damage: string;
  type: Armor['type'];
  points: number;
}

export const NO_THING: NewThing = {
  list: 'items',
  name: '',
  description: '',
  count: 1,
  use: NO_USE,
  size: 'medium',
  damage: '',
  type: 'light',
  points: 0,
};

export function goodsFrom({ list, name, description, count, use, size, damage, type, points }: NewThing): Goods {
  if (list === 'weapons') return { ...NO_GOODS, weapons: [{ ...blankWeapon('new', damage), name, description, size }] };
  if (list === 'spareArmor')
    return { ...NO_GOODS, spareArmor: [{ ...blankArmor('new'), name, description, type, points: full(points) }] };
  const item = { ...blankItem('new'), name, description, count };
  return { ...NO_GOODS, items: [item], actions: !use || use.then === 'nothing' ? [] : [actionFor(item, use, 'new')] };
}

/** Fills the form in with a thing that is there. */
export function formFor(goods: Goods, { list, id }: ThingRef): NewThing {
  const isIt = (each: { id: string }): boolean => each.id === id;
  if (list === 'weapons') return { ...NO_THING, ...goods.weapons.find(isIt), list };
  if (list === 'spareArmor') {
    const armor = goods.spareArmor.find(isIt);
    return { ...NO_THING, ...armor, list, points: armor?.points.max ?? 0 };
  }
  const item = goods.items.find(isIt);
  const plain = item && plainUseOf(goods, item);
  const { then, amount, turns } = plain?.action ?? NO_USE;
  return { ...NO_THING, ...item, list, use: plain && { then, amount, turns } };
}

/** Changes a thing where it is. It keeps its id, and all that the form does not show. */
export function withThingChanged(goods: Goods, thing: NewThing, newId: string): Goods {
  const { list, id = '', name, description, count, use, size, damage, type, points } = thing;
  if (list === 'weapons')
    return { ...goods, weapons: withEntry(goods.weapons, id, { name, description, size, damage }) };
  if (list === 'spareArmor') {
    const isSame = goods.spareArmor.some((each) => each.id === id && each.points.max === points);
    const change = { name, description, type, ...(!isSame && { points: full(points) }) };
    return { ...goods, spareArmor: withEntry(goods.spareArmor, id, change) };
  }
  const items = withEntry(goods.items, id, { name, description, count });
  const changed = { ...goods, items, actions: actionsFollowing(items, goods.actions) };
  const isUseSame = !use || dequal(use, formFor(goods, { list, id, count }).use);
  return isUseSame ? changed : withUse(changed, id, use, newId);
}
