import type { Character } from '../rules/character';
import { refuse, type Result } from '../rules/result';
import { decode, encode } from './envelope';
import { MAX_FILE_BYTES, MAX_FILE_CHARACTERS } from './limits';

export async function readFile(file: File): Promise<Result<Character[]>> {
  if (file.type.startsWith('image/')) return refuse('It is a picture, not a character file.');
  if (file.size > MAX_FILE_BYTES) return refuse('It is larger than 10 MB, the most that a character file can be.');
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse('It could not be read. It may be a folder, or may have been moved.');
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('It is not UTF-8 text. It may be a picture or other data; if you typed it, save it again as UTF-8.');
  }
  return decode(text);
}

/** The text of an export: one file, or several where one would be too large to import again. */
export function exportTexts(characters: readonly Character[]): string[] {
  const text = `${encode(characters, 2)}\n`;
  const fits = characters.length <= MAX_FILE_CHARACTERS && new Blob([text]).size <= MAX_FILE_BYTES;
  if (fits || characters.length === 1) return [text];
  const half = Math.ceil(characters.length / 2);
  return [...exportTexts(characters.slice(0, half)), ...exportTexts(characters.slice(half))];
}

/** Letters and digits of any script, and nothing that a file system could take for a path. */
export function fileStem(name: string): string {
  const words = Array.from(name.slice(0, 200))
    .slice(0, 50)
    .join('')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? 'character';
}
