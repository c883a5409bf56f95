import type { Character } from '../../rules/character/character';
import { LINEAGE_KEY } from '../../save/browser/safe-storage';
import {
  arrivalOf,
  decodeLineage,
  departureOf,
  encodeLineage,
  hasPassage,
  lastArrival,
  withoutPassage,
  withPassage,
  type Lineage,
  type Passage,
} from '../../save/import/lineage';
import { digestOf } from '../../save/import/sketch';
import type { Extra, Stamp } from '../../save/import/stamp';
import { planMerge, type UpdatePlan } from '../../save/import/update';
import type { Store } from '../store';

// A lineage that is lost, or does not fit, costs only the common state: the next Update then asks row by row.

/** A larger file is a library, and a lineage for each of its characters would crowd the storage. */
const MOST_FOLLOWED = 50;

export function lineageOf({ repository }: Store, id: string): Lineage {
  return decodeLineage(repository.storage.read(LINEAGE_KEY + id)) ?? { source: '', passages: [] };
}

function keep({ repository }: Store, id: string, lineage: Lineage): void {
  repository.storage.write(LINEAGE_KEY + id, lineage.passages.length > 0 ? encodeLineage(lineage) : null);
}

/** Those of a file's characters whose travels are remembered. */
export const followed = (characters: readonly Character[]): readonly Character[] =>
  characters.length > MOST_FOLLOWED
    ? characters.filter(({ role }) => role === 'hero').slice(0, MOST_FOLLOWED)
    : characters;

/** Notes that a hero is being sent as they now stand, and gives the stamp that goes with them. */
export function stampOf(store: Store, hero: Character, leftOut: readonly Extra[] = []): Stamp {
  const stored = lineageOf(store, hero.id);
  const lineage = { ...stored, source: stored.source || digestOf(store.world.newId()).slice(-7) };
  const passage = departureOf(lineage, hero, leftOut, store.world.now());
  keep(store, hero.id, withPassage(lineage, passage));
  return passage.stamp;
}

/** The `lineage` of a file that holds these characters. */
export const stampsOf = (store: Store, characters: readonly Character[]): Record<string, Stamp> =>
  Object.fromEntries(followed(characters).map((each) => [each.id, stampOf(store, each)]));

export const planUpdate = (store: Store, mine: Character, hero: Character, stamp?: Stamp): UpdatePlan =>
  planMerge(lineageOf(store, mine.id), mine, { hero, stamp }, store.world.now());

/** For a step's `onReplay`: an arrival that is undone has not been taken in, and can be again. */
export type OnReplay = (type: 'undone' | 'redone') => void;

export function notePassage(store: Store, id: string, passage: Passage): OnReplay {
  const isNew = !hasPassage(lineageOf(store, id), passage.stamp);
  const add = (): void => keep(store, id, withPassage(lineageOf(store, id), passage));
  add();
  return (type) => {
    if (type === 'redone') add();
    else if (isNew) keep(store, id, withoutPassage(lineageOf(store, id), passage.stamp));
  };
}

/** Notes a hero, as they arrived, as the last state that both sides had. */
export const noteShared = (store: Store, hero: Character, stamp?: Stamp): OnReplay =>
  notePassage(store, hero.id, arrivalOf(lineageOf(store, hero.id), { hero, stamp }, store.world.now()));

/** When the newest state of a hero that has arrived here was sent. */
export const lastHeardOf = (store: Store, id: string): number | undefined =>
  lastArrival(lineageOf(store, id))?.stamp.at;
