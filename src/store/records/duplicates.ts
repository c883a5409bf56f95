import { dayOf } from '../../play/log/calendar';
import { nameOf, type Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import type { EarlierVersion } from '../../save/records/envelope';
import { kindOf, type AnyRecord } from '../../save/records/kinds';
import { toast } from '../screen/notices';
import { closeDialog, settleRoute } from '../screen/screen';
import type { Store } from '../store';
import { flush } from '../sync/saved';
import { edit } from './edits';
import { creationOf, takeStep } from './history';
import { addRecords, freeName, isCharacter, minted, mintedExample } from './roster';

/** Stores a copy of a character under a free name, and opens it. */
export function addDuplicate(store: Store, model: Character, label: string): void {
  const copy = mintedExample(store, { ...model, example: false, inTrash: false });
  const step = addRecords(store, label, [copy]);
  settleRoute(store, { characterId: copy.id });
  toast(store, `Made a copy: ${nameOf(copy)}`, step);
}

export function duplicate(store: Store, record: AnyRecord): void {
  const label = `duplicate ${nameOf(record)}`;
  if (isCharacter(record)) return addDuplicate(store, store.repository.characters.latest(record.id) ?? record, label);
  const kind = kindOf(record);
  const copy = minted(store, { ...record, name: freeName(store.repository[kind].records, record.name) });
  const step = takeStep(store, { label, [kind]: [creationOf(copy)] });
  settleRoute(store, kind === 'parties' ? { partyId: copy.id } : { encounterId: copy.id });
  toast(store, `Made a copy: ${nameOf(copy)}`, step);
}

/** Puts a character back as they once stood. The journal is not part of that, and stays. */
export function restoreVersion(store: Store, { character, at }: EarlierVersion): void {
  const step = edit(
    store,
    character.id,
    `restore ${nameOf(character)} of ${dayOf(at)}`,
    (now) => {
      store.repository.keepVersion(now, 'restore');
      return { ...character, journal: now.journal, inTrash: false };
    },
    { isSilent: true },
  );
  closeDialog(store);
  toast(store, `${nameOf(character)} is back as on ${dayOf(at)}.`, step);
}

/** Newest first. */
export async function earlierVersionsOf(store: Store, id: string): Promise<Result<EarlierVersion[]>> {
  await flush(store);
  return store.repository.database.versionsOf(id).then(
    (versions) => ok(versions.reverse()),
    () => refuse('Earlier versions are kept in IndexedDB, which this browser blocks for this page.'),
  );
}
