import type { ListEntry } from '../rules/character/character';
import { folded } from '../rules/text';
import { digestOf } from './digest';

// A weapon or an armor that changes hands gets an id that tells its story: `origin~moves~holder`. Two browsers that hand
// the same thing to the same holder therefore make the same entry, and one that went two ways can be found twice.

export interface Lineage {
  /** The same for as long as it is the same thing, whoever has it. */
  origin: string;
  /** How often it has changed hands. */
  moves: number;
}

const HANDED = /^([0-9a-f]{12})~(\d{1,9})~([0-9a-f]{6})$/;

/** Whether an id was generated from the entry's position in a typed list. Such an id does not identify the entry. */
export const isByPlace = ({ id }: ListEntry): boolean => /^\d{1,4}$/.test(id);

/** The story of a thing. On a duplicate of its holder, which has another id, it is another thing. */
export function lineageOf(holderId: string, list: string, thing: ListEntry): Lineage {
  const { id, name } = thing;
  const [, origin, moves, holder] = HANDED.exec(id) ?? [];
  if (origin && holder === digestOf(holderId, 6)) return { origin, moves: Number(moves) };
  return { origin: digestOf([holderId, list, id, isByPlace(thing) ? folded(name) : ''].join('\n')), moves: 0 };
}

/** The id that a thing has once it is handed on to this holder. */
export const idOnArrival = ({ origin, moves }: Lineage, holderId: string): string =>
  `${origin}~${moves + 1}~${digestOf(holderId, 6)}`;
