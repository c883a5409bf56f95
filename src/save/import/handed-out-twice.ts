import type { Draw, LogEntry } from '../../play/log/entry';
import { hasSeen, mainMarksOf } from '../../play/merge/marks';
import type { AnyRecord } from '../records/kinds';
import type { LocalRecords, Placed } from './placing';
import { askingApartFrom } from './update';

/** What an arriving log has handed out while this browser handed out the same, so that the surplus will be taken back. */
export function drawsToSettle(
  log: readonly LogEntry[],
  all: readonly Placed<AnyRecord>[],
  local: LocalRecords,
): Draw[] {
  const sources = new Map(all.map((each) => [each.before?.id, each]));
  return log.flatMap((entry) => {
    const drawn = entry.kind === 'event' && !entry.undone ? entry.drawn : undefined;
    const { before, overdrawn = [] } = (drawn && sources.get(drawn.from)) ?? {};
    const left = drawn?.changes[drawn.from];
    if (!drawn || !before || !left) return [];
    const { gave = {} } = mainMarksOf(local.marksOf(before));
    const isApart = !hasSeen(gave, left) && Object.entries(gave).some((own) => !hasSeen(drawn.knew, own));
    return isApart ? drawn.draws.filter(({ lot, isOffFoe }) => isOffFoe ?? overdrawn.includes(lot)) : [];
  });
}

/** A record's place in an import, with no question about the counts that these draws went into. */
export function withoutQuestionsOn<T extends AnyRecord>(draws: readonly Draw[], placed: Placed<T>): Placed<T> {
  const { conflict } = placed;
  const counts = draws.flatMap(({ to, into }) => (to === conflict?.existing.id ? into : []));
  if (!conflict || counts.length === 0) return placed;
  const update = { ...conflict.update, ...askingApartFrom(counts, conflict.update) };
  return { ...placed, conflict: { ...conflict, update } };
}
