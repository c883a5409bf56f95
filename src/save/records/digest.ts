import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isObject } from '../../play/is-object';

const SHORT_TEXT = 100;
const SHORT_TEXTS_KEPT = 5000;

/** A cache, since the same short texts are hashed often: fields at their defaults, and the ids in a table's view. */
const ofShortTexts = new Map<string, string>();

/** A short hash of a text, in hexadecimal digits. */
export function digestOf(text: string, letters = 12): string {
  const digest = ofShortTexts.get(text) ?? bytesToHex(sha256(utf8ToBytes(text)));
  if (ofShortTexts.size >= SHORT_TEXTS_KEPT) ofShortTexts.clear();
  if (text.length <= SHORT_TEXT) ofShortTexts.set(text, digest);
  return digest.slice(0, letters);
}

const withSortedKeys = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** A hash of a JSON value. The order of its keys makes no difference. */
export const digestOfValue = (value: unknown, letters?: number): string =>
  digestOf(JSON.stringify(value, withSortedKeys) ?? '', letters);
