import * as v from 'valibot';
import { isRecord } from '../../play/compare';
import { orderOf, type LogEntry } from '../../play/log/entry';
import type { Character } from '../../rules/character/character';
import { parseWhole } from '../../rules/numbers';
import { ok, refuse, type Result } from '../../rules/result';
import { capitalize, counted, shorten, withCommas } from '../../rules/text';
import type { HouseRules } from '../../rules/versions/house-rules';
import { RULES, RULES_IDS } from '../../rules/versions/versions';
import { describeNewer, FORMAT, FORMAT_VERSION, VERSION_REASONS, type EarlierVersion } from '../records/envelope';
import { MAX_FILE_CHARACTERS } from '../records/limits';
import { storedEntry, storedTime } from '../records/stored-log';
import { quote, readField, readGroup } from './fields';
import { parseJson } from './json';
import { keyOf, valueAt } from './keys';
import { decodeCharacter, odditiesOf, typedHouseRules } from './typed-character';
import { decodeEncounter, type TypedEncounter } from './typed-encounter';
import { decodeParty, type TypedParty } from './typed-party';
import { KINDS, RECORD_KINDS, type Kind } from '../records/kinds';

/** What a file or a link holds. */
export interface Bundle {
  characters: Character[];
  parties: TypedParty[];
  encounters: TypedEncounter[];
  log: LogEntry[];
  versions: EarlierVersion[];
  /** House rules sent on their own. */
  houseRules?: HouseRules;
  /** What is odd or was left out, and does not stop the import. */
  remarks: string[];
}

const FOREIGN = 'This is not an Exterminis character file. It may belong to another app.';
const LISTS = [...KINDS, 'log', 'versions'];
const KEYS = ['format', 'version', 'savedAt', 'houseRules', ...LISTS];

function versionProblem(given: unknown): string | undefined {
  const version = parseWhole(typeof given === 'object' ? '' : `${given}`, { min: 1, max: Number.MAX_SAFE_INTEGER });
  if (!version.ok)
    return `version: ${quote(given)} is not a format version. This release reads up to version ${FORMAT_VERSION}.`;
  return version.value <= FORMAT_VERSION ? undefined : describeNewer(version.value);
}

const CHARACTER_KEYS = new Set(RULES_IDS.flatMap((id) => Object.keys(RULES[id].blank('')).map(keyOf)));

/** More of its keys are a character's than are not, so a misspelt one is named as that. */
function looksLikeCharacter(value: unknown): boolean {
  const keys = isRecord(value) ? Object.keys(value) : [];
  return 2 * keys.filter((key) => CHARACTER_KEYS.has(keyOf(key))).length > keys.length;
}

function openEnvelope(value: unknown): Result<Record<string, unknown>> {
  if (value === null) return refuse('It holds only “null”, and no characters.');
  if (Array.isArray(value))
    return value.length === 0 || value.some(looksLikeCharacter) ? ok({ characters: value }) : refuse(FOREIGN);
  if (!isRecord(value)) return refuse(FOREIGN);
  if (Object.keys(value).length === 0) return refuse('It holds only “{}”, and no characters.');
  const format = valueAt(value, 'format') ?? undefined;
  const isOurs = typeof format === 'string' && keyOf(format) === keyOf(FORMAT);
  if (!isOurs && (format !== undefined || !KINDS.some((kind) => valueAt(value, kind)))) {
    return format === undefined && looksLikeCharacter(value)
      ? ok({ characters: [value] })
      : refuse(`${FOREIGN} Ours begin with "format": "${FORMAT}" and list their "characters".`);
  }
  // The version comes first, because a newer format may have fields that this one would call mistakes.
  const problem = versionProblem(valueAt(value, 'version') ?? FORMAT_VERSION);
  if (problem) return refuse(problem);
  const envelope = readGroup(value, KEYS);
  return envelope.ok || isOurs ? envelope : refuse(`${FOREIGN} ${envelope.message}`);
}

export function whoIs(noun: string, record: unknown, at: number): string {
  const name = isRecord(record) ? valueAt(record, 'name') : undefined;
  return `${capitalize(noun)} ${at + 1}${typeof name === 'string' && name.trim() ? ` (${shorten(name.trim())})` : ''}`;
}

const RECORDS_TOLD = 3;

function decodeAll<T>(kind: Kind, given: unknown, decodeOne: (record: unknown) => Result<T>): Result<T[]> {
  const { noun } = RECORD_KINDS[kind];
  const records = given ?? [];
  if (!Array.isArray(records)) return refuse(`${kind}: ${quote(records)} is not a list in [ ].`);
  if (records.length > MAX_FILE_CHARACTERS)
    return refuse(`It holds ${counted(records.length, noun, kind)}; the most is ${withCommas(MAX_FILE_CHARACTERS)}.`);
  const values: T[] = [];
  const problems: string[] = [];
  for (const [at, record] of records.entries()) {
    const value = decodeOne(record);
    if (value.ok) values.push(value.value);
    else if (problems.push(`${whoIs(noun, record, at)}: ${value.message}`) === RECORDS_TOLD) break;
  }
  return problems.length > 0 ? refuse(problems.join('\n')) : ok(values);
}

/** Reads a list whose damage keeps nothing else out, and says what it left behind. */
function salvage<T>(what: string, given: unknown, read: (record: unknown) => T | undefined, remarks: string[]): T[] {
  const records = given ?? [];
  if (!Array.isArray(records)) {
    remarks.push(`The ${what} is damaged, and was left out.`);
    return [];
  }
  const values = records.map(read);
  const lost = values.flatMap((value, at) => (value === undefined ? [at + 1] : []));
  if (lost.length > 0) {
    const places = lost.slice(0, RECORDS_TOLD).join(', ') + (lost.length > RECORDS_TOLD ? '…' : '');
    remarks.push(
      `The ${what} has ${counted(lost.length, 'damaged entry', 'damaged entries')} (number ${places}), which ${lost.length > 1 ? 'were' : 'was'} left out.`,
    );
  }
  return values.filter((value) => value !== undefined);
}

function entryReader(given: unknown): (record: unknown) => LogEntry | undefined {
  const places = new Map(
    (Array.isArray(given) ? given : []).filter(isRecord).map(({ id, order, at }) => [id, order ?? at]),
  );
  return (record) => {
    const entry = v.safeParse(storedEntry, record);
    // An entry that comes before its cause could be its own cause's cause.
    return entry.success && !(Number(places.get(entry.output.cause ?? NaN)) >= orderOf(entry.output))
      ? entry.output
      : undefined;
  };
}

const versionSchema = v.object({ at: storedTime, reason: v.picklist(VERSION_REASONS), character: v.unknown() });

function readVersion(record: unknown): EarlierVersion | undefined {
  const version = v.safeParse(versionSchema, record);
  const character = version.success ? decodeCharacter(version.output.character) : undefined;
  return version.success && character?.ok ? { ...version.output, character: character.value } : undefined;
}

/** The one way in for what people send and type: files, links, and the records of format 1. */
export function decode(text: string, onProgress?: (share: number) => void): Result<Bundle> {
  const json = parseJson(text, onProgress);
  const envelope = json.ok ? openEnvelope(json.value) : json;
  if (!envelope.ok) return envelope;
  const given = envelope.value;
  const characters = decodeAll('characters', given.characters, decodeCharacter);
  if (!characters.ok) return characters;
  const parties = decodeAll('parties', given.parties, decodeParty);
  if (!parties.ok) return parties;
  const encounters = decodeAll('encounters', given.encounters, decodeEncounter);
  if (!encounters.ok) return encounters;
  const houseRules = given.houseRules ? readField(typedHouseRules, given.houseRules) : undefined;
  if (houseRules?.ok === false) return refuse(`houseRules: ${houseRules.message}`);

  const remarks = characters.value.flatMap(odditiesOf);
  const log = salvage('log', given.log, entryReader(given.log), remarks);
  const versions = salvage('list of earlier versions', given.versions, readVersion, remarks);
  const count = characters.value.length + parties.value.length + encounters.value.length + log.length + versions.length;
  if (count === 0 && !houseRules) return refuse('Its list of characters is empty.');
  if (count > 0 && houseRules)
    return refuse('houseRules: beside characters, they belong inside each character, party or encounter.');
  return ok({
    characters: characters.value,
    parties: parties.value,
    encounters: encounters.value,
    log,
    versions,
    remarks,
    ...(houseRules && { houseRules: houseRules.value }),
  });
}
