import { nameOf, type Character } from '../../rules/character/character';
import { goodsOf, withGoods, type Goods, type ThingRef } from '../../rules/character/goods';
import type { Encounter } from '../encounter/encounter';
import { lineageOf, type Lineage } from '../lineage';
import { keyOf } from '../merge/cells';
import type { Change } from '../merge/change';
import { changesAt, latestOf, mainMarksOf, NO_MARKS, seenIn, type ChangeId, type Marks } from '../merge/marks';
import type { Party } from './party';

// Each record merges by itself, so a thing that two browsers handed out while apart can end up in two records.

/** A record that has goods: belongings, a stash or loot. */
export type Owner = Character | Party | Encounter;

export const goodsIn = (owner: Owner): Goods =>
  'role' in owner ? goodsOf(owner) : 'stash' in owner ? owner.stash : owner.loot;

export function withGoodsIn(owner: Owner, goods: Goods): Owner {
  if ('role' in owner) return withGoods(owner, goods);
  return 'stash' in owner ? { ...owner, stash: goods } : { ...owner, loot: goods };
}

/** “Wren”, “the stash” or “the loot”. */
export const nameOfOwner = (owner: Owner): string =>
  'role' in owner ? nameOf(owner) : 'stash' in owner ? 'the stash' : 'the loot';

interface Sighting extends Lineage {
  owner: Owner;
  thing: ThingRef;
}

export function sightingsIn(owner: Owner): Sighting[] {
  const goods = goodsIn(owner);
  return (['weapons', 'spareArmor'] as const).flatMap((list) =>
    goods[list].map((each) => ({ owner, thing: { list, id: each.id, count: 1 }, ...lineageOf(owner.id, list, each) })),
  );
}

/** A clock that is further ahead than this is taken to be wrong, and is not followed from one record to another. */
const MOST_AHEAD_MS = 366 * 24 * 3600_000;

/**
 * The least number for changes that are made together. A move of a weapon or an armor is numbered after all that both
 * holders have seen, so its latest arrival has the highest number, whatever the clocks say.
 */
export function firstNumberFor(
  changes: readonly Change<Owner>[],
  marksOf: (owner: Owner) => Marks,
  now: number,
): number {
  const countIn = (owner: Owner): number => goodsIn(owner).weapons.length + goodsIn(owner).spareArmor.length;
  const holders = changes.length > 1 ? changes.filter(({ before, after }) => countIn(before) !== countIn(after)) : [];
  const numbers = holders.map(({ after }) => latestOf(seenIn(marksOf(after)))[1] + 1);
  return Math.min(Math.max(0, ...numbers), now + MOST_AHEAD_MS);
}

/** The change that put a thing where it is. An undo is such a change too. */
function arrivalOf({ owner, thing }: Sighting, marks: Marks): ChangeId {
  const entry = keyOf([thing.list === 'weapons' ? 'weapons' : 'armors', thing.id]);
  return latestOf(changesAt(marks['role' in owner ? 'sheet' : 'private'] ?? NO_MARKS, entry, { entry }));
}

/** The name of the note that a thing was given up, for the one that this writer had brought to someone. */
export const lossOf = (origin: string, writer: string): string => `${origin} ${writer}`;

/** A weapon or an armor that is one too many, and who has the one that counts. */
export interface Double {
  owner: Owner;
  thing: ThingRef;
  keeper: Owner;
  /** The name under which its loss is noted. */
  note: string;
}

/**
 * The doubles of what merges have just brought. The one that arrived last counts, since the other may be only an old
 * sight of it. A tie goes by the id, so that every browser keeps the same one. Those that one browser had `together` are
 * two on purpose, as when an encounter has been played again.
 */
export function doublesOf(
  merged: readonly { before: Owner | undefined; after: Owner; marks: Marks | undefined }[],
  everyone: () => readonly Owner[],
  marksOf: (owner: Owner) => Marks,
  together: readonly Owner[],
): Double[] {
  const brought = new Set(
    merged.flatMap(({ before, after, marks = {} }) => {
      // Replace brings a thing back to its first holder on purpose, as when an encounter is played again.
      const isReplaced = mainMarksOf(marksOf(after)).replaced?.at !== mainMarksOf(marks).replaced?.at;
      const had = new Set(before && sightingsIn(before).map(({ thing }) => thing.id));
      return sightingsIn(after).flatMap(({ thing, origin, moves }) =>
        had.has(thing.id) || (isReplaced && moves === 0) ? [] : origin,
      );
    }),
  );
  if (brought.size === 0) return [];
  const keepers = new Map<string, Pick<Double, 'keeper' | 'note'>>();
  const placeOf = ({ owner, thing }: Sighting): string => `${owner.id} ${thing.id}`;
  const sightings = everyone()
    .flatMap(sightingsIn)
    .filter(({ origin }) => brought.has(origin));
  const known = new Set(together.flatMap(sightingsIn).map(placeOf));
  const doubted = new Set(sightings.flatMap((each) => (known.has(placeOf(each)) ? [] : each.origin)));
  return sightings
    .filter(({ origin }) => doubted.has(origin))
    .map((each) => ({ ...each, at: arrivalOf(each, marksOf(each.owner)) }))
    .sort((a, b) => b.at[1] - a.at[1] || b.moves - a.moves || (a.thing.id < b.thing.id ? -1 : 1))
    .flatMap(({ origin, owner, thing, at: [writer] }) => {
      const kept = keepers.get(origin);
      if (!kept) keepers.set(origin, { keeper: owner, note: lossOf(origin, writer) });
      return kept ? [{ owner, thing, ...kept }] : [];
    });
}
