import type { Written } from '../../play/commands/command';
import type { Drawn, LogEntry } from '../../play/log/entry';
import { keyOfLine } from '../../play/merge/cells';
import type { Change } from '../../play/merge/change';
import { latestOf, mainMarksOf, seenIn, type ChangeId } from '../../play/merge/marks';
import type { Item } from '../../rules/character/character';
import type { AnyRecord } from '../../save/records/kinds';
import type { Store } from '../store';

// A command knows nothing of marks, so its hand-outs are tied to them here, just before its changes are made.

type Records = Pick<Store, 'repository'>;

function withChangesNamed({ repository }: Records, drawn: Drawn): Drawn {
  const changes = [drawn.from, ...drawn.draws.map(({ to }) => to)].flatMap((id): [string, ChangeId][] => {
    const marks = repository.marked(id)?.marks;
    return marks ? [[id, [repository.writerIds.of(id), latestOf(seenIn(marks))[1] + 1]]] : [];
  });
  const source = repository.marked(drawn.from);
  const { gave = {}, counts } = mainMarksOf(source?.marks ?? {});
  const isOnFoe = (lot: string): boolean => !lot.startsWith('items/');
  const draws = drawn.draws.map((each) =>
    each.what === 'item' && !isOnFoe(each.lot) ? { totals: counts[each.lot]?.totals ?? {}, ...each } : each,
  );
  return { ...drawn, draws, changes: Object.fromEntries(changes), knew: gave };
}

/** What a command has logged, with its hand-outs tied to the records' marks. */
export function withDrawsMarked(store: Records, written: Written): Written {
  const { entry, undoneAs } = written;
  if (entry.kind !== 'event' || !entry.drawn) return written;
  const drawn = withChangesNamed(store, entry.drawn);
  return { entry: { ...entry, drawn }, undoneAs: undoneAs && ({ ...undoneAs, drawn } as LogEntry) };
}

function lineIn(record: AnyRecord, key: string): Item | undefined {
  const items = 'role' in record ? record.items : 'stash' in record ? record.stash.items : [];
  return items.find(({ id }) => keyOfLine(id) === key);
}

/** What a taker hands back by this change, which undoes a hand-out. */
function reversalBy({ repository }: Records, { after }: Change<AnyRecord>, { id, from, draws }: Drawn): Drawn {
  const back = draws.flatMap(({ lot, into, to, what, name, count }) => {
    const had = lineIn(repository.find(after.id) ?? after, into)?.count ?? count;
    const isLast = what === 'item' && had <= count && !lineIn(after, into);
    return to === after.id ? [{ lot: into, into: lot, to: from, what, name, count, had, isLast }] : [];
  });
  return { id: `${id} undone`, from: after.id, draws: back, changes: {}, knew: {} };
}

/** An entry that these changes undo or redo, with its hand-outs tied to the marks anew. */
export function withDrawsReplayed(store: Records, entry: LogEntry, changes: readonly Change<AnyRecord>[]): LogEntry {
  const logged = store.repository.logCache.log.get(entry.id) ?? entry;
  if (entry.kind !== 'event' || logged.kind !== 'event' || !logged.drawn) return entry;
  const { drawn } = logged;
  if (!entry.undone) return { ...entry, drawn: withChangesNamed(store, drawn) };
  const reversals = changes.map((each) => reversalBy(store, each, drawn)).filter(({ draws }) => draws.length > 0);
  return { ...entry, drawn: { ...drawn, reversals: reversals.map((each) => withChangesNamed(store, each)) } };
}

/** The changes, each with the hand-out that these entries make from its record, if there is one. */
export function withHandOuts(changes: readonly Change<AnyRecord>[], entries: readonly LogEntry[]): Change<AnyRecord>[] {
  const made = entries.flatMap((entry) =>
    entry.kind === 'event' && entry.drawn ? (entry.undone ? (entry.drawn.reversals ?? []) : entry.drawn) : [],
  );
  return changes.map((each) => {
    const gave = made.find(({ from }) => from === each.after.id)?.changes[each.after.id];
    return gave ? { ...each, gave } : each;
  });
}
