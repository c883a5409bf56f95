import type { Character } from '../rules/character/character';
import { MOST_OPPOSING } from '../rules/checks/check';
import { looksLikeDice, parseOpposition } from '../rules/checks/opponent';
import { ok, refuse, type Result } from '../rules/result';
import { folded, searchable, shorten } from '../rules/text';
import type { Against } from './commands/shared/against';
import { isHeroesMinion } from './encounter/minions';
import { fightersOf } from './encounter/turns';
import type { Scene } from './scene';

// The field Against, in which the GM gives the other side of a check.

/** Someone who can be named in the field, and by what. */
export interface Named {
  id: string;
  name: string;
}

/** The foes that the GM has at hand: those of the encounter, then the other saved ones of the same rules version. */
export function foesAtHand({ encounter, party, characters }: Omit<Scene, 'log'>): Character[] {
  const present = (encounter ? fightersOf(encounter, characters) : []).flatMap((each) =>
    isHeroesMinion(each) ? [] : each.sheet,
  );
  const names = new Set(present.map(({ name }) => folded(name)));
  const saved = [...characters.values()]
    .filter(({ rules, inTrash, name }) => rules === (encounter ?? party)?.rules && !inTrash && !names.has(folded(name)))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return [...present, ...saved].filter(({ role }) => role === 'foe');
}

export const withCount = (text: string, count: number): string => (count > 1 ? `${text} ×${count}` : text);

/** A whole name, or else the start of a word in just one. */
function findNamed(text: string, options: readonly Named[]): Result<Named> {
  const start = searchable(text);
  const exact = options.filter(({ name }) => searchable(name) === start);
  const [only, ...more] =
    exact.length > 0 ? exact : options.filter(({ name }) => ` ${searchable(name)}`.includes(` ${start}`));
  if (more.length > 0) return refuse(`“${shorten(text.trim())}” fits several. Type more, or pick one from the list.`);
  return only ? ok(only) : refuse(`No saved foe of these rules is called “${shorten(text.trim())}”.`);
}

function parseOne(text: string, options: readonly Named[]): Result<Against> {
  const opposition = parseOpposition(text);
  if (opposition.ok) return opposition;
  const named = findNamed(text, options);
  const isWholeName = named.ok && searchable(named.value.name) === searchable(text);
  if (!isWholeName && (looksLikeDice(text) || options.length === 0)) return opposition;
  return named.ok ? ok({ kind: 'foe', id: named.value.id }) : named;
}

/** Reads a total, dice or a name. After dice or a name, `x2` means that two of them roll. */
export function parseAgainst(text: string, options: readonly Named[]): Result<Against> {
  const isName = options.some(({ name }) => searchable(name) === searchable(text));
  const [, each, times] = (!isName && /^(.*\S)\s*[x×*]\s*(\d+)$/i.exec(text.trim())) || [];
  if (each === undefined) return parseOne(text, options);
  const [one, count] = [parseOne(each, options), Number(times)];
  if (!one.ok) return one;
  if (one.value.kind !== 'dice' && one.value.kind !== 'foe')
    return refuse('Only dice or a foe can roll several times.');
  return count >= 1 && count <= MOST_OPPOSING
    ? ok({ ...one.value, count })
    : refuse(`From 1 to ${MOST_OPPOSING} can roll against a check.`);
}
