import { Check, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { isBackedUp, useBackups } from '../../store/backup';
import { useCharacters } from '../../store/characters';
import { exportAll } from '../../store/exporting';
import { momentOf } from '../../save/dates';

export const describeBackup = (at: number | undefined): string =>
  at === undefined ? 'No backup yet' : `Last backup ${momentOf(at)}`;

export function SaveState(): ReactElement {
  const failure = useCharacters((state) => state.failure);
  const backups = useBackups();
  const needsBackup = useCharacters(({ characters }) =>
    [...characters.values()].some((each) => !each.inTrash && !isBackedUp(each, backups)),
  );
  const last = describeBackup(backups.at);

  return (
    <div className="caption flex shrink-0 items-center gap-2 whitespace-nowrap">
      <p className={`flex items-center gap-1 ${failure ? 'font-semibold text-bad' : ''}`}>
        {failure ? <TriangleAlert /> : <Check />}
        {failure ? 'Not saved' : 'Saved'}
      </p>
      {needsBackup ? (
        <button
          type="button"
          title={`${last}. Browsers sometimes clear their storage, and no file holds your latest work. Click to export every character.`}
          className="h-8 underline decoration-accent underline-offset-4 hover:text-ink"
          onClick={exportAll}
        >
          Back up
        </button>
      ) : (
        backups.at !== undefined && <p className="max-lg:hidden">· {last}</p>
      )}
    </div>
  );
}
