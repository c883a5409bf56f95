import { refuse, type Result } from '../../rules/result';
import { decode, type Bundle } from './bundle';
import { MAX_FILE_BYTES, MAX_FILE_MB } from '../records/limits';

export type BundleReader = (file: File, onProgress: (share: number) => void) => Promise<Result<Bundle>>;

export async function readFile(file: File, onProgress?: (share: number) => void): Promise<Result<Bundle>> {
  if (file.type.startsWith('image/'))
    return refuse('It is a picture, not a character file. A portrait is set in Edit.');
  if (file.size > MAX_FILE_BYTES)
    return refuse(`It is larger than ${MAX_FILE_MB} MB, the most that a character file can be.`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse('It could not be read. It may be a folder, or may have been moved.');
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('It is not UTF-8 text. It may be a picture or other data; if you typed it, save it again as UTF-8.');
  }
  return decode(text, onProgress);
}
