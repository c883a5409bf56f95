import type { Written } from '../../play/commands/command';
import { tagOf } from '../../play/lineage';
import type { Drawn, LogEntry } from '../../play/log/entry';
import type { Change } from '../../play/merge/change';
import { latestOf, mainMarksOf, seenIn, type ChangeId } from '../../play/merge/marks';
import { giftIdOf } from '../../play/party/gifts';
import type { AnyRecord } from '../../save/records/kinds';
import type { Store } from '../store';

// A command knows nothing of marks, so its hand-outs are tied to them here, just before its changes are made.

type Records = Pick<Store, 'repository'>;

function withChangesNamed({ repository }: Records, drawn: Drawn, who: readonly string[] = []): Drawn {
  const others = drawn.draws.some(({ what }) => what === 'gear') ? who : [];
  const changes = [drawn.from, ...drawn.draws.map(({ to }) => to), ...others].flatMap((id): [string, ChangeId][] => {
    const marks = repository.marked(id)?.marks;
    return marks ? [[id, [repository.writerIds.of(id), latestOf(seenIn(marks))[1] + 1]]] : [];
  });
  const { gave = {} } = mainMarksOf(repository.marked(drawn.from)?.marks ?? {});
  return { ...drawn, changes: Object.fromEntries(changes), knew: gave };
}

/** What a command has logged, with its hand-outs tied to the records' marks. */
export function withDrawsMarked(store: Records, written: Written): Written {
  const { entry, undoneAs } = written;
  if (entry.kind !== 'event' || !entry.drawn) return written;
  const drawn = withChangesNamed(store, entry.drawn, entry.who);
  return { entry: { ...entry, drawn }, undoneAs: undoneAs && ({ ...undoneAs, drawn } as LogEntry) };
}

/** What a taker hands back when a hand-out is undone. */
function reversalBy(store: Records, taker: string, drawn: Drawn): Drawn[] {
  const draws = drawn.draws.flatMap(({ lot, into, to, what, name, count, isOffFoe }, at) => {
    const back = { lot: into, into: isOffFoe ? '' : lot, to: drawn.from, undoes: giftIdOf(drawn, at) };
    return to === taker && what !== 'gear' ? [{ ...back, what, name, count, had: count }] : [];
  });
  if (draws.length === 0) return [];
  const reversal = withChangesNamed(store, { id: '', from: taker, draws, changes: {}, knew: {} });
  return [{ ...reversal, id: tagOf(`${drawn.id} ${reversal.changes[taker]}`) }];
}

/** An entry that these changes undo or redo, with its hand-outs tied to the marks anew. */
export function withDrawsReplayed(store: Records, entry: LogEntry, changes: readonly Change<AnyRecord>[]): LogEntry {
  const logged = store.repository.logCache.log.get(entry.id) ?? entry;
  if (entry.kind !== 'event' || logged.kind !== 'event' || !logged.drawn) return entry;
  const { drawn } = logged;
  // A redo hands out what was picked at first, whatever this device has learnt since.
  if (!entry.undone) return { ...entry, drawn: { ...withChangesNamed(store, drawn, entry.who), knew: drawn.knew } };
  return {
    ...entry,
    drawn: { ...drawn, reversals: changes.flatMap(({ after }) => reversalBy(store, after.id, drawn)) },
  };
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
