import type { Encounter } from '../../play/encounter/encounter';
import type { LogEntry, Participant } from '../../play/log/entry';
import type { Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import { folded, namer, shorten } from '../../rules/text';
import { matchArrivals, replacing, type Arrival } from './arrivals';
import { whoIs, type Bundle } from './bundle';
import type { EarlierVersion } from '../records/envelope';
import { tidyLine } from '../records/limits';
import { buildEncounter, type FindCharacter } from './typed-encounter';

export interface Holdings {
  characters: readonly Character[];
  encounters: readonly Encounter[];
  /** Ids that must not be given out, as that of a record from a newer release. */
  reserved: readonly string[];
}

/** A record as the import leaves it, and the saved one whose place it takes. */
export interface Placed<T extends Character | Encounter> {
  arrival: Arrival<T>;
  /** Names the arrival among all of an import's. */
  key: string;
  before: T | undefined;
  after: T;
}

export interface ImportPlan {
  characters: Placed<Character>[];
  encounters: Placed<Encounter>[];
  log: LogEntry[];
  versions: EarlierVersion[];
}

interface Placing {
  replaces(key: string): boolean;
  newId(): string;
  reserved: readonly string[];
}

function place<T extends Character | Encounter>(
  noun: string,
  incoming: readonly T[],
  saved: readonly T[],
  { replaces, newId, reserved }: Placing,
): Placed<T>[] {
  const takenIds = new Set([...saved.map(({ id }) => id), ...reserved, '']);
  const freeName = namer(saved.flatMap(({ name, inTrash }) => (inTrash ? [] : [name])));
  return matchArrivals(incoming, saved).map((arrival, at) => {
    const { record, twin, differs, kept } = arrival;
    const common = { arrival, key: `${noun} ${at}` };
    if (twin && !differs) return { ...common, before: twin, after: twin.inTrash ? { ...twin, inTrash: false } : twin };
    if (twin && replaces(common.key)) return { ...common, before: twin, after: replacing(twin, record) };
    if (kept) return { ...common, before: kept, after: kept };
    const id = takenIds.has(record.id) ? newId() : record.id;
    takenIds.add(id);
    const name = twin ? freeName(record.name) : record.name;
    return { ...common, before: undefined, after: { ...record, id, name: tidyLine(name).ok ? name : record.name } };
  });
}

/** Looks in the file before the saved characters, and for an id before a name. */
function finder(placed: Placed<Character>[], saved: readonly Character[]): FindCharacter {
  const sources = [
    placed.map(({ arrival, after }) => [arrival.record, after] as const),
    saved.filter(({ inTrash }) => !inTrash).map((each) => [each, each] as const),
  ].map((pairs) => ({ pairs, byId: new Map(pairs.toReversed().map(([{ id }, character]) => [id, character])) }));
  return (idOrName) => {
    for (const { pairs, byId } of sources) {
      const withId = byId.get(idOrName);
      const [first, ...more] = withId
        ? [withId]
        : pairs.flatMap(([{ name }, character]) => (folded(name) === folded(idOrName) ? [character] : []));
      if (more.length > 0) return refuse(`Several characters are called “${shorten(idOrName)}”. Give the id of one.`);
      if (first) return ok(first);
    }
    return refuse(`No character here or in the file is called “${shorten(idOrName)}”.`);
  };
}

/** A record that arrives under another id gets a history of its own, with ids that a second import gives again. */
function rehome(log: readonly LogEntry[], moved: ReadonlyMap<string, string>): LogEntry[] {
  if (moved.size === 0) return [...log];
  const party = (each: Participant): Participant => ({ ...each, id: moved.get(each.id) ?? each.id });
  return log.flatMap((entry): LogEntry[] => {
    const staying = entry.who.filter((id) => !moved.has(id));
    const copies = entry.who
      .flatMap((id) => moved.get(id) ?? [])
      .map((owner): LogEntry => {
        const own = {
          id: `${owner} ${entry.id}`,
          who: [owner],
          targets: entry.targets.map(party),
          ...(entry.cause && { cause: `${owner} ${entry.cause}` }),
        };
        return entry.kind === 'roll'
          ? { ...entry, ...own, actor: party(entry.actor), closed: entry.closed ?? '' }
          : {
              ...entry,
              ...own,
              ...(entry.actor && { actor: party(entry.actor) }),
              consequences: entry.consequences.map((each) => ({ ...each, party: party(each.party) })),
            };
      });
    return [...(staying.length > 0 ? [{ ...entry, who: staying }] : []), ...copies];
  });
}

/** Works out all that an import would do. One that differs from its twin is kept beside it unless `replaces` says so. */
export function planImport(
  bundle: Bundle,
  holdings: Holdings,
  replaces: (key: string) => boolean,
  newId: () => string,
): Result<ImportPlan> {
  const placing = { replaces, newId, reserved: holdings.reserved };
  const characters = place('character', bundle.characters, holdings.characters, placing);
  const find = finder(characters, holdings.characters);
  const built: Encounter[] = [];
  for (const [at, typedEncounter] of bundle.encounters.entries()) {
    const encounter = buildEncounter(typedEncounter, find);
    if (!encounter.ok) return refuse(`${whoIs('encounter', typedEncounter, at)}: ${encounter.message}`);
    built.push(encounter.value);
  }
  const encounters = place('encounter', built, holdings.encounters, placing);

  const all = [...characters, ...encounters];
  const stayed = new Set(all.flatMap(({ arrival, after }) => (arrival.record.id === after.id ? [after.id] : [])));
  const moved = new Map(
    all.flatMap(({ arrival: { record }, after }) =>
      record.id && !stayed.has(record.id) ? [[record.id, after.id] as const] : [],
    ),
  );
  const owners = new Set(
    [...all.map(({ after }) => after), ...holdings.characters, ...holdings.encounters].map(({ id }) => id),
  );
  const log = rehome(bundle.log, moved).filter(({ who }) => who.some((id) => owners.has(id)));
  const versions = bundle.versions
    .map((version) => ({
      ...version,
      character: { ...version.character, id: moved.get(version.character.id) ?? version.character.id },
    }))
    .filter(({ character }) => owners.has(character.id));
  return ok({ characters, encounters, log, versions });
}
