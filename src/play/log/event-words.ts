import { nameOf } from '../../rules/character/character';
import { capitalize } from '../../rules/text';
import { KINDS } from '../commands/kind-table';
import type { DeedWords, Phrase } from '../commands/shared/kind';
import type { EventEntry, OtherDeed } from './entry';
import { isDelivery } from './log';
import { describeConsequence, namesOf } from './words';

// Events are stored as data. They are put into words here, each time they are shown.

/** The words for the deeds that belong to no kind of command. */
const OTHER_WORDS: Record<OtherDeed, DeedWords> = {
  restore: ({ name }) => ['restore', `the version of ${name}`],
  undone: ({ name }) => ['', `Undone: ${name}`],
  redone: ({ name }) => ['', `Redone: ${name}`],
  text: ({ name }) => ['', name],
  sheet: () => ['', ''],
  turn: () => ['', ''],
};

const WORDS = new Map<string, DeedWords>(
  [OTHER_WORDS, ...Object.values(KINDS).map(({ words }) => words)].flatMap((words) => Object.entries(words)),
);

const UNKNOWN_DEED: Phrase = ['', 'something that this release has no words for'];

function phraseOf({ deed, actor, targets }: EventEntry, readerId?: string): Phrase {
  const { type, amount = 0, name = '', doubled, isOutOfTurn } = deed;
  const [only, ...more] = targets;
  // What nobody is known to have done is told from the side of the reader to whom it happened.
  const isOwn = !only || (more.length === 0 && only.id === (actor?.id ?? readerId));
  return (
    WORDS.get(type)?.({ amount, name, doubled, isOutOfTurn, actor, targets, others: namesOf(targets), isOwn }) ??
    UNKNOWN_DEED
  );
}

/** Completes “Undo: …”. */
export const labelOf = (entry: EventEntry): string => phraseOf(entry).filter(Boolean).join(' ');

/** The deed in words, with whoever did it unless that is the reader. */
function describeDeed(entry: EventEntry, readerId: string | undefined): string {
  const { actor, deed, targets } = entry;
  if (!actor && targets.length > 1 && isDelivery(deed) && targets.some(({ id }) => id === readerId))
    return `${namesOf(targets)} ${labelOf({ ...entry, targets: [] })}`;
  const [verb, rest] = phraseOf(entry, readerId);
  if (!actor || actor.id === readerId) return [verb, rest].filter(Boolean).join(' ');
  return `${nameOf(actor)}${verb ? ` ${verb}s` : ':'} ${rest}`;
}

/** An event as it reads in the log of `readerId`, who is not named where they are the one acting. */
export function describeEvent(entry: EventEntry, readerId?: string): string {
  const { actor, deed, replayed, consequences, targets } = entry;
  if (deed.type === 'text') return deed.name ?? '';
  if (replayed) {
    const name = deed.name ?? describeDeed({ ...entry, deed: replayed }, readerId);
    return `${labelOf({ ...entry, deed: { ...deed, name } })}.`;
  }
  const hasSubject = !!actor && actor.id !== readerId;
  const lead = hasSubject ? describeDeed(entry, readerId) : capitalize(describeDeed(entry, readerId));
  const only = consequences.length === 1 ? consequences[0]?.party.id : undefined;
  const isAboutTarget = targets.length === 1 && (hasSubject || (!actor && isDelivery(deed) && only === readerId));
  const isPlain = only !== undefined && only === (isAboutTarget ? targets[0]?.id : actor?.id);
  const told = deed.type === 'endEffect' || deed.type === 'raise' ? [] : consequences;
  const results = told.map((each) => `${isPlain ? '' : `${nameOf(each.party)}: `}${describeConsequence(each)}.`);
  return [phraseOf(entry)[1] ? `${lead}.` : lead, ...results].join(' ').trim();
}
