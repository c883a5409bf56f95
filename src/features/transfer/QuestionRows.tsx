import { useMemo, type ReactElement } from 'react';
import { momentOf } from '../../play/log/calendar';
import { nameOf } from '../../rules/character/character';
import { dotted } from '../../rules/text';
import { isFighting, replacementIn, usualSide, WHOLE, type Question } from '../../save/import/questions';
import type { Choices } from '../../save/import/update';
import { useRoster, useStore } from '../../store/context';
import { differencesBetween } from '../common/diff/differences';
import { DifferenceTable } from '../common/diff/DifferenceTable';
import { SideChoice } from '../common/diff/SideChoice';
import { UpdateRows } from '../common/diff/UpdateRows';

const NEWER = {
  mine: 'Yours is newer.',
  theirs: 'The arriving one is newer.',
  both: 'Both have changed since they were last the same.',
};

interface Props {
  question: Question;
  /** Whether the dialog offers Update, which a party or an encounter then needs a choice for. */
  offersUpdate: boolean;
  choices: Choices;
  onChoices: (choices: Choices) => void;
}

/** Which side of one record is newer, and how the two differ. */
export function QuestionRows({ question, offersUpdate, choices, onChoices }: Props): ReactElement {
  const { twin, kept, update, times, newer } = question;
  const roster = useRoster();
  const { world } = useStore();
  const differences = useMemo(
    () => differencesBetween(question.twin, replacementIn(question), roster),
    [question, roster],
  );
  const when = (label: string, at: number | undefined): string | undefined =>
    at === undefined ? undefined : `${label} ${momentOf(at, world.now())}`;
  const table = <DifferenceTable differences={differences} from="Yours" to="Arriving" />;
  return (
    <div className="grid grid-cols-1 gap-2">
      <p className="text-sm">
        {newer ? NEWER[newer] : 'Which is newer is not known.'} {isFighting(twin) && 'Its fight is in progress. '}
        <span className="caption">
          {dotted(when('Yours changed', times.mine), when('Arriving is from', times.theirs))}
        </span>
      </p>
      {kept && (
        <p className="caption">{`You kept this one before, as ${nameOf(kept)}. Keep both does not add it again.`}</p>
      )}
      {update ? <UpdateRows plan={update} choices={choices} onChoices={onChoices} /> : table}
      {update && !update.hasBase && update.mine.rules !== update.theirs.rules && table}
      {update?.isStale && differences.length > 0 && table}
      {!update && offersUpdate && (
        <SideChoice
          difference={{ what: 'After Update', from: 'as it is', to: 'in its place' }}
          labels={['Yours', 'Arriving']}
          side={choices[WHOLE] ?? usualSide(question)}
          onSide={(side) => onChoices({ [WHOLE]: side })}
        />
      )}
    </div>
  );
}
