import type { LogEntry } from '../../play/log/entry';
import type { Change } from '../../play/merge/change';
import type { Marks } from '../../play/merge/marks';
import type { AnyRecord } from '../../save/records/kinds';
import type { Step } from '../state/history';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { afters, changesIn, remember, type NewStep } from './history';

/** Entries that this browser makes for a seated hero are for that table's GM too. */
function withTableNoted({ table }: Pick<Store, 'table'>, entry: LogEntry): LogEntry {
  const { heroId = '', tableId } = table.getState().seat ?? {};
  return tableId && entry.who.includes(heroId) && !entry.relayed ? { ...entry, table: tableId } : entry;
}

/** Changes records and the log together, with nothing to undo. They reach storage and the page with the next `publish`. */
export function write(
  store: Store,
  changes: readonly Change<AnyRecord>[],
  entries: readonly LogEntry[],
  once?: string,
): void {
  store.repository.commit(changes, once);
  store.repository.putEntries(entries.map((entry) => withTableNoted(store, entry)));
}

/** The one way for a control to change records: makes a step, saves it, shows it and keeps it to be undone. */
export function commit(store: Store, given: NewStep): Step {
  write(store, changesIn(given), afters(given.entries ?? []));
  const step = remember(store, given);
  publish(store);
  return step;
}

/** Restores a record with its old marks. This browser then takes a new writer id, since its counter may be past those marks. */
export function putBack({ repository }: Pick<Store, 'repository'>, record: AnyRecord, marks: Marks): void {
  repository.writerIds.giveUp(record.id);
  repository.apply([{ record, edit: () => ({ record, marks }) }]);
}
