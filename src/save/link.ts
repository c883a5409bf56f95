import type { Character } from '../rules/character';
import { ok, refuse, type Result } from '../rules/result';
import { decode, encode } from './envelope';
import { MAX_LINK_BYTES } from './limits';

export const LINK_MARK = '#share=';

// “deflate” ends in a checksum, which is how a cut-off or altered link is noticed.
const PACKING = 'deflate';
// Every deflate stream begins with the byte 0x78, which is “e” in base 64.
const CODE = /^e[\w-]*$/;
const TOO_LARGE = 'more than 1 MB once unpacked, which is the most for a link. Use a file instead.';

export async function shareCode(character: Character): Promise<Result<string>> {
  const text = new Blob([encode([character])]);
  if (text.size > MAX_LINK_BYTES) return refuse(`This character is ${TOO_LARGE}`);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream(PACKING))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return ok(base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
}

const SLICE = 1024;

/** Gives up, with no text, as soon as the limit is passed. Small slices keep a packed bomb from opening at once. */
async function unpack(code: string): Promise<string | undefined> {
  const packed = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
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

const leadingCode = (text: string): string => /^[\w-]*/.exec(text)?.[0] ?? '';

/** Takes a whole link from any address, or its code alone, however a chat or a mail has wrapped it. */
export async function readLink(pasted: string): Promise<Result<Character[]>> {
  if (pasted.length > 2 * MAX_LINK_BYTES) return refuse(`It holds ${TOO_LARGE}`);
  const mark = /(?:#|%23)share(?:=|%3D)/i;
  const bare = pasted.replace(/\s/g, '');
  if (!mark.test(bare) && !CODE.test(bare)) {
    return refuse(`That is not a share link or code. A link has “${LINK_MARK}” in it.`);
  }
  const unpackFrom = (link: string): Promise<string | undefined> => unpack(leadingCode(link.split(mark)[1] ?? link));
  let text: string | undefined;
  try {
    // A space is either a wrapped line or the end of the link. The checksum tells which.
    text = await unpackFrom(bare).catch(() => unpackFrom(pasted));
  } catch {
    return refuse('The link is cut off or altered. Ask for the whole link again, or for a file.');
  }
  return text === undefined ? refuse(`It holds ${TOO_LARGE}`) : decode(text);
}
