import type { LogEntry } from '../../../play/log/entry';
import { merge } from '../../../play/merge/merge';
import { withParagraphsOf } from '../../../play/party/paragraphs';
import type { Character } from '../../../rules/character/character';
import type { HeroState } from '../../../table/channel/hero-sync';
import { write } from '../../records/commit';
import { askToKeepStorage } from '../../screen/notices';
import type { Store } from '../../store';
import { entriesForChange, logArrivals, mergeIntoHero, winnerOf } from '../hero-merge';

// How a player's browser stores what the GM sends. It all reaches storage with the next `publish`.

/**
 * Merges the GM's state, unless both sides changed a field that is not a count, or together overdrew one. The GM's browser
 * merges that, and logs it.
 */
function mergeFromGm(store: Store, own: HeroState, theirs: HeroState): void {
  const winner = winnerOf('mine', own, theirs);
  const merged = merge(own, theirs, winner);
  const isOverdrawn = merged.marked !== merged.joined;
  if (merged.marked !== own && !isOverdrawn && merged.questions.every(({ kind }) => kind === 'count'))
    mergeIntoHero(store, own.record, theirs, winner);
}

/** Stores the GM's state of the hero and the entries that came with it, and gives those that are news. */
export function storeFromGm(
  store: Store,
  heroId: string,
  state: HeroState | undefined,
  entries: LogEntry[],
): LogEntry[] {
  const { characters, logCache } = store.repository;
  const [before, own] = [characters.latest(heroId), characters.marked(heroId)];
  if (!before || !own) return [];
  if (state) mergeFromGm(store, own, state);
  const merged = characters.latest(heroId) ?? before;
  const untold = entries.length > 0 ? [] : entriesForChange(store, before, merged, 'From the GM’s copy');
  const told = [...entries, ...untold.map((entry) => ({ ...entry, relayed: 'own' as const }))];
  const news = told.filter(({ id, undone }) => undone || !logCache.log.get(id));
  const after = withParagraphsOf(merged, entries, (id) => logCache.log.get(id));
  if (after !== merged) write(store, [{ before: merged, after }], []);
  logArrivals(store, told);
  return news;
}

/** Makes the GM's hero one of this browser's. If it has that hero already, the two are merged as on any evening. */
export function storeGivenHero(store: Store, id: string, { record, marks }: HeroState): void {
  const own = store.repository.characters.latest(id);
  const hero: Character = { ...record, id };
  if (!own) store.repository.apply([{ record: hero, edit: (current) => current ?? { record: hero, marks } }]);
  else if (own.inTrash) write(store, [{ before: own, after: { ...own, inTrash: false } }], []);
  askToKeepStorage(store);
}
