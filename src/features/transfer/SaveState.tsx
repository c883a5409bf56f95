import { Check, TriangleAlert } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { momentOf } from '../../play/log/calendar';
import { KINDS, type AnyRecord } from '../../save/records/kinds';
import { useBackups, useNotices, useSaved, useStore } from '../../store/context';
import { isBackedUp } from '../../store/files/backup';
import type { Backups } from '../../store/state/backups';
import type { SavedState } from '../../store/state/saved';
import type { Store } from '../../store/store';
import { hasUnsavedWork } from '../../store/sync/saved';
import { backUp } from '../common/back-up';

export const describeBackup = (at: number | undefined, now: number): string =>
  at === undefined ? 'No backup yet' : `Last backup ${momentOf(at, now)}`;

function lacksBackup(store: Store, records: Iterable<AnyRecord>, backups: Backups): boolean {
  for (const record of records) if (!record.inTrash && !isBackedUp(store, record, backups)) return true;
  return false;
}

function warningOf(state: SavedState): string | undefined {
  if (hasUnsavedWork(state)) return 'Not saved';
  return state.databaseFailure && 'Log not saved';
}

export const SaveState = memo(function SaveState(): ReactElement {
  const store = useStore();
  const warning = useSaved(warningOf);
  const backups = useBackups((state) => state);
  const needsBackup = useSaved((state) => KINDS.some((kind) => lacksBackup(store, state[kind].values(), backups)));
  const last = describeBackup(backups.at, store.world.now());
  const disk = useNotices((state) => state.disk);

  return (
    <div className="caption flex shrink-0 items-center gap-2 whitespace-nowrap">
      <p className={`flex items-center gap-1 ${warning ? 'font-semibold text-bad' : ''}`}>
        {warning ? <TriangleAlert /> : <Check />}
        {warning ?? 'Saved'}
      </p>
      {disk?.failure && (
        <p role="status" title={`Cannot write to ${disk.folder}`} className="font-semibold text-bad">
          {`No backup: ${disk.failure}`}
        </p>
      )}
      {disk && !disk.failure ? (
        backups.at !== undefined && <p className="-ml-1" title={`Backups are kept in ${disk.folder}`}>{`· ${last}`}</p>
      ) : needsBackup || disk ? (
        <button
          type="button"
          title={`${last}. Browsers sometimes clear their storage, so keep your latest work in a file. Click to export everything.`}
          className="h-8 underline decoration-accent underline-offset-4 hover:text-ink"
          onClick={() => backUp(store)}
        >
          Back up
        </button>
      ) : (
        backups.at !== undefined && (
          <>
            <p className="-ml-1 max-lg:hidden">{`· ${last}`}</p>
            <button
              type="button"
              title="The browser does not say whether it saved the file. If your downloads lack it, click to export again."
              className="h-8 underline underline-offset-4"
              onClick={() => backUp(store)}
            >
              Export again
            </button>
          </>
        )
      )}
    </div>
  );
});
