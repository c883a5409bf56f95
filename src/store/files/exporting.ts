import { dayOf } from '../../play/log/calendar';
import { inOrder, isNewer, type LogEntry } from '../../play/log/entry';
import { ROLES } from '../../rules/character/character';
import { counted, listed } from '../../rules/text';
import { download } from '../../save/export/download';
import { exportFiles, fileStem, type Contents } from '../../save/export/files';
import { allOf, byKind, KINDS, RECORD_KINDS, type AnyRecord, type RecordLists } from '../../save/records/kinds';
import { withoutHeroes, withoutParty, withoutRecords } from '../../save/records/references';
import { toast } from '../screen/notices';
import type { Store } from '../store';
import { outOfTrash, sortedByName } from '../records/listing';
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

/** What refers to a record that is not in the file is made to do without it. */
function standingAlone(
  { repository }: Store,
  { characters, parties, encounters, versions, log }: Required<Contents>,
): Contents {
  const included = new Set([...characters, ...parties].map(({ id }) => id));
  const isGone = (id: string): boolean => !included.has(id);
  return {
    characters,
    parties: parties.map((each) => withoutHeroes(each, isGone)),
    encounters: encounters.map((each) => withoutRecords(each, isGone, repository.characters.records)),
    versions,
    log: log.map((each) =>
      withoutParty(each, (id) => isGone(id) && (id === each.party || repository.parties.records.has(id))),
    ),
  };
}

async function exportAs(store: Store, stem: string, lists: RecordLists, at?: number): Promise<void> {
  const records = allOf(lists);
  const { log, versions } = await historyOf(
    store,
    records.map(({ id }) => id),
  );
  const files = exportFiles(standingAlone(store, { ...lists, versions, log }));
  files.forEach((file, part) => download(`${stem}${files.length > 1 ? `-part-${part + 1}` : ''}.json`, file));
  markBackedUp(store, records, at);
  toast(store, `Exported ${describeLists(lists)} in ${counted(files.length, 'file')}.`);
}

const describeLists = (lists: RecordLists): string =>
  listed(
    KINDS.flatMap((kind) => (lists[kind].length > 0 ? counted(lists[kind].length, RECORD_KINDS[kind].noun, kind) : [])),
  );

/** A party takes its heroes along, and an encounter its heroes and its foes' templates. */
export function exportOne(store: Store, record: AnyRecord): Promise<void> {
  const cast = new Set(
    'heroes' in record
      ? record.heroes
      : 'combatants' in record
        ? record.combatants.map(({ character }) => character)
        : [],
  );
  const characters = outOfTrash(store.repository.characters.records).filter(({ id }) => cast.has(id));
  return exportAs(store, `${fileStem(record.name)}.exterminis`, byKind([...characters, record]));
}

/** Heroes come first, since an import shows the first character in the file. */
export async function exportAll(store: Store): Promise<void> {
  const { repository, world } = store;
  repository.pullAll();
  const characters = sortedByName(outOfTrash(repository.characters.records)).sort(
    (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
  );
  const parties = sortedByName(outOfTrash(repository.parties.records));
  const encounters = sortedByName(outOfTrash(repository.encounters.records));
  if (characters.length + parties.length + encounters.length === 0)
    return toast(store, 'There are no characters to export.');
  return exportAs(
    store,
    `exterminis-characters-${dayOf(world.now())}`,
    { characters, parties, encounters },
    world.now(),
  );
}
