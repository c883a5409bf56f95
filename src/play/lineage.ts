import type { ListEntry } from '../rules/character/character';
import { folded } from '../rules/text';

// A weapon or an armor that changes hands gets an id that tells its story: `origin~moves~holder`. Two browsers that hand
// the same thing to the same holder therefore make the same entry, and one that went two ways can be found twice.

export interface Lineage {
  /** The same for as long as it is the same thing, whoever has it. */
  origin: string;
  /** How often it has changed hands. */
  moves: number;
}

/** Hexadecimal digits that stand for a text. They keep ids short, and hide nothing. */
export function tagOf(text: string, letters = 12): string {
  let hash = 0xcbf29ce484222325n;
  // This is 64-bit FNV-1a. Its high half is folded into the digits that are kept.
  for (let at = 0; at < text.length; at++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n);
  return (hash ^ (hash >> 32n)).toString(16).padStart(16, '0').slice(-letters);
}

const HANDED = /^([0-9a-f]{12})~(\d{1,9})~([0-9a-f]{6})$/;

/** Whether an id was generated from the entry's position in a typed list. Such an id does not identify the entry. */
export const isByPlace = ({ id }: ListEntry): boolean => /^\d{1,4}$/.test(id);

/** The story of a thing. On a duplicate of its holder, which has another id, it is another thing. */
export function lineageOf(holderId: string, list: string, thing: ListEntry): Lineage {
  const { id, name } = thing;
  const [, origin, moves, holder] = HANDED.exec(id) ?? [];
  if (origin && holder === tagOf(holderId, 6)) return { origin, moves: Number(moves) };
  return { origin: tagOf([holderId, list, id, isByPlace(thing) ? folded(name) : ''].join('\n')), moves: 0 };
}

/** The id that a thing has once it is handed on to this holder. */
export const idOnArrival = ({ origin, moves }: Lineage, holderId: string): string =>
  `${origin}~${moves + 1}~${tagOf(holderId, 6)}`;
