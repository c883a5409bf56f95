import { digestOf } from '../../save/records/digest';
import type { Encounter } from '../../play/encounter/encounter';
import type { LogEntry } from '../../play/log/entry';
import { pictureOf } from '../../play/log/messages';
import type { Handout } from '../../play/party/handout';
import type { Party } from '../../play/party/party';
import { withoutEntry } from '../../rules/character/character';
import type { Store } from '../store';
import { publish, readLog } from '../sync/saved';
import { editEncounter } from './edits';
import { editParty } from './parties';

export type HandoutHolder = Encounter | Party;

const digests = new WeakMap<LogEntry, string>();

function digestOfPicture(entry: LogEntry): string | undefined {
  const picture = pictureOf(entry);
  if (picture && !digests.has(entry)) digests.set(entry, digestOf(picture));
  return digests.get(entry);
}

/** A prepared handout's picture, from the whole log of the record that holds it. */
export function preparedPicture(entries: readonly LogEntry[], { picture }: Handout): string | undefined {
  const entry = picture ? entries.find((each) => digestOfPicture(each) === picture) : undefined;
  return entry && pictureOf(entry);
}

/** Keeps a picture in an entry that tells of nothing, and is in no log but the holder's. */
function keepPicture({ repository, chance }: Store, holderId: string, picture: string): void {
  if (repository.logCache.of(holderId).entries.some((each) => pictureOf(each) === picture)) return;
  const silent = { kind: 'event' as const, deed: { type: 'turn' as const }, targets: [], consequences: [] };
  repository.putEntries([
    { ...chance.stamp(), ...silent, who: [holderId], secret: true, message: { text: '', picture } },
  ]);
}

function editHandouts(store: Store, holder: HandoutHolder, label: string, change: (all: Handout[]) => Handout[]): void {
  const edit = <T extends HandoutHolder>(each: T): T => ({ ...each, handouts: change(each.handouts) });
  if ('heroes' in holder) editParty(store, holder.id, label, edit);
  else editEncounter(store, holder.id, label, edit);
}

/** Adds a handout to a party or an encounter, or replaces the one with its id. Here `picture` is the picture itself. */
export function prepareHandout(store: Store, holder: HandoutHolder, { picture, ...rest }: Handout): void {
  if (picture) keepPicture(store, holder.id, picture);
  const handout = { ...rest, picture: picture && digestOf(picture) };
  editHandouts(store, holder, 'prepare a handout', (all) =>
    all.some(({ id }) => id === handout.id)
      ? all.map((each) => (each.id === handout.id ? handout : each))
      : [...all, handout],
  );
}

export const removeHandout = (store: Store, holder: HandoutHolder, id: string): void =>
  editHandouts(store, holder, 'remove a handout', (all) => withoutEntry(all, id));

/** Gives the copy of a party or an encounter the pictures of its handouts. */
export async function copyPictures(store: Store, from: HandoutHolder, copyId: string): Promise<void> {
  if (from.handouts.every(({ picture }) => !picture)) return;
  await readLog(store, from.id, Infinity);
  for (const handout of from.handouts) {
    const picture = preparedPicture(store.repository.logCache.of(from.id).entries, handout);
    if (picture) keepPicture(store, copyId, picture);
  }
  publish(store);
}
