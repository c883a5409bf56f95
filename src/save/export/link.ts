import { dequal } from 'dequal/lite';
import type { Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import type { HouseRules } from '../../rules/versions/house-rules';
import { RULES } from '../../rules/versions/versions';
import { enveloped } from '../records/envelope';
import { MAX_LINK_BYTES } from '../records/limits';
import { ESCAPED, LEAD, PACKING, TOO_LARGE } from '../records/share-code';
import type { SentMarks } from '../records/stored-marks';

async function pack(contents: object): Promise<Result<string>> {
  const text = new Blob([enveloped(contents)]);
  if (text.size > MAX_LINK_BYTES) return refuse(`This character is ${TOO_LARGE}`);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream(PACKING))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return ok(LEAD + base64.replaceAll('=', '').replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`));
}

/** A link leaves out the journal and the portrait, and whatever is at its default. */
export function shareCode(character: Character, marks?: SentMarks): Promise<Result<string>> {
  const blank = RULES[character.rules].blank('');
  const fields = Object.entries({ ...character, journal: [], portrait: '', inTrash: false });
  const given = fields.filter(([key, value]) => key === 'rules' || !dequal(value, blank[key as keyof Character]));
  return pack({
    characters: [Object.fromEntries(given)],
    ...(marks && { marks: { [character.id]: marks } }),
  });
}

export const houseRulesCode = (houseRules: HouseRules): Promise<Result<string>> => pack({ houseRules });
