import { useState, type ReactElement } from 'react';
import { counted, shorten } from '../../rules/text';
import type { Unreadable, WriteFailure } from '../../save/disk';
import { download } from '../../save/download';
import { fileStem } from '../../save/file';
import { useCharacters } from '../../store/characters';
import { exportAll } from '../../store/exporting';
import { reportProblem, useNotices } from '../../store/notices';
import { Banner } from '../../ui/Banner';
import { Button } from '../../ui/Button';

const CAUSES: Record<WriteFailure, string> = {
  full: 'this browser’s storage is full. Saving resumes by itself when there is room',
  blocked: 'this browser blocks storage for this page',
};

const nameIn = ({ raw }: Unreadable): string => shorten(/"name"\s*:\s*"([^"]+)/.exec(raw.slice(0, 500))?.[1] ?? '');

function UnreadableRecords({ records }: { records: Unreadable[] }): ReactElement {
  return (
    <>
      {counted(records.length, 'saved record')} could not be opened, and will be left untouched.
      <ul className="max-h-24 overflow-y-auto">
        {records.map((record) => (
          <li key={record.key}>
            {nameIn(record) && `${nameIn(record)}: `}
            {shorten(record.reason, 200)}{' '}
            <button
              type="button"
              className="min-h-6 font-semibold underline"
              onClick={() => download(`${fileStem(record.key)}.txt`, new Blob([record.raw]))}
            >
              Download its raw text
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function SaveAlerts(): ReactElement {
  const failure = useCharacters((state) => state.failure);
  const unreadable = useCharacters((state) => state.unreadable);
  const problem = useNotices((state) => state.problem);
  const [dismissed, setDismissed] = useState<Unreadable[]>();
  return (
    <>
      {failure && (
        <Banner alarming action={<Button onClick={exportAll}>Export all characters</Button>}>
          Changes are not being saved: {CAUSES[failure]}. Export before you close the tab.
        </Banner>
      )}
      {unreadable.length > 0 && unreadable !== dismissed && (
        <Banner alarming onDismiss={() => setDismissed(unreadable)}>
          <UnreadableRecords records={unreadable} />
        </Banner>
      )}
      {problem && (
        <Banner alarming onDismiss={() => reportProblem(undefined)}>
          {problem}
        </Banner>
      )}
    </>
  );
}
