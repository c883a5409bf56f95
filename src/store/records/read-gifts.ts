import { isNewer, type LogEntry } from '../../play/log/entry';
import { mainMarksOf, type Marks, type Shortfall } from '../../play/merge/marks';
import { giftsFrom, type Gift } from '../../play/party/gifts';
import { overdrawnLots } from '../../play/party/foes-looted-twice';
import type { Store } from '../store';

/** All that has been handed out of some records, by their ids. */
export type Gifts = ReadonlyMap<string, readonly Gift[]>;

export const openShortfalls = (marks: Marks = {}): [string, Shortfall][] =>
  Object.entries(mainMarksOf(marks).shortfalls ?? {}).filter(([, { isSettled }]) => !isSettled);

/** Reads what has ever been handed out of a record. The entries in memory are newer than those that are stored. */
async function readGiftsFrom({ repository }: Store, id: string, arriving: readonly LogEntry[]): Promise<Gift[]> {
  const stored = repository.logCache.of(id).isWhole ? [] : await repository.database.entriesOf(id).catch(() => []);
  const entries = new Map<string, LogEntry>();
  for (const entry of [...stored, ...repository.logCache.of(id).entries, ...arriving])
    if (entry.kind === 'event' && entry.drawn && isNewer(entry, entries.get(entry.id))) entries.set(entry.id, entry);
  return giftsFrom(id, [...entries.values()]);
}

/**
 * Reads the gifts of each of these records that may be overdrawn, since it has an open shortfall or is an encounter that
 * the arriving log has drawn on. If it is, the gifts of its takers are read too.
 */
export async function readGifts(store: Store, ids: readonly string[], arriving: readonly LogEntry[]): Promise<Gifts> {
  const drawn = arriving.flatMap((entry) => (entry.kind === 'event' && entry.drawn) || []);
  const drawnOn = new Set(drawn.map(({ from }) => from).filter((id) => store.repository.encounters.records.has(id)));
  const giversTo = (id: string): number =>
    Object.keys(mainMarksOf(store.repository.marked(id)?.marks ?? {}).gave ?? {}).length;
  const isOpen = (id: string): boolean => openShortfalls(store.repository.marked(id)?.marks).length > 0;
  const wanted = new Set(ids.filter((id) => isOpen(id) || (drawnOn.has(id) && giversTo(id) > 1)));
  const [known, takers] = [new Map<string, Gift[]>(), new Set<string>()];
  for (const id of wanted) {
    const gifts = await readGiftsFrom(store, id, arriving);
    known.set(id, gifts);
    if (isOpen(id) || overdrawnLots(gifts).length > 0) for (const { to } of gifts) takers.add(to);
  }
  for (const id of takers) {
    const gifts = known.get(id) ?? (giversTo(id) > 0 ? await readGiftsFrom(store, id, arriving) : []);
    known.set(id, gifts);
    for (const { to } of gifts) takers.add(to);
  }
  return known;
}
