import { describeCost } from '../rules/action';
import { nameOf, type Character } from '../rules/character';
import { opposingTotal, totalOf, type Roll, type RolledPool } from '../rules/check';
import { describeTerms, formatPool } from '../rules/dice/pool';
import { judge } from '../rules/judge';
import { capitalize, dotted, listed, shorten, signed, withCommas } from '../rules/text';
import { OUTCOME_NAMES } from '../rules/verdict';
import { describeState, VITALS } from '../rules/vitals';
import { consequenceOf } from './consequence';
import type { Consequence, EventEntry, LogEntry, RollEntry, Shift } from './entry';
import { isVoid, rootOf, threadFrom, type Log } from './log';

// Log entries are data. They are put into words here, each time they are shown.

const MOST_NAMED = 4;

export function namesOf(parties: readonly { name: string }[]): string {
  const names = parties.map((each) => nameOf(each));
  return listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names,
  );
}

/** A deed as a verb and the rest, so that it reads as “take 3 damage” and as “Wren takes 3 damage”. */
function phraseOf({ deed: { type, amount = 0, name = '' }, actor, targets }: EventEntry): [verb: string, rest: string] {
  const others = namesOf(targets);
  const isOwn = targets.length === 0 || (targets.length === 1 && targets[0]?.id === actor?.id);
  switch (type) {
    case 'wounds':
      return isOwn ? ['take', `${amount} damage`] : ['deal', `${amount} damage to ${others}`];
    case 'healing':
      return ['heal', isOwn ? `${amount}` : `${others} by ${amount}`];
    case 'effect':
      return isOwn ? ['gain', name] : ['put', `${name} on ${others}`];
    case 'endEffect':
      return ['end', shorten(name)];
    case 'shift':
      return ['', `${name} ${signed(amount)}`];
    case 'spend':
      return ['spend', `${amount} Akasha${name && ` on ${name}`}`];
    case 'pay':
      return ['spend', name];
    case 'stabilize':
      return actor ? ['stabilize', others || 'an ally'] : ['', `${others} is stabilized`];
    case 'revive':
      return ['overrule', 'the death'];
    case 'newDay':
      return ['', 'New day'];
    case 'repair':
      return ['repair', 'armor'];
    case 'lower':
    case 'raise':
      return [type, 'the defense against magic'];
    case 'turnPasses':
      return ['', 'a turn passes'];
    case 'levelUp':
      return ['rise', `to ${name}`];
    case 'give':
      return ['give', `to ${others}`];
    case 'sheet':
      return ['', ''];
    case 'winTie':
      return ['spend', `${amount} karma to win the tie`];
    case 'adjust':
      return ['adjust', `${name} by ${signed(amount)}`];
    case 'answer':
      return ['', `the GM’s answer to ${name}`];
    case 'start':
      return ['', `${shorten(name, 80) || 'The fight'} begins`];
    case 'leave':
      return ['', `${others} ${targets.length === 1 ? 'leaves' : 'leave'} the fight`];
    case 'round':
      return ['', `Round ${amount}`];
    case 'undone':
    case 'redone':
      return ['', `${capitalize(type)}: ${name}`];
    case 'text':
      return ['', name];
  }
}

/** Completes “Undo: …”. */
export const labelOf = (entry: EventEntry): string => phraseOf(entry).filter(Boolean).join(' ');

const COUNTED_NAMES = { ...VITALS, gold: 'Gold', silver: 'Silver', level: 'Level' };

function describeShift({ what, name = '', from, to }: Shift): string {
  return `${what === 'item' ? nameOf({ name }) : COUNTED_NAMES[what]} ${withCommas(from)} → ${withCommas(to)}`;
}

/** “Health 11 → 8, Armor Points 2 → 0. Dead”. */
export const describeConsequence = ({ shifts, state, ended = [] }: Consequence): string =>
  [
    shifts.map(describeShift).join(', '),
    state && describeState(state),
    ...ended.map((name) => `${nameOf({ name })} ends`),
  ]
    .filter(Boolean)
    .join('. ');

/** What a change would do to a character, for a preview. */
export function describeChange(before: Character, after: Character): string {
  const consequence = consequenceOf(before, after);
  return consequence ? describeConsequence(consequence) : '';
}

/** An event as it reads in the log of `readerId`, who is not named where they are the one acting. */
export function describeEvent(entry: EventEntry, readerId?: string): string {
  const { actor, deed, consequences, targets } = entry;
  if (deed.type === 'text') return deed.name ?? '';
  const [verb, rest] = phraseOf(entry);
  const subject = actor && actor.id !== readerId ? nameOf(actor) : '';
  const lead = subject ? `${subject}${verb ? ` ${verb}s` : ':'} ${rest}` : capitalize(labelOf(entry));
  const only = consequences.length === 1 ? consequences[0]?.party.id : undefined;
  const isPlain =
    only !== undefined && (subject && targets.length === 1 ? only === targets[0]?.id : only === actor?.id);
  const told = deed.type === 'endEffect' ? [] : consequences;
  const results = told.map((each) => `${isPlain ? '' : `${nameOf(each.party)}: `}${describeConsequence(each)}.`);
  return [rest ? `${lead}.` : lead, ...results].join(' ').trim();
}

/** An event that the row of its roll, or a heading, already tells. */
export const goesWithoutSaying = (entry: LogEntry): boolean =>
  entry.kind === 'event' &&
  entry.consequences.length === 0 &&
  ['answer', 'adjust', 'round', 'sheet'].includes(entry.deed.type);

function describeFaces({ terms, faces, called }: RolledPool): string {
  return `${formatPool(terms)}${called === undefined ? (faces.length > 0 ? ` [${faces.join(' ')}]` : '') : ' [called out]'}`;
}

export const describeFall = ({ actor, fallen }: RollEntry): string =>
  fallen ? `${nameOf(actor)} is ${fallen === 'dead' || fallen === 'down' ? fallen : 'unconscious'}` : '';

export const whyVoid = ({ undone, paid }: RollEntry): string =>
  undone && paid
    ? `Its ${describeCost(paid).replace(/\d+ (?=karma|Akasha)/g, '')} was taken back`
    : 'It no longer counts';

/** What became of a roll: “applied to Rat”. */
export function describeFate(log: Log, entry: RollEntry): string {
  if (entry.closed !== undefined) return entry.closed;
  if (isVoid(log, entry)) return `void: ${whyVoid(entry.undone ? entry : rootOf(log, entry)).replace('I', 'i')}`;
  const [, next, ...rest] = threadFrom(log, entry);
  const last = rest.at(-1) ?? next;
  if (next?.kind === 'roll' && next.link === 'reroll') return 'rerolled';
  return last?.kind === 'event' ? `${last === next ? '' : 'resolved: '}applied to ${namesOf(last.targets)}` : '';
}

/** The arithmetic of a roll, with its opponent first. */
export function describeRoll(entry: RollEntry): string {
  const { own, against } = entry.roll;
  if (against.kind === 'lowered') return 'no roll';
  return dotted(
    describeFall(entry),
    against.kind === 'pool' && `against ${against.pool.name}`,
    own.terms.length > 0 && describeFaces(own) + (against.kind === 'pool' ? ` vs ${describeFaces(against.pool)}` : ''),
    describeTerms(own.terms),
  );
}

/** “Stealth”, or “Wren → Goblin 2: Physical Attack” where the reader is not the one rolling. */
export function titleOf({ actor, targets, roll }: RollEntry, readerId?: string): string {
  if (actor.id === readerId) return roll.own.name;
  return `${nameOf(actor, 24)}${targets.length > 0 ? ` → ${namesOf(targets)}` : ''}: ${roll.own.name}`;
}

export function totalsOf(roll: Roll): string {
  const other = opposingTotal(roll);
  return roll.own.terms.length === 0 ? '' : `${totalOf(roll.own)}${other === undefined ? '' : ` vs ${other}`}`;
}

/** An entry in one line, as it is searched. */
export function describeEntry(entry: LogEntry, readerId: string): string {
  if (entry.kind === 'event') return describeEvent(entry, readerId);
  const verdict = judge(entry.roll);
  return dotted(
    `${titleOf(entry, readerId)} ${totalsOf(entry.roll)}`.trim(),
    verdict && OUTCOME_NAMES[verdict.outcome],
    describeRoll(entry),
  );
}
