import { dequal } from 'dequal/lite';
import type { Character } from '../../rules/character/character';
import type { HouseRules } from '../../rules/versions/house-rules';
import { ok, refuse, type Result } from '../../rules/result';
import { RULES } from '../../rules/versions/versions';
import { decode, type Bundle } from '../import/bundle';
import { enveloped, LINK_MARK } from '../records/envelope';
import { MAX_LINK_BYTES } from '../records/limits';

// “deflate” ends in a checksum, which is how a cut-off or altered link is noticed.
const PACKING = 'deflate';
const TOO_LARGE = 'more than 1 MB once unpacked, which is the most for a link. Use a file instead.';

// A code is base 64 in letters and digits alone, which no chat takes for Markdown: Z0, Z1 and Z2 stand for these.
const ESCAPED = 'Z+/';
const LEAD = 'X2';
// A format 1 code is URL-safe base 64. Every deflate stream begins with the byte 0x78, which gives an “e”.
const START_OF_CODE = /(?<![A-Za-z0-9])(X2)?eJ[\w-]{8}/;

async function pack(contents: object): Promise<Result<string>> {
  const text = new Blob([enveloped(contents)]);
  if (text.size > MAX_LINK_BYTES) return refuse(`This character is ${TOO_LARGE}`);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream(PACKING))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return ok(LEAD + base64.replaceAll('=', '').replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`));
}

/** A link leaves out the journal and the portrait, and whatever is at its default. */
export function shareCode(character: Character): Promise<Result<string>> {
  const blank = RULES[character.rules].blank('');
  const fields = Object.entries({ ...character, journal: [], portrait: '', inTrash: false });
  const given = fields.filter(([key, value]) => key === 'rules' || !dequal(value, blank[key as keyof Character]));
  return pack({ characters: [Object.fromEntries(given)] });
}

export const houseRulesCode = (houseRules: HouseRules): Promise<Result<string>> => pack({ houseRules });

const base64Of = (code: string): string =>
  code.startsWith(LEAD)
    ? code.slice(LEAD.length).replace(/Z(\d)/g, (_, at: string) => ESCAPED.charAt(Number(at)))
    : code.replaceAll('-', '+').replaceAll('_', '/');

const SLICE = 1024;

/** Gives up, with no text, as soon as the limit is passed. Small slices keep a packed bomb from opening at once. */
async function unpack(code: string): Promise<string | undefined> {
  const packed = Uint8Array.from(atob(base64Of(code)), (each) => each.charCodeAt(0));
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (source) => (at < packed.length ? source.enqueue(packed.slice(at, (at += SLICE))) : source.close()),
  });
  const reader = slices.pipeThrough(new DecompressionStream(PACKING)).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_LINK_BYTES) return reader.cancel().then(() => undefined);
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

const MOST_WORDS_AFTER = 40;

/** A space is either a wrapped line or the end of the code. These are the readings, for the checksum to choose from. */
function readingsOf(text: string): string[] {
  const pieces = (text.startsWith(LEAD) ? /^[A-Za-z0-9\s]*/ : /^[\w\s-]*/).exec(text)?.[0].trim().split(/\s+/) ?? [];
  const lengths = Array.from(
    { length: Math.min(pieces.length, MOST_WORDS_AFTER) },
    (_, dropped) => pieces.length - dropped,
  );
  return [...new Set([1, ...lengths])].map((length) => pieces.slice(0, length).join(''));
}

/** Takes a whole link from any address, or its code alone, however a chat or a mail has wrapped it. */
export async function readLink(pasted: string): Promise<Result<Bundle>> {
  if (pasted.length > 2 * MAX_LINK_BYTES) return refuse(`It holds ${TOO_LARGE}`);
  const mark = /(?:#|%23)\s*s\s*h\s*a\s*r\s*e\s*(?:=|%3D)\s*/i.exec(pasted);
  const start = mark ? mark.index + mark[0].length : pasted.search(START_OF_CODE);
  if (start < 0) return refuse(`That is not a share link or code. A link has “${LINK_MARK}” in it.`);
  for (const code of readingsOf(pasted.slice(start))) {
    const text = await unpack(code).catch(() => null);
    if (text !== null) return text === undefined ? refuse(`It holds ${TOO_LARGE}`) : decode(text);
  }
  return refuse('The link is cut off or altered. Ask for the whole link again, or for a file.');
}
