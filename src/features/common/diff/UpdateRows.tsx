import { useMemo, type ReactElement } from 'react';
import type { Answers } from '../../../play/merge/merge';
import { isInDoubt, type UpdatePlan } from '../../../save/import/update';
import { useRoster } from '../../../store/context';
import { Button } from '../../../ui/Button';
import { AnswerChoice } from './AnswerChoice';
import { DifferenceTable } from './DifferenceTable';
import { describeQuestion, type SideLabels } from './question-words';
import { allFor, outcomeOf } from './update-outcome';

interface Props {
  plan: UpdatePlan;
  answers: Answers;
  onAnswers: (answers: Answers) => void;
  labels?: SideLabels;
  /** Whether a count that both sides moved alike starts as added up, as it does for a hero who has a seat. */
  addsUp?: boolean;
}

const YOURS_AND_ARRIVING: SideLabels = ['Yours', 'Arriving'];

/** What an Update would change, what it keeps, and a choice for each thing that both sides changed. */
export function UpdateRows({ plan, answers, onAnswers, labels = YOURS_AND_ARRIVING, addsUp }: Props): ReactElement {
  const { questions, hasBase, isStale } = plan;
  const isDoubled = !!plan.unasked?.length;
  const roster = useRoster();
  const { taken, kept, rows } = useMemo(
    () => ({
      ...outcomeOf(plan, roster),
      rows: plan.questions
        .map((question) => ({ question, ...describeQuestion(plan, question, labels, roster) }))
        .filter(({ what }) => what),
    }),
    [plan, labels, roster],
  );
  return (
    <div className="grid grid-cols-1 gap-3">
      {rows.length > 0 && (
        <div className="grid grid-cols-1 gap-2">
          <div className="flex flex-wrap items-center gap-x-2">
            <p className="grow basis-60 text-sm text-accent">
              {hasBase
                ? 'Changed on both sides:'
                : 'There is no common earlier state to compare with. Choose for each row.'}
            </p>
            {rows.length > 2 &&
              (['mine', 'theirs'] as const).map((side, at) => (
                <Button key={side} look="quiet" onClick={() => onAnswers(allFor(questions, side))}>
                  {`All: ${labels[at]}`}
                </Button>
              ))}
          </div>
          {rows.map(({ question, ...words }) => {
            const given = answers[question.key];
            const inDoubt = given === 'theirs' ? 'mine' : (given ?? (addsUp ? 'both' : undefined));
            return (
              <AnswerChoice
                key={question.key}
                {...words}
                chosen={isInDoubt(question) ? inDoubt : (given ?? question.usual)}
                onAnswer={(answer) => onAnswers({ ...answers, [question.key]: answer })}
              />
            );
          })}
        </div>
      )}
      {isDoubled && <p className="text-sm">Both sides handed out the same coins or items. They will count once.</p>}
      {taken.length > 0 && <DifferenceTable heading="Update takes" differences={taken} from={labels[0]} to="Becomes" />}
      {taken.length + rows.length === 0 && !isDoubled && (
        <p className="text-sm">{`${isStale ? 'All of this has been here before' : 'It brings nothing new'}, so Update changes nothing.`}</p>
      )}
      {hasBase && kept.length > 0 && (
        <DifferenceTable heading="Update keeps" differences={kept} from={labels[0]} to={labels[1]} stressed="from" />
      )}
    </div>
  );
}
