import { dayOf } from '../../play/log/calendar';
import { inOrder, isNewer, type LogEntry } from '../../play/log/entry';
import { ROLES } from '../../rules/character/character';
import { counted, listed } from '../../rules/text';
import { download } from '../../save/export/download';
import { exportFiles, fileStem, type Contents } from '../../save/export/files';
import { allOf, byKind, KINDS, RECORD_KINDS, type AnyRecord, type RecordLists } from '../../save/records/kinds';
import { withoutHeroes, withoutParty, withoutRecords } from '../../save/records/references';
import { reportProblem, toast } from '../screen/notices';
import type { Store } from '../store';
import { outOfTrash, sortedByName } from '../records/listing';
import { markBackedUp } from './backup';
import { stampsOf } from './lineage';

interface History extends Pick<Contents, 'log' | 'versions'> {
  /** What could not be read from IndexedDB. Of that, there is only what this tab holds. */
  missing: string[];
}

async function historyOf({ repository }: Store, records: RecordLists): Promise<History> {
  await repository.flush();
  const { database, logCache } = repository;
  const missing = new Set<string>();
  const readAll = async <T>(what: string, ids: string[], read: (id: string) => Promise<T[]>): Promise<T[]> =>
    (await Promise.all(ids.map((id) => read(id).catch(() => (missing.add(what), []))))).flat();

  const [owners, characters] = [allOf(records).map(({ id }) => id), records.characters.map(({ id }) => id)];
  const [stored, versions] = await Promise.all([
    readAll('the log', owners, (id) => database.entriesOf(id)),
    readAll('the earlier versions', characters, (id) => database.versionsOf(id)),
  ]);
  const entries = new Map<string, LogEntry>();
  for (const entry of [...stored, ...owners.flatMap((id) => logCache.of(id).entries)]) {
    if (isNewer(entry, entries.get(entry.id))) entries.set(entry.id, entry);
  }
  return {
    log: [...entries.values()].sort(inOrder),
    versions: [
      ...versions,
      ...repository.unstoredVersions.filter(({ character }) => characters.includes(character.id)),
    ],
    missing: [...missing],
  };
}

/** What refers to a record that is not in the file is made to do without it. */
function standingAlone(
  { repository }: Store,
  { characters, parties, encounters, versions, log }: Contents & RecordLists,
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
  const { missing, ...history } = await historyOf(store, lists);
  const contents = standingAlone(store, { ...lists, ...history });
  const files = exportFiles({ ...contents, lineage: stampsOf(store, lists.characters) });
  files.forEach((file, part) => download(`${stem}${files.length > 1 ? `-part-${part + 1}` : ''}.json`, file));
  if (missing.length > 0)
    return reportProblem(
      store,
      `This export is not a full backup: ${listed(missing)} could not be read from the browser’s database. It has ${describeLists(lists)}, and what this tab holds of the log.`,
    );

  // A file of everything leaves out only the trash. Any other may have had to do without a record's party.
  const written = new Set(allOf(contents));
  markBackedUp(
    store,
    allOf(lists).filter((each) => at !== undefined || written.has(each)),
    at,
  );
  // A browser does not say whether it saved a download.
  toast(
    store,
    `Exported ${describeLists(lists)}. Check that your downloads have ${files.length > 1 ? `all ${files.length} files` : 'the file'}.`,
  );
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
