import { isNewer, type LogEntry } from '../../play/log/entry';
import { mainMarksOf, type Marks, type PartMarks, type Shortfall } from '../../play/merge/marks';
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
 * Reads the gifts of each of these records that has an open shortfall. So it does for one that has had a shortfall, or an
 * encounter that two devices have looted, if the arriving log has drawn on it or `hasNotes` says that a merge has brought
 * word of what was taken back. Where there is something to settle, the gifts of the takers are read too.
 */
export async function readGifts(
  store: Store,
  ids: readonly string[],
  arriving: readonly LogEntry[],
  hasNotes: boolean,
): Promise<Gifts> {
  const { repository } = store;
  const drawnOn = new Set(arriving.flatMap((entry) => (entry.kind === 'event' && entry.drawn?.from) || []));
  const marksOf = (id: string): PartMarks => mainMarksOf(repository.marked(id)?.marks ?? {});
  const giversTo = (id: string): number => Object.keys(marksOf(id).gave ?? {}).length;
  const isOpen = (id: string): boolean => openShortfalls(repository.marked(id)?.marks).length > 0;
  const mayBeDoubled = (id: string): boolean =>
    !!marksOf(id).shortfalls || (repository.encounters.records.has(id) && giversTo(id) > 1);
  const wanted = ids.filter((id) => isOpen(id) || ((hasNotes || drawnOn.has(id)) && mayBeDoubled(id)));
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
