import { sum } from '../../rules/numbers';
import { belowZero } from '../merge/counts';
import { hasSeen, mainMarksOf, type ChangeId, type Marked } from '../merge/marks';
import type { Owner } from './doubles';
import { bySide, totalOf, type Gift } from './gifts';

// What a taker has given back of a gift, as the `returned` notes in their marks tell it. A note under the gift's own id
// is for what was really taken.

/** The name of the notes for what a taker was let off, since it had been spent. */
export const spentOf = (giftId: string): string => `${giftId} spent`;

/** The name of the note for what was dropped as one thing with another gift. A redo would wipe out any other trace of that. */
export const droppedOf = (giftId: string): string => `${giftId} dropped`;

/** The name of the notes for what a taker has got back, since an undo had them part with it for nothing. */
export const refundOf = (giftId: string): string => `${giftId} refund`;

export type Note = readonly [name: string, count: number];

export const notesOf = ({ marks }: Marked<Owner>): Note[] => Object.values(mainMarksOf(marks).returned ?? {});

export const timesNoted = (name: string, owner: Marked<Owner>): number =>
  notesOf(owner).filter(([each]) => each === name).length;

export const notedUnder = (name: string, taker: Marked<Owner>): number =>
  sum(notesOf(taker).map(([each, count]) => (each === name ? count : 0)));

/** Whether a change to a count has been folded into one value with another device's, as by answering “One thing”. */
export const isFoldedIn = (
  { marks }: Marked<Owner>,
  key: string,
  [writer, number]: ChangeId = ['', Infinity],
): boolean => (mainMarksOf(marks).counts[key]?.covers[writer]?.[0] ?? 0) >= number;

export function isDroppedByReplace({ marks }: Marked<Owner>, { arrived }: Gift): boolean {
  const { seen = {}, dropped = {} } = mainMarksOf(marks).replaced ?? {};
  return !!arrived && hasSeen(dropped, arrived) && !hasSeen(seen, arrived);
}

/** How many of a gift were dropped by calling it one thing with another device's. */
export function droppedAsOne(gift: Gift, gifts: readonly Gift[], taker: Marked<Owner>): number {
  // A foe cannot take back an undone gift, so it counts as it was made until it is refunded.
  const own = gifts
    .filter((each) => each.to === gift.to && !isDroppedByReplace(taker, each))
    .map((each) => (each.isOffFoe ? { ...each, count: each.made } : each));
  const [, ...dropped] = bySide(own).sort((a, b) => totalOf(b) - totalOf(a));
  // A count that is fixed after its double was taken back drops nothing.
  const wasPutRight = Object.entries(mainMarksOf(taker.marks).returned ?? {}).some(
    ([writer, [name]]) => own.some(({ id }) => id === name) && isFoldedIn(taker, gift.into, [writer, 1]),
  );
  const isTakenAsOne = !wasPutRight && own.every(({ into, arrived }) => isFoldedIn(taker, into, arrived));
  return isTakenAsOne ? totalOf(dropped.flat().filter(({ id }) => id === gift.id)) : 0;
}

/** How many of a gift its taker has parted with. `gifts` are all those of the overdraft. */
export function partedWith(gift: Gift, gifts: readonly Gift[], taker: Marked<Owner>): number {
  const taken = notedUnder(gift.id, taker);
  // Two devices can together take back more than the gift. That counts only as far as its taker had it to give.
  const lacking = Math.min(Math.max(0, taken - gift.count), belowZero(mainMarksOf(taker.marks), gift.into));
  return (notedUnder(droppedOf(gift.id), taker) || droppedAsOne(gift, gifts, taker)) + taken - lacking;
}

/** How many of a gift its taker has parted with, and has not got back. */
export const outstandingOf = (gift: Gift, gifts: readonly Gift[], taker: Marked<Owner>): number =>
  partedWith(gift, gifts, taker) - notedUnder(refundOf(gift.id), taker);

/** How much of an overdraft a gift's taker has made up for, or has been let off. A source that has a count pays for refunds. */
export function returnedOf(gift: Gift, gifts: readonly Gift[], taker: Marked<Owner>): number {
  if (isDroppedByReplace(taker, gift)) return gift.count;
  return (gift.isOffFoe ? outstandingOf : partedWith)(gift, gifts, taker) + notedUnder(spentOf(gift.id), taker);
}
