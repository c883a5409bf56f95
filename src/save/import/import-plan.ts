import type { Encounter } from '../../play/encounter/encounter';
import type { Drawn, LogEntry, Participant } from '../../play/log/entry';
import type { Party } from '../../play/party/party';
import type { Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import { allOf, type AnyRecord, type Kind } from '../records/kinds';
import { withOldSecretsMarked } from '../records/old-secrets';
import { recordIn, versionOf, type EarlierVersion } from '../records/versions';
import { whoIs, type Bundle } from './bundle';
import { quote } from './fields';
import { finder } from './finder';
import { marksOnArrival, writerOfFile } from './hand-edits';
import { drawsToSettle, withoutQuestionsOn } from './handed-out-twice';
import { place, type Decisions, type LocalRecords, type Placed } from './placing';
import { areEditedApart, withEachOnce } from './combine-bundles';
import { buildEncounter } from './typed-encounter';
import { buildParty } from './typed-party';
import type { Arriving } from './update';

export interface ImportPlan {
  characters: Placed<Character>[];
  parties: Placed<Party>[];
  encounters: Placed<Encounter>[];
  log: LogEntry[];
  versions: EarlierVersion[];
}

/**
 * Decides Update for every conflict. Questions are worked out with this, so that an encounter refers to the saved
 * heroes.
 */
export const UPDATE_ALL: Decisions = { get: () => ({}) };

/** Pairs each record that was built from a bundle with its marks and origin. */
const arrivalsOf = <T extends AnyRecord>(
  { origins }: Bundle,
  local: LocalRecords,
  given: readonly object[],
  built: readonly T[],
): Arriving<T>[] =>
  withEachOnce(
    built.map((record, at) => {
      const { sent, sendings, madeAt, file = 0 } = origins.get(given[at] ?? record) ?? {};
      const marked = sent && marksOnArrival(record, sent, local.unmarkedOf(record.id).edited);
      const typed = !sent && !sendings && given[at] !== record && given[at];
      return { record, ...marked, sendings, madeAt, file, maker: typed ? writerOfFile(typed) : undefined };
    }),
  );

const pairsOf = <T extends AnyRecord>(placed: Placed<T>[]): [T, T][] =>
  placed.map(({ arrival, after }) => [arrival.record, after]);

const byId = <T extends AnyRecord>(records: readonly T[]): Map<string, T> =>
  new Map(records.map((each) => [each.id, each]));

function buildAll<A, B>(noun: string, typed: readonly A[], build: (typed: A) => Result<B>): Result<B[]> {
  const all: B[] = [];
  for (const [at, each] of typed.entries()) {
    const built = build(each);
    if (!built.ok) return refuse(`${whoIs(noun, each, at)}: ${built.message}`);
    all.push(built.value);
  }
  return ok(all);
}

function drawnWith({ from, draws, changes, reversals, ...rest }: Drawn, moved: ReadonlyMap<string, string>): Drawn {
  const idFor = (id: string): string => moved.get(id) ?? id;
  return {
    from: idFor(from),
    draws: draws.map((each) => ({ ...each, to: idFor(each.to) })),
    changes: Object.fromEntries(Object.entries(changes).map(([id, change]) => [idFor(id), change])),
    ...rest,
    ...(reversals && { reversals: reversals.map((each) => drawnWith(each, moved)) }),
  };
}

/**
 * Copies the history of a record that is imported under a new id. A second import gives the entries the same ids again.
 */
function rehome(log: readonly LogEntry[], moved: ReadonlyMap<string, string>): LogEntry[] {
  if (moved.size === 0) return [...log];
  const party = (each: Participant): Participant => ({ ...each, id: moved.get(each.id) ?? each.id });
  return log.flatMap((given): LogEntry[] => {
    const entry = given.kind === 'event' && given.drawn ? { ...given, drawn: drawnWith(given.drawn, moved) } : given;
    const staying = entry.who.filter((id) => !moved.has(id));
    const copies = entry.who
      .flatMap((id) => moved.get(id) ?? [])
      .map((owner): LogEntry => {
        const own = {
          id: `${owner} ${entry.id}`,
          who: [owner],
          targets: entry.targets.map(party),
          ...(entry.encounter && { encounter: moved.get(entry.encounter) ?? entry.encounter }),
          ...(entry.party && { party: moved.get(entry.party) ?? entry.party }),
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

/**
 * Works out all that an import would do. A record that differs from its saved match is kept beside it, unless there is
 * a decision.
 */
export function planImport(
  bundle: Bundle,
  local: LocalRecords,
  decisions: Decisions,
  newId: () => string,
): Result<ImportPlan> {
  const placing = { local, decisions, newId };
  const characters = place(
    'character',
    arrivalsOf(bundle, local, bundle.characters, bundle.characters),
    local.characters,
    placing,
  );
  const find = finder(['character', 'characters'], pairsOf(characters), local.characters);
  const builtParties = buildAll('party', bundle.parties, (each) => buildParty(each, find));
  if (!builtParties.ok) return builtParties;
  const parties = place('party', arrivalsOf(bundle, local, bundle.parties, builtParties.value), local.parties, placing);
  const findParty = finder(['party', 'parties'], pairsOf(parties), local.parties);
  const built = buildAll('encounter', bundle.encounters, (each) => buildEncounter(each, find, findParty));
  if (!built.ok) return built;
  const encounters = place(
    'encounter',
    arrivalsOf(bundle, local, bundle.encounters, built.value),
    local.encounters,
    placing,
  );

  const all = allPlaced({ characters, parties, encounters });
  const edited = all.filter((each) => each.edited);
  const twice = edited.find((one) => edited.some((other) => areEditedApart(one.edited, other.edited)));
  if (twice)
    return refuse(
      `Two of these files are one export of ${quote(twice.arrival.record.name)}, edited by hand in different ways. Import them one at a time, the older first.`,
    );
  const stayed = new Set(all.flatMap(({ arrival, after }) => (arrival.record.id === after.id ? [after.id] : [])));
  const moved = new Map(
    all.flatMap(({ arrival: { record }, after }) =>
      record.id && !stayed.has(record.id) ? [[record.id, after.id] as const] : [],
    ),
  );
  const owners = new Set([...all.map(({ after }) => after), ...allOf(local)].map(({ id }) => id));
  const marked = withOldSecretsMarked(
    bundle.log,
    byId([...local.encounters, ...built.value]),
    byId([...local.characters, ...pairsOf(characters).flat()]),
  );
  const log = rehome(marked, moved).filter(({ who }) => who.some((id) => owners.has(id)));
  const versions = bundle.versions.flatMap((version) => {
    const record = recordIn(version);
    const id = moved.get(record.id) ?? record.id;
    return owners.has(id) ? [versionOf({ ...record, id }, version.reason, version.at)] : [];
  });
  const draws = drawsToSettle(log, all, local);
  return ok({
    characters: characters.map((each) => withoutQuestionsOn(draws, each)),
    parties: parties.map((each) => withoutQuestionsOn(draws, each)),
    ...{ encounters, log, versions },
  });
}

export const allPlaced = ({ characters, parties, encounters }: Pick<ImportPlan, Kind>): Placed<AnyRecord>[] =>
  [...characters, ...parties, ...encounters] as Placed<AnyRecord>[];
