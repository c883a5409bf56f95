import { dequal } from 'dequal/lite';
import type { Mergeable } from '../fields/field';
import { partsOf, reusing, withParts } from '../fields/layouts';
import { cellsOf, isCount, type Cell, type Cells, type Values } from './cells';
import { valueOf, type CountSide } from './counts';
import { disputedGap } from './file-edits';
import {
  changesAt,
  hasSeenAll,
  holdsAllOf,
  isLater,
  latestOf,
  mainMarksOf,
  onlyMarksOf,
  withMainMarks,
  type Marked,
} from './marks';
import { countSide, hasEntryOf, marksOfPart, mergedCount, mergeMarks, type MarkedCells } from './merge-marks';
import { withShortfallsNoted, type Overruled } from './shortfalls';
import { keepingMost, mergeLaidOut, sideByContent, UNKNOWN, type Answer, type Clash, type Side } from './three-way';

/** A clash, with the answer that it gets when nobody gives another. */
export type Question = Clash & { usual: Answer };

/** Answers by the keys of their questions. */
export type Answers = Readonly<Record<string, Answer>>;

export interface Merged<T> {
  /** The record with the usual answers, and its marks. */
  marked: Marked<T>;
  questions: Question[];
  /** The same record with no shortfall noted, for a Replace to build on. */
  joined: Marked<T>;
  /** The same record, with the shortfalls that are left after these answers. */
  markedFor(answers: Answers): Marked<T>;
  /** The record with other answers. Taking it is a change of its own, made on `markedFor` those answers. */
  recordWith(answers: Answers): T;
}

/** Whether one side's cell was written by a change that the other side has not seen. */
const isNewTo = (other: MarkedCells, side: MarkedCells, key: string, cell: Cell): boolean =>
  side.cells.has(key) &&
  !hasSeenAll(marksOfPart(other, cell.part).seen, changesAt(marksOfPart(side, cell.part), key, cell));

interface Compared {
  base: Values;
  mine: Cells;
  theirs: Cells;
  /** The counts whose two figures cannot be added up, each with the side that the merged marks follow. */
  disputes: Map<string, Side>;
}

/** Works out from the marks what each cell held before the sides parted. Counts are given as their marks have them. */
function compareMarks(a: MarkedCells, b: MarkedCells): Compared {
  const [base, mine, theirs]: [Values, Cells, Cells] = [new Map(), new Map(a.cells), new Map(b.cells)];
  const disputes = new Map<string, Side>();
  for (const [key, cell] of new Map([...a.cells, ...b.cells])) {
    const isShared = hasEntryOf(a, cell) && hasEntryOf(b, cell);
    const [holder, other] = hasEntryOf(a, cell) ? [a, b] : [b, a];
    const isInNewEntry = !isShared && isNewTo(other, holder, cell.entry ?? '', cell);
    if (isCount(cell)) {
      const [here, there, merged] = [countSide(a, key, cell), countSide(b, key, cell), mergedCount(a, b, key, cell)];
      const [own = 0, its = 0, both = 0] = [here.count, there.count, merged].map((count) => count && valueOf(count));
      const gapOf = (losing: CountSide, winning: CountSide): number =>
        isShared && merged ? disputedGap(losing, winning, merged) : 0;
      const [ownGap, itsGap] = [gapOf(here, there), gapOf(there, here)];
      if (!ownGap !== !itsGap) {
        disputes.set(key, ownGap ? 'theirs' : 'mine');
        base.set(key, UNKNOWN);
        mine.set(key, { ...cell, value: both + ownGap });
        theirs.set(key, { ...cell, value: both + itsGap });
        continue;
      }
      if (hasEntryOf(a, cell)) mine.set(key, { ...cell, value: isInNewEntry ? both : own });
      if (hasEntryOf(b, cell)) theirs.set(key, { ...cell, value: isInNewEntry ? both : its });
      if (!isInNewEntry) base.set(key, (isShared ? own + its : holder === a ? own : its) - both);
    } else if (!isInNewEntry) {
      const [isNewHere, isNewThere] = [isNewTo(b, a, key, cell), isNewTo(a, b, key, cell)];
      const isOnBoth = a.cells.has(key) && b.cells.has(key);
      if (isOnBoth) base.set(key, isNewHere === isNewThere ? UNKNOWN : (isNewHere ? b : a).cells.get(key)?.value);
      else if (!isNewHere && !isNewThere) base.set(key, cell.value);
    }
  }
  return { base, mine, theirs, disputes };
}

const overruledBy = (answers: Answers, questions: readonly Question[]): Overruled =>
  new Map(
    questions.flatMap((each) =>
      each.kind === 'count' && (answers[each.key] ?? 'both') !== 'both'
        ? [[each.key, each.mine === each.theirs ? each.was - each.mine : undefined]]
        : [],
    ),
  );

function laterSide(a: MarkedCells, b: MarkedCells, { key, mine, theirs }: Clash): Side {
  const [own, its] = [a, b].map((side) => {
    const cell = side.cells.get(key);
    return latestOf(cell ? changesAt(marksOfPart(side, cell.part), key, cell) : {});
  });
  if (!own || !its || dequal(own, its)) return sideByContent(mine, theirs);
  return isLater(own, its) ? 'mine' : 'theirs';
}

const unquestioned = <T>(marked: Marked<T>): Merged<T> => ({
  marked,
  questions: [],
  joined: marked,
  markedFor: () => marked,
  recordWith: () => marked.record,
});

/**
 * The one merge of two copies of a record. It gives the same from either side, and running it twice changes nothing.
 * Counts add up and texts keep the lines of both. Any other clash goes to the later change, or to `winner`.
 * The parts that `theirs` has no marks for are left as they are here.
 */
export function merge<T extends Mergeable>(mine: Marked<T>, theirs: Marked<T>, winner?: Side): Merged<T> {
  const held = partsOf(mine.record).filter((part) => theirs.marks[part]);
  const arriving = {
    record: reusing(mine.record, withParts(mine.record, theirs.record, held)),
    marks: { ...mine.marks, ...onlyMarksOf(theirs.marks, held) },
  };
  const [isAhead, isBehind] = [holdsAllOf(mine.marks, arriving.marks), holdsAllOf(arriving.marks, mine.marks)];
  if (isAhead && (!isBehind || dequal(mine, arriving))) return unquestioned(mine);
  if (isBehind && !isAhead) return unquestioned(arriving);

  const a = { cells: cellsOf(mine.record), marks: mine.marks };
  const b = { cells: cellsOf(arriving.record), marks: arriving.marks };
  const compared = compareMarks(a, b);
  const recordBy = (decide: (clash: Clash) => Answer): T =>
    reusing(
      mine.record,
      mergeLaidOut(
        compared.base,
        { record: mine.record, cells: compared.mine },
        { record: arriving.record, cells: compared.theirs },
        decide,
      ),
    );
  const usualFor = (clash: Clash): Answer =>
    compared.disputes.get(clash.key) ??
    (winner && clash.kind === 'entry' ? winner : keepingMost(clash, winner ?? laterSide(a, b, clash)));
  const questions: Question[] = [];
  const record = recordBy((clash) => {
    questions.push({ ...clash, usual: usualFor(clash) });
    return usualFor(clash);
  });
  const marks = mergeMarks(a, b, cellsOf(record));
  const joined = record === mine.record && dequal(marks, mine.marks) ? mine : { record, marks };
  function markedFor(answers: Answers): Marked<T> {
    const main = mainMarksOf(marks);
    const noted = withShortfallsNoted(main, [a, b], overruledBy(answers, questions));
    return noted === main ? joined : { record, marks: withMainMarks(marks, noted) };
  }
  return {
    ...{ marked: markedFor({}), joined, markedFor, questions },
    recordWith: (answers) => recordBy((clash) => answers[clash.key] ?? usualFor(clash)),
  };
}
