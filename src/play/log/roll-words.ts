import { describeCost } from '../../rules/character/action';
import { nameOf } from '../../rules/character/character';
import { describeAffliction } from '../../rules/character/effects';
import type { Roll, RolledPool } from '../../rules/checks/check';
import { judge } from '../../rules/checks/judge';
import { OUTCOME_NAMES } from '../../rules/checks/verdict';
import { describeTerms, formatPool } from '../../rules/dice/pool';
import { dotted, shorten } from '../../rules/text';
import { NAMELESS } from '../plan';
import { MOST_PURPOSE_LETTERS, type Irregularity, type LogEntry, type RollEntry } from './entry';
import { describeEvent } from './event-words';
import { claimsOn, isVoid, rollIn, rootOf, threadFrom, type Log } from './log';
import { amountOf, isDoubled } from './offers';
import { DOUBLED, nameOfFall, namesOf, totalsOf } from './words';

/** Whether an event needs no row in the log, because its roll's row or a heading already shows it. */
export const goesWithoutSaying = (entry: LogEntry): boolean =>
  entry.kind === 'event' &&
  entry.consequences.length === 0 &&
  ['answer', 'adjust', 'round', 'turn', 'sheet'].includes(entry.deed.type);

function describeFaces({ terms, faces, called }: RolledPool): string {
  return `${formatPool(terms)}${called === undefined ? (faces.length > 0 ? ` [${faces.join(' ')}]` : '') : ' [called out]'}`;
}

const IRREGULAR_WORDS: Record<Irregularity, string> = {
  outOfTurn: 'out of turn',
  again: 'another attack in the same turn',
  afterMiss: 'after a miss',
};

/** What the GM should know of how a roll came about: “rolled while unconscious”, “out of turn”. */
export const describeIrregularity = ({ fallen, irregular }: RollEntry): string =>
  dotted(fallen && `rolled while ${nameOfFall(fallen)}`, irregular && IRREGULAR_WORDS[irregular]);

export const whyVoid = ({ undone, paid }: RollEntry): string =>
  undone && paid
    ? `Its ${describeCost(paid).replace(/\d+ (?=karma|Akasha)/g, '')} was taken back`
    : 'It no longer counts';

/** The amount that was applied, if someone typed it over the wounds or healing that were rolled. */
export function amountTypedOver(log: Log, entry: RollEntry): number | undefined {
  const [delivery] = claimsOn(log, entry);
  if (delivery?.kind !== 'event' || !entry.payload) return undefined;
  const { deed, targets } = delivery;
  return targets.some(({ id }) => amountOf(log, entry, id) === deed.amount) ? undefined : deed.amount;
}

/** What became of a roll: “applied to Rat”. */
export function describeFate(log: Log, entry: RollEntry): string {
  if (entry.closed !== undefined) return entry.closed;
  if (isVoid(log, entry)) return `void: ${whyVoid(entry.undone ? entry : rootOf(log, entry)).replace('I', 'i')}`;
  const [, next, ...rest] = threadFrom(log, entry);
  const last = rest.at(-1) ?? next;
  if (next?.kind === 'roll' && next.link === 'reroll') return 'rerolled';
  if (last?.kind !== 'event') return '';
  const source = rollIn(log, last.cause);
  const typed = source && amountTypedOver(log, source);
  const change = source && typed !== undefined ? `changed from ${amountOf(log, source)} to ${typed} and ` : '';
  return `${last === next ? '' : 'resolved: '}${change}applied to ${namesOf(last.targets)}`;
}

/** “Doubled by the critical to 8”, for damage that was. */
export const describeDoubling = (log: Log, entry: RollEntry): string =>
  isDoubled(log, entry) ? `${DOUBLED} to ${amountOf(log, entry)}` : '';

/** The other side of a check whose total is withheld. */
export const describeUnseen = ({ targets }: RollEntry): string => namesOf(targets) || 'a total that the GM keeps';

/** The arithmetic of a roll, with its opponent first. */
export function describeRoll(entry: RollEntry): string {
  const { own, against } = entry.roll;
  if (against.kind === 'lowered') return 'no roll';
  return dotted(
    entry.purpose && shorten(entry.purpose, MOST_PURPOSE_LETTERS),
    describeIrregularity(entry),
    against.kind === 'pool' && against.pool.name !== NAMELESS && `against ${against.pool.name}`,
    against.kind === 'secret' && `against ${describeUnseen(entry)}`,
    own.terms.length > 0 && describeFaces(own) + (against.kind === 'pool' ? ` vs ${describeFaces(against.pool)}` : ''),
    describeTerms(own.terms) || (entry.payload?.kind === 'effect' && describeAffliction(entry.payload.effect)),
  );
}

/** “Stealth”. Where the reader is not the one rolling, “Wren: Stealth”, or just “Wren → Goblin 2” for an attack. */
export function titleOf({ actor, targets, roll }: RollEntry, readerId: string): string {
  if (actor.id === readerId) return roll.own.name;
  const isAimed = targets.length > 0 && roll.test === 'attack';
  return `${nameOf(actor)}${isAimed ? ` → ${namesOf(targets)}` : `: ${roll.own.name}`}`;
}

/** “7 vs 7, a tie”. */
export const scoreOf = (roll: Roll): string => totalsOf(roll) + (judge(roll)?.tie ? ', a tie' : '');

/** “Wren: Stealth 9 vs 7 · Success”. */
export function describeVerdict({ actor, roll }: RollEntry): string {
  const verdict = judge(roll);
  return dotted(
    `${nameOf(actor)}: ${shorten(roll.own.name)} ${scoreOf(roll)}`,
    verdict && OUTCOME_NAMES[verdict.outcome],
  );
}

/** An entry in one line, as it is searched. */
export function describeEntry(entry: LogEntry, readerId: string): string {
  if (entry.kind === 'event') return describeEvent(entry, readerId);
  const verdict = judge(entry.roll);
  return dotted(
    `${titleOf(entry, readerId)} ${scoreOf(entry.roll)}`.trim(),
    verdict && OUTCOME_NAMES[verdict.outcome],
    !titleOf(entry, readerId).endsWith(entry.roll.own.name) && entry.roll.own.name,
    describeRoll(entry),
  );
}

/** What a group rolls, from the name of each one's check. They differ when only some have the skill that was asked for. */
export const nameOfGroupCheck = (names: readonly string[]): string => [...new Set(names)].join(' or ');
