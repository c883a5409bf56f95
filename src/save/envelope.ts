import type { Character } from '../rules/character';
import { parseWhole } from '../rules/numbers';
import { ok, refuse, type Result } from '../rules/result';
import { shorten, withCommas } from '../rules/text';
import { decodeCharacter } from './character-schema';
import { quote, readGroup } from './fields';
import { keyOf, repeatedKey, valueAt } from './keys';
import { MAX_FILE_CHARACTERS } from './limits';
import { isRecord } from './values';

export const FORMAT = 'exterminis-sheet';
export const VERSION = 1;

const FOREIGN = 'This is not an Exterminis character file. It may belong to another app.';

export function encode(characters: readonly Character[], indent?: number): string {
  const records = characters.map(({ id, name, rules, inTrash, ...rest }) => ({
    id,
    name,
    rules,
    ...rest,
    ...(inTrash && { inTrash }),
  }));
  return JSON.stringify({ format: FORMAT, version: VERSION, characters: records }, null, indent);
}

function parseJson(text: string): Result<unknown> {
  if (text === '') return refuse('It is empty.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (!/^[{[]/.test(text)) return refuse('It is not JSON, so it cannot be a character file.');
    const isCutOff = text.split(/[{[]/).length > text.split(/[}\]]/).length;
    return refuse(
      isCutOff
        ? 'Its JSON is cut off, or a closing bracket is missing.'
        : `Its JSON has a typing mistake, such as a stray comma or a curly quote. ${(error as Error).message}`,
    );
  }
  const repeated = repeatedKey(text);
  return repeated ? refuse(`${quote(repeated.key)} is given twice in one group, on line ${repeated.line}.`) : ok(value);
}

function versionProblem(given: unknown): string | undefined {
  const version = parseWhole(typeof given === 'object' ? '' : `${given}`, { min: 1, max: Number.MAX_SAFE_INTEGER });
  if (!version.ok) return `version: ${quote(given)} is not a format version. This release reads version ${VERSION}.`;
  if (version.value <= VERSION) return undefined;
  return `It was saved by a newer version of the sheet (format ${version.value}). Update the app to open it.`;
}

function openEnvelope(value: unknown): Result<unknown[]> {
  if (value === null) return refuse('It holds only “null”, and no characters.');
  if (!isRecord(value)) return refuse(FOREIGN);
  if (Object.keys(value).length === 0) return refuse('It holds only “{}”, and no characters.');
  const format = valueAt(value, 'format');
  const isOurs = typeof format === 'string' && keyOf(format) === keyOf(FORMAT);
  if (!isOurs && (format !== undefined || valueAt(value, 'characters') === undefined)) {
    return refuse(`${FOREIGN} Ours begin with "format": "${FORMAT}" and list their "characters".`);
  }
  // The version comes first, because a newer format may have fields that this one would call mistakes.
  const problem = versionProblem(valueAt(value, 'version') ?? VERSION);
  if (problem) return refuse(problem);
  const envelope = readGroup(value, ['format', 'version', 'characters']);
  if (!envelope.ok) return isOurs ? envelope : refuse(`${FOREIGN} ${envelope.message}`);
  const { characters = [] } = envelope.value;
  if (!Array.isArray(characters)) return refuse(`characters: ${quote(characters)} is not a list in [ ].`);
  if (characters.length === 0) return refuse('Its list of characters is empty.');
  if (characters.length <= MAX_FILE_CHARACTERS) return ok(characters);
  return refuse(
    `It holds ${withCommas(characters.length)} characters; the most is ${withCommas(MAX_FILE_CHARACTERS)}.`,
  );
}

function whoIs(record: unknown, at: number): string {
  const name = isRecord(record) ? valueAt(record, 'name') : undefined;
  return `Character ${at + 1}${typeof name === 'string' && name.trim() ? ` (${shorten(name.trim())})` : ''}`;
}

const CHARACTERS_TOLD = 3;

/** The one way in: for stored records, another tab's changes, files and links. */
export function decode(text: string): Result<Character[]> {
  const json = parseJson(text.trim());
  const records = json.ok ? openEnvelope(json.value) : json;
  if (!records.ok) return records;
  const characters: Character[] = [];
  const problems: string[] = [];
  for (const [at, record] of records.value.entries()) {
    const character = decodeCharacter(record);
    if (character.ok) characters.push(character.value);
    else if (problems.push(`${whoIs(record, at)}: ${character.message}`) === CHARACTERS_TOLD) break;
  }
  return problems.length > 0 ? refuse(problems.join('\n')) : ok(characters);
}
