import { OLD_SECRETS_KEY } from './keys';
import type { Repository } from './repository';

const OLD_FORMAT = /^\{"format":"[^"]*","version":[23],/;

/** Whether this browser ran fights under release 2 or 3, whose logs have yet to be told who was hidden. */
export function hasUnmarkedFights({ storage, encounters, parties }: Repository): boolean {
  const state = storage.read(OLD_SECRETS_KEY);
  if (state) return state === 'due';
  const keys = [encounters, parties].flatMap(({ prefix }) => storage.keys(prefix));
  return keys.some((key) => OLD_FORMAT.test(storage.read(key) ?? ''));
}
