import type { Written } from '../../play/commands/command';
import type { Drawn, LogEntry } from '../../play/log/entry';
import { latestOf, mainMarksOf, seenIn, type ChangeId } from '../../play/merge/marks';
import type { Store } from '../store';

/** A command knows nothing of marks, so the changes that its hand-outs are about to make are named here. */
function withChangesNamed({ repository }: Pick<Store, 'repository'>, drawn: Drawn): Drawn {
  const changes = [drawn.from, ...drawn.draws.map(({ to }) => to)].flatMap((id): [string, ChangeId][] => {
    const marks = repository.marked(id)?.marks;
    return marks ? [[id, [repository.writerIds.of(id), latestOf(seenIn(marks))[1] + 1]]] : [];
  });
  const source = repository.marked(drawn.from);
  const { gave = {}, counts } = mainMarksOf(source?.marks ?? {});
  const draws = drawn.draws.map((each) =>
    source && 'role' in source.record && each.what === 'item'
      ? { ...each, totals: counts[each.lot]?.totals ?? {} }
      : each,
  );
  return { ...drawn, draws, changes: Object.fromEntries(changes), knew: gave };
}

/** What a command has logged, with its hand-outs tied to the records' marks. */
export function withDrawsMarked(store: Pick<Store, 'repository'>, written: Written): Written {
  const { entry, undoneAs } = written;
  if (entry.kind !== 'event' || !entry.drawn) return written;
  const drawn = withChangesNamed(store, entry.drawn);
  return { entry: { ...entry, drawn }, undoneAs: undoneAs && ({ ...undoneAs, drawn } as LogEntry) };
}

/** The change by which these entries hand something out of a record, if they do. */
export const handOutFrom = (id: string, entries: readonly LogEntry[]): ChangeId | undefined =>
  entries.flatMap((entry) => (entry.kind === 'event' && entry.drawn?.from === id ? [entry.drawn.changes[id]] : []))[0];
