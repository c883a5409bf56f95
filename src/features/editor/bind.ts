import type { Character, CommonCharacter } from '../../rules/character';
import { MAX_LIST_LENGTH } from '../../save/limits';
import { edit } from '../../store/edits';

export interface Binding<T> {
  value: T;
  onValue: (value: T, burst?: object) => void;
}

/** Ties a field to one value of a character. `what` completes “Undo: change …”. */
export const bindTo = <T>(
  { id }: Character,
  what: string,
  value: T,
  set: (character: Character, value: T) => Character,
): Binding<T> => ({ value, onValue: (next, burst) => edit(id, `change ${what}`, (each) => set(each, next), burst) });

export const bind = <K extends keyof CommonCharacter>(
  character: Character,
  key: K,
  what: string = key,
): Binding<CommonCharacter[K]> =>
  bindTo<CommonCharacter[K]>(character, what, character[key], (each, value) => ({ ...each, [key]: value }));

/** One of a character's lists, and how to put a changed one back. */
export interface ListAccess<T> {
  /** What one entry is called. */
  noun: string;
  get(character: Character): T[];
  set(character: Character, list: T[]): Character;
}

export const listAt = <K extends 'weapons' | 'effects' | 'items' | 'skills' | 'spareArmor'>(
  key: K,
  noun: string,
): ListAccess<CommonCharacter[K][number]> => ({
  noun,
  get: (character) => character[key],
  set: (character, list) => ({ ...character, [key]: list }),
});

/** Ties a field to one value of one entry. */
export type BindEntry<T> = <K extends keyof T & string>(key: K) => Binding<T[K]>;

export const bindEntry =
  <T>(character: Character, list: ListAccess<T>, entry: T, index: number): BindEntry<T> =>
  (key) =>
    bindTo(character, `${list.noun} ${key}`, entry[key], (each, value) =>
      list.set(
        each,
        list.get(each).map((other, at) => (at === index ? { ...other, [key]: value } : other)),
      ),
    );

export const addEntry = <T>({ id }: Character, list: ListAccess<T>, entry: T): void =>
  edit(id, `add ${list.noun}`, (each) =>
    list.get(each).length < MAX_LIST_LENGTH ? list.set(each, [...list.get(each), entry]) : each,
  );

export const removeEntry = <T>({ id }: Character, list: ListAccess<T>, index: number): void =>
  edit(id, `remove ${list.noun}`, (each) => list.set(each, list.get(each).toSpliced(index, 1)));
