import { dequal } from 'dequal/lite';
import { partsOf, reusing, withParts } from '../../play/fields/layouts';
import { keyOfLine, pathOf } from '../../play/merge/cells';
import { withChange } from '../../play/merge/change';
import { asSeriesEdits } from '../../play/merge/file-edits';
import { areRelated, holdsAllOf, type Author, type Marked, type Marks, type Vector } from '../../play/merge/marks';
import { merge, type Answers, type Question } from '../../play/merge/merge';
import { overdrawnByBoth } from '../../play/merge/shortfalls';
import { differencesOf, keepingMost, threeWay, type Answer, type Clash, type Side } from '../../play/merge/three-way';
import type { AnyRecord } from '../records/kinds';
import type { EditedExport, Unmarked } from '../records/unmarked';
import { compareUnmarked, formOf, withArrivalNoted, withTotalsNoted } from './unmarked-base';

/** A record as it comes in a file, in a link or from a seat. */
export interface Arriving<T extends AnyRecord = AnyRecord> {
  record: T;
  /** Absent if the file was typed by hand, or made by an older release. */
  marks?: Marks | undefined;
  /** The unmarked files that were merged into the record. */
  sendings?: Vector | undefined;
  /** When it was sent or, for a typed file, the latest time that the file mentions. */
  madeAt?: number | undefined;
  /** For a typed party or encounter: a writer that is named after it as typed, before it has this browser's ids. */
  maker?: string | undefined;
  /** What to remember for the next import, if this is an export that was edited by hand. */
  edited?: EditedExport | undefined;
}

/** How a saved record will merge with an arriving copy of it. */
export interface UpdatePlan<T extends AnyRecord = AnyRecord> {
  mine: T;
  /** The arriving record, with the ids that its list entries have here. */
  arrived: T;
  /** The same, with the parts that it lacks filled in from the saved one. */
  theirs: T;
  /** Whether it is known what each side has changed. If not, every difference is a question. */
  hasBase: boolean;
  /** Which side has changes that the other lacks, if that is known. */
  newer: Side | 'both' | undefined;
  /** Whether everything in the arriving record has been imported before. */
  isStale: boolean;
  questions: Question[];
  /** The counts that both sides have handed out of, beyond what there was. */
  overdrawn?: string[];
  /** The questions about what was handed out twice, which the sheet settles by itself. */
  unasked?: Question[];
  recordWith(answers: Answers): T;
  /** Applies the update to the record's current state. */
  apply(answers: Answers, current: Marked<T>, author: Author): Marked<T>;
  /** The record's current state with the arriving changes marked as seen, for a Replace to build on. */
  joinedWith(current: Marked<T>): Marked<T>;
  /** What is known of the record's unmarked files once the update is made. */
  unmarked: Unmarked;
}

export interface Preferences {
  /** The side that wins every clash except those of counts and texts. At a live table this is the player. */
  winner?: Side | undefined;
  /** The side whose values are preselected when there is no base. */
  prefers?: Side | undefined;
}

/** Applies the values that a person chose to a merged record, and marks them as that person's change. */
export const settledAs = <T extends AnyRecord>(merged: Marked<T>, chosen: T, author: Author): Marked<T> =>
  withChange(merged, { before: merged.record, after: reusing(merged.record, chosen), counting: 'settle' }, author);

const newerOf = (hasOwnNews: boolean, hasTheirNews: boolean): UpdatePlan['newer'] =>
  hasTheirNews ? (hasOwnNews ? 'both' : 'theirs') : 'mine';

type Asking = Pick<UpdatePlan, 'questions' | 'unasked'>;

/**
 * Sets aside the questions about these counts of coins or items. What was handed out twice always adds up and is then
 * taken back, since a person's answer on one device and that correction on another would both count.
 */
export function askingApartFrom(counts: readonly string[], { questions, unasked = [] }: Asking): Asking {
  function isAboutThem({ key, kind }: Question): boolean {
    const [list, id = ''] = pathOf(key);
    // A line's slots go with its count.
    return kind === 'count' && counts.includes(list === 'items' ? keyOfLine(id) : key);
  }
  return {
    questions: questions.filter((each) => !isAboutThem(each)),
    unasked: [...unasked, ...questions.filter(isAboutThem)],
  };
}

function planByMarks<T extends AnyRecord>(
  mine: Marked<T>,
  theirs: Marked<T>,
  winner: Side | undefined,
): Omit<UpdatePlan<T>, 'unmarked'> {
  const held = partsOf(mine.record).filter((part) => theirs.marks[part]);
  const isStale = holdsAllOf(mine.marks, theirs.marks);
  const { marked, questions, recordWith } = merge(mine, isStale ? mine : theirs, winner);
  const overdrawn = overdrawnByBoth(mine.marks, theirs.marks, marked.marks);
  return {
    mine: mine.record,
    arrived: theirs.record,
    theirs: withParts(mine.record, theirs.record, held),
    hasBase: true,
    newer: newerOf(!holdsAllOf({ ...mine.marks, ...theirs.marks }, mine.marks), !isStale),
    isStale,
    ...askingApartFrom(overdrawn, { questions }),
    overdrawn,
    recordWith,
    joinedWith: (current) => merge(current, theirs).joined,
    apply(answers, current, author) {
      const now = merge(current, isStale ? current : theirs, winner);
      const isAsUsual = now.questions.every(({ key, usual }) => (answers[key] ?? usual) === usual);
      return isAsUsual ? now.marked : settledAs(now.markedFor(answers), now.recordWith(answers), author);
    },
  };
}

/** The preselected answer to a question. With no base, a value that only one side has filled in is kept. */
function usualAnswer(clash: Clash, hasBase: boolean, prefers: Side): Answer {
  const isBlank = (value: unknown): boolean => value === undefined || value === '';
  if (clash.kind === 'value' && isBlank(clash.mine) !== isBlank(clash.theirs))
    return isBlank(clash.mine) ? 'theirs' : 'mine';
  return keepingMost(clash, hasBase ? 'theirs' : prefers);
}

/** Plans an update by comparing with a base, for a record with no marks or with marks unrelated to the saved ones. */
function planByBase<T extends AnyRecord>(
  saved: Marked<T>,
  arriving: Arriving<T>,
  known: Unmarked,
  prefers: Side,
): UpdatePlan<T> {
  const mine = saved.record;
  const form = formOf(arriving, known);
  const { base, arrived, theirs, isStale, unmarked } = compareUnmarked(saved, arriving, known);
  const usualFor = (clash: Clash): Answer => usualAnswer(clash, !!base, prefers);
  const recordBy = (decide: (clash: Clash) => Answer): T => (isStale ? mine : threeWay(base, mine, theirs, decide));
  const questions: Question[] = [];
  const usual = recordBy((clash) => (questions.push({ ...clash, usual: usualFor(clash) }), usualFor(clash)));
  const recordWith = (answers: Answers): T => recordBy((clash) => answers[clash.key] ?? usualFor(clash));
  const differsFromBase = (side: T): boolean => !base || differencesOf(base, side).length > 0;
  /** Marks the changes as made by the file, so that they count once even if several browsers import it. */
  function takenInto(current: Marked<T>, after: T): Marked<T> {
    const { record, marks } = withChange(current, { before: mine, after }, { writer: form.writer, now: 0 });
    return { record, marks: marks === current.marks ? marks : asSeriesEdits(marks, record, form) };
  }
  const { marks } = arriving;
  const joinedWith = (current: Marked<T>): Marked<T> =>
    marks ? merge(current, { record: arriving.record, marks }).joined : takenInto(current, base ? usual : theirs);
  return {
    ...{ mine, arrived, theirs, isStale, questions, recordWith, joinedWith },
    unmarked: marks || isStale ? unmarked : withTotalsNoted(unmarked, form.writer, joinedWith(saved).marks),
    hasBase: isStale || !!base,
    newer: isStale ? 'mine' : base && newerOf(differsFromBase(mine), differsFromBase(theirs)),
    apply(answers, current, author) {
      const chosen = threeWay(mine, recordWith(answers), current.record);
      const taken = marks || base ? joinedWith(current) : takenInto(current, recordWith(answers));
      return !marks && dequal(taken.record, chosen) ? taken : settledAs(taken, chosen, author);
    },
  };
}

/** Works out how a record here merges with one that arrives. Update, Admit and Resume all come through here. */
export function planUpdate<T extends AnyRecord>(
  mine: Marked<T>,
  arriving: Arriving<T>,
  known: Unmarked,
  { winner, prefers = 'theirs' }: Preferences = {},
): UpdatePlan<T> {
  const { record, marks } = arriving;
  if (!marks || !areRelated(mine.marks, marks)) return planByBase(mine, arriving, known, prefers);
  return { ...planByMarks(mine, { record, marks }, winner), unmarked: withArrivalNoted(known, arriving) };
}

/**
 * Whether both sides moved a count by the same amount. That may be one event entered twice, so a person has to decide.
 */
export const isInDoubt = (question: Question): boolean =>
  question.kind === 'count' && question.mine === question.theirs;

export const isAnswered = ({ questions }: Pick<UpdatePlan, 'questions'>, answers: Answers): boolean =>
  questions.every((each) => !isInDoubt(each) || answers[each.key]);
