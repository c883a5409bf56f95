import { dayOf } from '../../play/log/calendar';
import { consequenceOf } from '../../play/log/consequence';
import { participantOf, type LogEntry } from '../../play/log/entry';
import { nameOf } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import type { EarlierVersion } from '../../save/records/envelope';
import { toast } from '../screen/notices';
import { closeDialog } from '../screen/screen';
import type { Store } from '../store';
import { flush } from '../sync/saved';
import { changeOf } from './edits';
import { takeStep } from './history';

/** Puts a character back as they once stood, and says so in their log. The journal is not part of that, and stays. */
export function restoreVersion(store: Store, { character, at }: EarlierVersion): void {
  const day = dayOf(at);
  const changed = changeOf(store.repository.characters, character.id, ({ journal }) => ({
    ...character,
    journal,
    inTrash: false,
  }));
  closeDialog(store);
  if (!changed) return toast(store, `${nameOf(character)} is already as on ${day}.`);
  const consequence = consequenceOf(changed.before, changed.after);
  const entry: LogEntry = {
    ...store.chance.stamp(),
    kind: 'event',
    who: [character.id],
    actor: participantOf(character),
    targets: [],
    deed: { type: 'restore', name: day },
    consequences: consequence ? [consequence] : [],
  };
  store.repository.keepVersion(changed.before, 'restore');
  const step = takeStep(store, {
    label: `restore ${nameOf(character)} of ${day}`,
    characters: [changed],
    entries: [{ before: { ...entry, undone: true }, after: entry }],
  });
  toast(store, `${nameOf(character)} is back as on ${day}.`, step);
}

/** Newest first. */
export async function earlierVersionsOf(store: Store, id: string): Promise<Result<EarlierVersion[]>> {
  await flush(store);
  return store.repository.database.versionsOf(id).then(
    (versions) => ok(versions.reverse()),
    () => refuse('Earlier versions are kept in IndexedDB, which this browser blocks for this page.'),
  );
}
