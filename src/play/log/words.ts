import { nameOf, type Character } from '../../rules/character/character';
import { describeState, VITALS } from '../../rules/character/vitals';
import { capitalize, listed, shorten, signed, withCommas } from '../../rules/text';
import { consequenceOf } from './consequence';
import type { Consequence, EventEntry, Shift } from './entry';

// Log entries are data. They are put into words here, each time they are shown.

const MOST_NAMED = 4;

export const DOUBLED = 'doubled by the critical';

export function namesOf(parties: readonly { name: string }[]): string {
  const names = parties.map((each) => nameOf(each));
  return listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names,
  );
}

/** A deed as a verb and the rest, so that it reads as “take 3 damage” and as “Wren takes 3 damage”. */
function phraseOf({
  deed: { type, amount = 0, name = '', doubled },
  actor,
  targets,
}: EventEntry): [verb: string, rest: string] {
  const others = namesOf(targets);
  const isOwn = targets.length === 0 || (targets.length === 1 && targets[0]?.id === actor?.id);
  switch (type) {
    case 'wounds': {
      const remark = doubled ? `, ${doubled === 'all' ? DOUBLED : 'doubled for those hit by a critical'}` : '';
      return isOwn ? ['take', `${amount} damage${remark}`] : ['deal', `${amount} damage to ${others}${remark}`];
    }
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
    case 'restore':
      return ['restore', `the version of ${name}`];
    case 'give':
      return ['give', `to ${others}`];
    case 'sheet':
    case 'turn':
      return ['', ''];
    case 'winTie':
      return ['spend', `${amount} karma to win the tie`];
    case 'adjust':
      return ['adjust', `${name} by ${signed(amount)}`];
    case 'answer':
      return ['', `the GM’s answer to ${name}`];
    case 'retotal':
      return ['correct', `a called total to ${amount}`];
    case 'reprice':
      return ['pay', `the GM’s price for ${name}, ${amount} Akasha`];
    case 'start':
      return ['', `${shorten(name, 80) || 'The fight'} begins`];
    case 'leave':
      return ['', `${others} ${targets.length === 1 ? 'leaves' : 'leave'} the fight`];
    case 'round':
      return ['', `Round ${amount}`];
    case 'undone':
    case 'redone':
      return ['', `${capitalize(type)}: ${name}`];
    case 'loot':
    case 'endFight':
    case 'text':
      return ['', name];
  }
}

/** Completes “Undo: …”. */
export const labelOf = (entry: EventEntry): string => phraseOf(entry).filter(Boolean).join(' ');

const COUNTED_NAMES = {
  ...VITALS,
  gold: 'Gold',
  silver: 'Silver',
  level: 'Level',
  maxHealth: 'Maximum Health',
  maxAkasha: 'Maximum Akasha',
};

function describeShift({ what, name = '', from, to }: Shift): string {
  return `${what === 'item' ? nameOf({ name }) : COUNTED_NAMES[what]} ${withCommas(from)} → ${withCommas(to)}`;
}

/** “Health 11 → 8, Armor Points 2 → 0. Dead”. */
const describeConsequence = ({ shifts, state, ended = [] }: Consequence): string =>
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
