import { Fragment, memo, type ReactElement } from 'react';
import { isCharacter } from '../../store/records/roster';
import { CharacterPages } from './CharacterPages';
import { EncounterPages } from './EncounterPages';
import { keyOfPrintable, type PrintJob } from './job';
import { JournalPages } from './JournalPages';
import './paper.css';

/** The sheets of a job, for the preview and for paper alike. */
export const Sheets = memo(function Sheets({ job }: { job: PrintJob }): ReactElement[] {
  return job.sheets.map((sheet) => (
    <Fragment key={keyOfPrintable(sheet)}>
      {typeof sheet === 'string' || isCharacter(sheet) ? (
        <CharacterPages sheet={sheet} options={job} />
      ) : (
        <EncounterPages encounter={sheet} withPrimer={job.withPrimer} />
      )}
      {job.journal !== 'none' && typeof sheet !== 'string' && isCharacter(sheet) && (
        <JournalPages character={sheet} isWhole={job.journal === 'all'} />
      )}
    </Fragment>
  ));
});
