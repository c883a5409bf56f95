import type { Roster } from '../../../play/encounter/encounter';
import { labelOfField } from '../../../play/fields/labels';
import { keyOf, type FieldPath } from '../../../play/merge/cells';
import type { Answers, Question } from '../../../play/merge/merge';
import type { Side } from '../../../play/merge/three-way';
import type { Item } from '../../../rules/character/character';
import { withCommas } from '../../../rules/text';
import type { UpdatePlan } from '../../../save/import/update';
import type { AnyRecord } from '../../../save/records/kinds';
import { describerOf, differencesBetween } from './differences';
import type { DifferenceRow } from './DifferenceTable';

export const allFor = (questions: readonly Question[], side: Side): Answers =>
  Object.fromEntries(questions.map(({ key }) => [key, side]));

const itemsOf = (record: AnyRecord): Item[] =>
  ('role' in record ? record : 'loot' in record ? record.loot : record.stash).items;

/** The lines of items that one side removed while the other added to them, each with the words for that. */
function partlyRemoved({ mine, theirs, questions }: UpdatePlan, updated: AnyRecord): Map<string, string> {
  const [here, there] = [mine, theirs].map((side) => new Map(itemsOf(side).map(({ id, count }) => [id, count])));
  const lines = itemsOf(updated).flatMap(({ id, count }): [string, string][] => {
    const held = here?.get(id) ?? there?.get(id) ?? 0;
    const isAsked = questions.some(({ key }) => key === keyOf(['items', id]));
    if (here?.has(id) === there?.has(id) || held <= count || isAsked) return [];
    const [added, removed] = [`${withCommas(count)}\u00a0added`, `${withCommas(held - count)}\u00a0removed`];
    return [[id, here?.has(id) ? `${added} here, ${removed} there` : `${removed} here, ${added} there`]];
  });
  return new Map(lines);
}

/** What an Update takes from the arriving side and what it keeps of this one, whatever the answers. */
export function outcomeOf(plan: UpdatePlan, roster?: Roster): Record<'taken' | 'kept', DifferenceRow[]> {
  const { mine, theirs, unasked = [] } = plan;
  const questions = [...plan.questions, ...unasked];
  const updated = plan.recordWith(allFor(questions, 'mine'));
  const lines = partlyRemoved(plan, updated);
  const hasNoRowYet = ([list, id = '']: FieldPath): boolean => list !== 'items' || !lines.has(id);
  // An entry that was removed here can come back in part. None of its fields is then this side's to keep.
  const isOwn = (path: FieldPath): boolean => path.length < 3 || labelOfField(mine, path) !== undefined;
  const describe = describerOf(mine, updated, roster);
  const rowsOfLines = [...lines].map(([id, note]) => ({ ...describe(['items', id]), note }));
  return {
    taken: [...differencesBetween(mine, updated, roster, hasNoRowYet), ...rowsOfLines],
    kept: differencesBetween(
      plan.recordWith(allFor(questions, 'theirs')),
      theirs,
      roster,
      (path) => hasNoRowYet(path) && isOwn(path),
    ),
  };
}
