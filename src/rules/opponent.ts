import { nameOf, type Character } from './character';
import { parseDice } from './notation';
import { plainSigns } from './numbers';
import type { Opponent } from './plan';
import { ok, refuse, type Result } from './result';
import { folded, shorten } from './text';
import { rulesOf } from './versions';

// Ruling: characters oppose only characters of the same version.
export const canOppose = (character: Character, other: Character): boolean =>
  other.id !== character.id && other.rules === character.rules && !other.inTrash;

/** Another hero at the same table. */
export const isAlly = (character: Character, other: Character): boolean =>
  canOppose(character, other) && other.role === 'hero';

function findByName(text: string, character: Character, saved: Iterable<Character>): Result<Opponent> | undefined {
  const name = folded(text);
  const named = [...saved].filter((each) => !each.inTrash && folded(each.name) === name);
  const [other, ...more] = named.filter((each) => canOppose(character, each));
  if (more.length > 0) return refuse(`Several are called “${shorten(text.trim())}”. Pick one from the list.`);
  if (other) return ok({ kind: 'character', character: other });
  if (!named[0]) return undefined;
  return named.includes(character)
    ? refuse(`${nameOf(character)} cannot oppose themselves.`)
    : refuse(`${nameOf(named[0])} follows the ${rulesOf(named[0]).name}, so cannot oppose this character.`);
}

/** Reads the Opponent field: dice, a total, or a saved name. */
export function parseOpponent(text: string, character: Character, saved: Iterable<Character>): Result<Opponent> {
  if (text.trim() === '') return ok({ kind: 'none' });
  const dice = parseDice(text);
  if (dice.ok) {
    return ok(
      dice.value.sides.length > 0 ? { kind: 'dice', dice: dice.value } : { kind: 'total', total: dice.value.bonus },
    );
  }
  const looksLikeDice = /^([\d+-]|d\d)/i.test(plainSigns(text));
  return (
    findByName(text, character, saved) ??
    (looksLikeDice ? dice : refuse(`Nobody saved is called “${shorten(text.trim())}”.`))
  );
}
