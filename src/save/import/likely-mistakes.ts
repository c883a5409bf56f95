import { isObject } from '../../play/is-object';
import type { Action } from '../../rules/character/action';
import { nameOf, type Character, type JournalEntry, type Skill } from '../../rules/character/character';
import type { Goods } from '../../rules/character/goods';
import { trackOf, VITALS, type Vital } from '../../rules/character/vitals';
import { counted, shorten } from '../../rules/text';
import { valueAt } from './keys';

// Warnings about values that are valid on a sheet, but that the player probably did not mean.

function flawOf(action: Action, mostAkasha: number, typed: unknown): string | undefined {
  const { roll, then, dice, amount, item, akasha } = action;
  const hasDice = !!amount || (roll === 'dice' && !!dice);
  const strikes = roll === 'code' && action.code === 'physicalAttack' && then === 'wounds';
  // The editor keeps what was typed under another choice, so only a file that makes no choice is asked about it.
  if (amount && isObject(typed) && !valueAt(typed, 'then'))
    return 'has an “amount” but no “then” to say whether that is wounds, healing or an effect';
  if (roll === 'contest' && action.characteristics.length === 0) return 'is a contest with no “characteristics”';
  if ((then === 'wounds' || then === 'healing') && !hasDice && !strikes) return `has no “amount” for its ${then}`;
  if (roll === 'dice' && !dice && then === 'nothing') return 'has no “dice” to roll';
  if (item && !action.itemId) return `uses up “${shorten(item)}”, which is not among the items`;
  if (mostAkasha > 0 && akasha > mostAkasha) return `costs ${akasha} Akasha, and the maximum is ${mostAkasha}`;
  if (roll === 'none' && then === 'nothing' && !item && akasha + action.karma === 0)
    return 'rolls nothing and does nothing. Give it a “code”, “dice” or “then”';
  return undefined;
}

function flawOfSkill({ code, characteristics, dice }: Skill, typed: unknown): string | undefined {
  if (code && characteristics.length > 0) return 'has both a “code” and “characteristics”, and rolls only the code';
  // The editor keeps the bonus of a skill that no longer rolls, and an export then says that it has no code.
  const isUnsaid = isObject(typed) && valueAt(typed, 'code') === undefined && characteristics.length === 0;
  return dice && isUnsaid ? 'has “dice” but no “code” or “characteristics” to add them to' : undefined;
}

/** `typed` is the character as the file gives it. */
export function likelyMistakesOf(character: Character, typed: unknown): string[] {
  const { fate, health, actions, skills, items, swung } = character;
  function typedEntry(list: string, at: number): unknown {
    const entries = isObject(typed) && valueAt(typed, list);
    return Array.isArray(entries) ? entries[at] : undefined;
  }
  const name = nameOf(character);
  return [
    ...(Object.keys(VITALS) as Vital[]).flatMap((vital) => {
      const { current = 0, max = 0 } = trackOf(character, vital) ?? {};
      return max > 0 && current > max
        ? `${name} has ${VITALS[vital]} ${current} of ${max}, which is over the maximum.`
        : [];
    }),
    ...(fate && health.current > 0 ? [`${name} is marked ${fate}, yet has ${health.current} Health.`] : []),
    ...(swung && items.every(({ id }) => id !== swung)
      ? [`${name} swings “${shorten(swung)}”, which is not among the items.`]
      : []),
    ...skills.flatMap((skill, at) => {
      const flaw = flawOfSkill(skill, typedEntry('skills', at));
      return flaw ? `${name}’s skill ${nameOf(skill)} ${flaw}.` : [];
    }),
    ...actions.flatMap((action, at) => {
      const flaw = flawOf(action, character.akasha.max, typedEntry('actions', at));
      return flaw ? `${name}’s action ${nameOf(action)} ${flaw}.` : [];
    }),
  ];
}

/** An action in the loot or the stash reaches a hero only with its item. */
export const likelyMistakesInGoods = ({ actions }: Goods, place: 'loot' | 'stash'): string[] =>
  actions.flatMap((action) => {
    const flaw = action.item ? flawOf(action, 0, undefined) : 'names no “item”, so nobody can get it';
    return flaw ? `The ${place}’s action ${nameOf(action)} ${flaw}.` : [];
  });

/** Warnings about journal pages that are dated after `today`. */
export function futureDatesOf(record: { name?: string; journal?: JournalEntry[] }, today: string): string[] {
  const [first, ...more] = (record.journal ?? []).filter(({ date }) => date > today);
  const others = more.length > 0 ? `, and ${counted(more.length, 'more such entry', 'more such entries')}` : '';
  return first
    ? [`${nameOf({ name: record.name ?? '' })} has a journal entry for ${first.date}, which is in the future${others}.`]
    : [];
}
