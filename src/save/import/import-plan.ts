import { dequal } from 'dequal/lite';
import type { Encounter } from '../../play/encounter/encounter';
import type { LogEntry, Participant } from '../../play/log/entry';
import type { Party } from '../../play/party/party';
import type { Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import { namer } from '../../rules/text';
import type { EarlierVersion } from '../records/envelope';
import { allOf, type AnyRecord, type Kind, type RecordLists } from '../records/kinds';
import { tidyLine } from '../records/limits';
import { matchArrivals, type Arrival } from './arrivals';
import { whoIs, type Bundle } from './bundle';
import { finder } from './finder';
import { arrivalOf, isKin, type Lineage, type Passage } from './lineage';
import { answered, newerByTime, questionOf, type Answer, type Question, type Times } from './questions';
import type { Stamp } from './stamp';
import { buildEncounter } from './typed-encounter';
import { buildParty } from './typed-party';
import { planMerge, type UpdatePlan } from './update';

export interface Holdings extends RecordLists {
  /** Ids that must not be given out, as that of a record from a newer release. */
  reserved: readonly string[];
  lineageOf(id: string): Lineage;
  changedAt(record: AnyRecord): number | undefined;
  now: number;
}

/** A record as the import leaves it, and the saved one whose place it takes. */
export interface Placed<T extends AnyRecord> {
  arrival: Arrival<T>;
  /** Names the arrival among all of an import's. */
  key: string;
  question: Question<T> | undefined;
  /** What a character's lineage gains. One who is kept beside their twin has none. */
  passage?: (() => Passage) | undefined;
  before: T | undefined;
  after: T;
}

export interface ImportPlan {
  characters: Placed<Character>[];
  parties: Placed<Party>[];
  encounters: Placed<Encounter>[];
  log: LogEntry[];
  versions: EarlierVersion[];
  plannedAt: number;
}

/** The answers to an import's questions, by the keys of its records. */
export type Answers = Pick<ReadonlyMap<string, Answer>, 'get'>;

/** What the questions are worked out with, so that an encounter is compared as seating the heroes who are here. */
export const UPDATE_ALL: Answers = { get: () => ({}) };

interface Placing {
  bundle: Bundle;
  holdings: Holdings;
  answers: Answers;
  newId(): string;
}

const asCharacter = (record: AnyRecord | undefined): Character | undefined =>
  record && 'role' in record ? record : undefined;

function place<T extends AnyRecord>(
  noun: string,
  incoming: readonly T[],
  saved: readonly T[],
  { bundle, holdings, answers, newId }: Placing,
): Placed<T>[] {
  const { lineageOf, changedAt, now } = holdings;
  const takenIds = new Set([...saved.map(({ id }) => id), ...holdings.reserved, '']);
  const freeName = namer(saved.flatMap(({ name, inTrash }) => (inTrash ? [] : [name])));
  const stampOf = (record: AnyRecord | undefined): Stamp | undefined => bundle.stamps.get(record as Character);
  const arrivals = matchArrivals(incoming, saved, (record, { id }) => {
    const stamp = stampOf(record);
    return !!stamp && isKin(lineageOf(id), stamp);
  });
  return arrivals.map((arrival, at) => {
    const { record, twin, kept } = arrival;
    const stamp = stampOf(incoming[at]);
    const times: Times = { mine: twin && changedAt(twin), theirs: stamp?.at ?? bundle.madeAt };
    const [hero, here] = [record, twin].map(asCharacter);
    const sent = { stamp, madeAt: bundle.madeAt, prefers: newerByTime(times) };
    const merging = hero && here && ((): UpdatePlan => planMerge(lineageOf(here.id), here, { hero, ...sent }, now));
    const update = arrival.differs || !dequal({ ...record, id: twin?.id }, twin) ? merging?.() : undefined;
    const [key, question] = [`${noun} ${at}`, questionOf(arrival, update, times)];
    const common = { arrival, key, question };
    const answer = answers.get(key);
    if (twin && (!question || answer)) {
      const after = question && answer ? answered(question, answer) : { ...twin, inTrash: false };
      return {
        ...common,
        passage: merging && (() => (update ?? merging()).passage),
        before: twin,
        after: dequal(after, twin) ? twin : after,
      };
    }
    if (kept) return { ...common, before: kept, after: kept };
    const id = takenIds.has(record.id) ? newId() : record.id;
    takenIds.add(id);
    const name = twin ? freeName(record.name) : record.name;
    const passage = hero && !twin ? (): Passage => arrivalOf(lineageOf(id), { hero, ...sent }, now) : undefined;
    return {
      ...common,
      passage,
      before: undefined,
      after: { ...record, id, name: tidyLine(name).ok ? name : record.name },
    };
  });
}

const pairsOf = <T extends AnyRecord>(placed: Placed<T>[]): [T, T][] =>
  placed.map(({ arrival, after }) => [arrival.record, after]);

function buildAll<A, B>(noun: string, typed: readonly A[], build: (typed: A) => Result<B>): Result<B[]> {
  const all: B[] = [];
  for (const [at, each] of typed.entries()) {
    const built = build(each);
    if (!built.ok) return refuse(`${whoIs(noun, each, at)}: ${built.message}`);
    all.push(built.value);
  }
  return ok(all);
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

/** Works out all that an import would do. One that differs from its twin is kept beside it unless there is an answer. */
export function planImport(
  bundle: Bundle,
  holdings: Holdings,
  answers: Answers,
  newId: () => string,
): Result<ImportPlan> {
  const placing = { bundle, holdings, answers, newId };
  const characters = place('character', bundle.characters, holdings.characters, placing);
  const find = finder(['character', 'characters'], pairsOf(characters), holdings.characters);
  const builtParties = buildAll('party', bundle.parties, (each) => buildParty(each, find));
  if (!builtParties.ok) return builtParties;
  const parties = place('party', builtParties.value, holdings.parties, placing);
  const findParty = finder(['party', 'parties'], pairsOf(parties), holdings.parties);
  const built = buildAll('encounter', bundle.encounters, (each) => buildEncounter(each, find, findParty));
  if (!built.ok) return built;
  const encounters = place('encounter', built.value, holdings.encounters, placing);

  const all = allPlaced({ characters, parties, encounters });
  const stayed = new Set(all.flatMap(({ arrival, after }) => (arrival.record.id === after.id ? [after.id] : [])));
  const moved = new Map(
    all.flatMap(({ arrival: { record }, after }) =>
      record.id && !stayed.has(record.id) ? [[record.id, after.id] as const] : [],
    ),
  );
  const owners = new Set([...all.map(({ after }) => after), ...allOf(holdings)].map(({ id }) => id));
  const log = rehome(bundle.log, moved).filter(({ who }) => who.some((id) => owners.has(id)));
  const versions = bundle.versions
    .map((version) => ({
      ...version,
      character: { ...version.character, id: moved.get(version.character.id) ?? version.character.id },
    }))
    .filter(({ character }) => owners.has(character.id));
  return ok({ characters, parties, encounters, log, versions, plannedAt: holdings.now });
}

export const allPlaced = ({ characters, parties, encounters }: Pick<ImportPlan, Kind>): Placed<AnyRecord>[] => [
  ...characters,
  ...parties,
  ...encounters,
];
