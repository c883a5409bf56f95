import { useMemo, type ReactElement } from 'react';
import { resultOf, type Choices, type Side, type UpdatePlan } from '../../../save/import/update';
import { Button } from '../../../ui/Button';
import { describerOf, differencesBetween } from './differences';
import { DifferenceTable } from './DifferenceTable';
import { SideChoice, type SideLabels } from './SideChoice';

interface Props {
  plan: UpdatePlan;
  choices: Choices;
  onChoices: (choices: Choices) => void;
  labels?: SideLabels;
}

/** Enough of two texts to choose between them. */
const LETTERS_TO_CHOOSE_BY = 240;

const allFor = ({ conflicts }: UpdatePlan, side: Side): Choices =>
  Object.fromEntries(conflicts.map(({ key }) => [key, side]));

/** What an Update would change, what it keeps, and a choice for each conflict. */
export function UpdateRows({ plan, choices, onChoices, labels = ['Yours', 'Arriving'] }: Props): ReactElement {
  const { conflicts, hasBase, isStale } = plan;
  const { taken, kept, describe } = useMemo(
    () => ({
      taken: differencesBetween(plan.mine, resultOf(plan, allFor(plan, 'mine'))),
      kept: differencesBetween(resultOf(plan, allFor(plan, 'theirs')), plan.theirs),
      describe: describerOf(plan.mine, plan.theirs, undefined, LETTERS_TO_CHOOSE_BY),
    }),
    [plan],
  );
  return (
    <div className="grid grid-cols-1 gap-3">
      {conflicts.length > 0 && (
        <div className="grid grid-cols-1 gap-1.5">
          <div className="flex flex-wrap items-center gap-x-2">
            <p className="grow basis-60 text-sm text-accent">
              {hasBase ? 'Both sides changed these.' : 'There is no common earlier state to compare with.'} Choose for
              each row.
            </p>
            {conflicts.length > 2 &&
              (['mine', 'theirs'] as const).map((side, at) => (
                <Button key={side} look="quiet" onClick={() => onChoices(allFor(plan, side))}>
                  {`All: ${labels[at]}`}
                </Button>
              ))}
          </div>
          {conflicts.map(({ key, path, usual }) => (
            <SideChoice
              key={key}
              difference={describe(path)}
              labels={labels}
              side={choices[key] ?? usual}
              onSide={(side) => onChoices({ ...choices, [key]: side })}
            />
          ))}
        </div>
      )}
      {taken.length > 0 && (
        <DifferenceTable heading="Update takes" differences={taken} from={labels[0]} to={labels[1]} />
      )}
      {taken.length + conflicts.length === 0 && (
        <p className="text-sm">{`${isStale ? 'All of this has been here before' : 'It brings nothing new'}, so Update changes nothing.`}</p>
      )}
      {hasBase && kept.length > 0 && (
        <DifferenceTable heading="Update keeps" differences={kept} from={labels[0]} to={labels[1]} stressed="from" />
      )}
    </div>
  );
}
