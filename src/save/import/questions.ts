import { differencesOf } from '../../play/compare';
import type { Character } from '../../rules/character/character';
import { folded } from '../../rules/text';
import type { AnyRecord } from '../records/kinds';
import type { Arrival } from './arrivals';
import { replacing } from './replace';
import { resultOf, type Choices, type Side, type UpdatePlan } from './update';

/** When the record here was last changed, and when the arriving one was sent, as far as either is known. */
export type Times = Record<Side, number | undefined>;

/** A record that is already here, and differs from the one arriving. */
export interface Question<T extends AnyRecord = AnyRecord> extends Arrival<T> {
  twin: T;
  /** Only a character is merged. For a party or an encounter, Update takes one side whole. */
  update: UpdatePlan | undefined;
  times: Times;
  /** `both` when each has changed since their last common state. */
  newer: Side | 'both' | undefined;
  /** Whether it is a fresh state of the same record, and not another that happens to have its id. */
  isRefresh: boolean;
}

/** Update is the choices made for it. With no answer, both are kept. */
export type Answer = 'replace' | Choices;

/** The key, among an Update's choices, of that for a whole party or encounter. */
export const WHOLE = '';

const isSame = (a: Character, b: Character): boolean => differencesOf(a, b).length === 0;

export function newerByTime({ mine, theirs }: Times): Side | undefined {
  if (mine === undefined || theirs === undefined) return undefined;
  return theirs > mine ? 'theirs' : 'mine';
}

function newerByLineage({ base, mine, theirs }: UpdatePlan): Question['newer'] {
  if (!base) return undefined;
  if (isSame(base, theirs)) return 'mine';
  return isSame(base, mine) ? 'theirs' : 'both';
}

export function questionOf<T extends AnyRecord>(
  arrival: Arrival<T>,
  update: UpdatePlan | undefined,
  times: Times,
): Question<T> | undefined {
  const { record, twin, differs } = arrival;
  // Only Update sees that notes or a journal page have been deleted.
  if (!twin || !(differs || (update && !isSame(update.mine, resultOf(update))))) return undefined;
  const isRefresh =
    folded(twin.name) === folded(record.name) || (!!update?.hasBase && update.passage.way === 'received');
  return {
    ...arrival,
    twin,
    update,
    times,
    isRefresh,
    newer: (update && newerByLineage(update)) ?? newerByTime(times),
  };
}

export const isFighting = (record: AnyRecord): boolean => 'round' in record && record.round > 0;

/** The side that a party or an encounter starts on. A fight in progress gives way only to one that is further on. */
export function usualSide({ twin, record, newer }: Question): Side {
  if (newer === 'mine') return 'mine';
  if (!('round' in twin && 'round' in record && isFighting(twin))) return 'theirs';
  const lead = record.fight - twin.fight || record.round - twin.round || record.acted.length - twin.acted.length;
  return lead > 0 && newer === 'theirs' ? 'theirs' : 'mine';
}

export const replacementIn = <T extends AnyRecord>({ twin, record, newer }: Question<T>): T =>
  replacing(twin, record, newer === 'both' ? undefined : newer);

export function answered<T extends AnyRecord>(question: Question<T>, answer: Answer): T {
  if (answer === 'replace') return replacementIn(question);
  if (question.update) return resultOf(question.update, answer) as T;
  return (answer[WHOLE] ?? usualSide(question)) === 'theirs'
    ? replacementIn(question)
    : { ...question.twin, inTrash: false };
}
