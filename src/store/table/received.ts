import { dequal } from 'dequal';
import type { LogEntry } from '../../play/log/entry';
import { withParagraphsOf } from '../../play/party/paragraphs';
import type { Character } from '../../rules/character/character';
import { withShared } from '../../table/hero';
import type { Gift } from '../../table/messages';
import { noteShared } from '../files/lineage';
import { askToKeepStorage } from '../screen/notices';
import type { Store } from '../store';
import { accountOf } from './news';

// How a player's browser stores what the GM sends. Both reach storage with the next `publish`.

/** Stores the hero as deliveries have left them, with their entries, and gives those that are news. */
export function storeDelivered(store: Store, hero: Character, entries: LogEntry[]): LogEntry[] {
  const { repository, chance } = store;
  const { log } = repository.logCache;
  const before = repository.characters.latest(hero.id);
  const told = entries.length === 0 && before ? accountOf(store, before, hero) : entries;
  const news = told.filter(({ id, undone }) => undone || !log.get(id));
  // An entry takes its place in this log by when it came, whatever the GM's clock says.
  const placed = told.map((entry) => {
    const { at, order } = log.get(entry.id) ?? chance.stamp();
    return { ...entry, at, order };
  });
  const written = withParagraphsOf(hero, entries, (id) => log.get(id));
  repository.put({ characters: dequal(written, before) ? [] : [written], entries: placed });
  return news;
}

/** Makes the GM's replica a hero of this browser's, unless it has that hero already: Update then merges the two. */
export function storeGift(store: Store, { id, sheet, portrait, stamp }: Gift): void {
  const { repository } = store;
  const own = repository.characters.latest(id);
  if (own?.role === 'hero' && !own.inTrash) return;
  if (own) repository.keepVersion(own, 'replace');
  repository.put({ characters: [{ ...withShared(own ?? sheet, sheet), id, portrait, inTrash: false }] });
  noteShared(store, { ...sheet, id }, stamp);
  askToKeepStorage(store);
}
