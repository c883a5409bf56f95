import type { Roster } from '../../../play/encounter/encounter';
import { startOfCount } from '../../../play/fields/copy-fields';
import { pathOf, type FieldPath } from '../../../play/merge/cells';
import type { Question } from '../../../play/merge/merge';
import type { Answer } from '../../../play/merge/three-way';
import { dotted, shorten, withCommas } from '../../../rules/text';
import { isInDoubt, type UpdatePlan } from '../../../save/import/update';
import type { Option } from './AnswerChoice';
import { describerOf } from './differences';
import { valueWordsFor } from './field-words';

export type SideLabels = readonly [mine: string, theirs: string];

/** Enough of two texts to choose between them. */
const LETTERS_TO_CHOOSE_BY = 240;

const moveOf = (by: number): string => `${by < 0 ? '-' : '+'}${withCommas(Math.abs(by))}`;

/** What a count is reckoned from. For a foe's copy, that is its template's value. */
function zeroOf({ mine, theirs }: UpdatePlan, [list, id, , name = '']: FieldPath): number {
  const copies = [mine, theirs].flatMap((each) =>
    list === 'combatants' && 'combatants' in each ? each.combatants : [],
  );
  return copies.flatMap((each) => (each.id === id ? (startOfCount(each, name) ?? []) : []))[0] ?? 0;
}

/** A question as it is put to the reader. */
export function describeQuestion(
  plan: UpdatePlan,
  question: Question,
  [own, other]: SideLabels,
  roster: Roster,
): { what: string; remark?: string; options: Option[] } {
  const path = pathOf(question.key);
  const { what, from, to } = describerOf(plan.mine, plan.theirs, roster, LETTERS_TO_CHOOSE_BY)(path);
  const sides: Option[] = [
    { answer: 'mine', label: own, value: from },
    { answer: 'theirs', label: other, value: to },
  ];
  if (question.kind === 'text')
    return { what, options: [{ answer: 'both', label: 'Both', value: 'every line of each' }, ...sides] };

  const valueWith = (answer: Answer): string =>
    valueWordsFor(plan.recordWith({ [question.key]: answer }), roster)(path);
  if (question.kind === 'entry' && plan.hasBase) {
    // A line of items that stays is without what its removal took away.
    const kept = shorten(valueWith(question.mine ? 'mine' : 'theirs'), LETTERS_TO_CHOOSE_BY);
    return {
      what,
      remark: question.mine ? 'You changed it, and they removed it' : 'You removed it, and they changed it',
      options: sides.map((side) => ({
        ...side,
        value: (side.answer === 'mine') === !!question.mine ? kept : 'removed',
      })),
    };
  }
  if (question.kind !== 'count') return { what, options: sides };

  const { was, mine, theirs } = question;
  const start = Math.max(0, zeroOf(plan, path) + was);
  const remark = dotted(`Was ${withCommas(start)}`, `yours ${moveOf(mine - was)}`, `theirs ${moveOf(theirs - was)}`);
  if (!isInDoubt(question))
    return { what, remark, options: [{ answer: 'both', label: 'Both', value: valueWith('both') }, ...sides] };
  return {
    what,
    remark: `${remark}. Is that one thing entered twice, or two?`,
    options: [
      { answer: 'mine', label: 'One thing', value: from },
      { answer: 'both', label: 'Two things', value: valueWith('both') },
    ],
  };
}
