import type { Encounter } from '../../play/encounter/encounter';
import { withoutCharacters } from '../../play/encounter/lineup';
import { dayOf } from '../../play/log/calendar';
import { inOrder, isNewer, type LogEntry } from '../../play/log/entry';
import { ROLES, type Character } from '../../rules/character/character';
import { counted } from '../../rules/text';
import { download } from '../../save/export/download';
import { exportFiles, fileStem, type Contents } from '../../save/export/files';
import { describeRecords, isCharacter } from '../records/roster';
import { toast } from '../screen/notices';
import type { Store } from '../store';
import { outOfTrash, sortedByName } from '../sync/saved';
import { markBackedUp } from './backup';

/** The logs and earlier versions of some records. Where IndexedDB is out of reach, what this tab holds has to do. */
async function historyOf({ repository }: Store, ids: readonly string[]): Promise<Pick<Contents, 'log' | 'versions'>> {
  await repository.flush();

  const stored = await Promise.all(ids.map((id) => repository.database.entriesOf(id).catch(() => [])));
  const versions = await Promise.all(ids.map((id) => repository.database.versionsOf(id).catch(() => [])));
  const entries = new Map<string, LogEntry>();
  for (const entry of [...stored.flat(), ...ids.flatMap((id) => repository.logCache.of(id).entries)]) {
    if (isNewer(entry, entries.get(entry.id))) entries.set(entry.id, entry);
  }

  return { log: [...entries.values()].sort(inOrder), versions: versions.flat() };
}

async function exportAs(
  store: Store,
  stem: string,
  characters: Character[],
  encounters: Encounter[],
  at?: number,
): Promise<void> {
  const records = [...characters, ...encounters];
  const included = new Set(characters.map(({ id }) => id));
  const whole = encounters.map((each) =>
    withoutCharacters(each, (id) => !included.has(id), store.repository.characters.records),
  );
  const files = exportFiles({
    characters,
    encounters: whole,
    ...(await historyOf(
      store,
      records.map(({ id }) => id),
    )),
  });
  files.forEach((file, part) => download(`${stem}${files.length > 1 ? `-part-${part + 1}` : ''}.json`, file));
  markBackedUp(store, records, at);
  toast(
    store,
    `Exported ${describeRecords(characters.length, encounters.length)} in ${counted(files.length, 'file')}.`,
  );
}

/** An encounter takes its heroes and its foes' templates along. */
export function exportOne(store: Store, record: Character | Encounter): Promise<void> {
  const stem = `${fileStem(record.name)}.exterminis`;
  if (isCharacter(record)) return exportAs(store, stem, [record], []);
  const cast = new Set(record.combatants.map(({ character }) => character));
  return exportAs(
    store,
    stem,
    outOfTrash(store.repository.characters.records).filter(({ id }) => cast.has(id)),
    [record],
  );
}

/** Heroes come first, since an import shows the first character in the file. */
export async function exportAll(store: Store): Promise<void> {
  const { repository, world } = store;
  repository.pullAll();
  const characters = sortedByName(outOfTrash(repository.characters.records)).sort(
    (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
  );
  const encounters = sortedByName(outOfTrash(repository.encounters.records));
  if (characters.length + encounters.length === 0) return toast(store, 'There are no characters to export.');
  return exportAs(store, `exterminis-characters-${dayOf(world.now())}`, characters, encounters, world.now());
}
