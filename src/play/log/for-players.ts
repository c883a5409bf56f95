import { nameOf } from '../../rules/character/character';
import { ownerOf } from '../../rules/character/minion';
import type { Check, Roll } from '../../rules/checks/check';
import { counterpart } from '../../rules/checks/codes';
import { judge } from '../../rules/checks/judge';
import { NO_OPPONENT } from '../../rules/checks/opponent';
import { rulesOf } from '../../rules/versions/versions';
import {
  isFoe,
  isHidden,
  participantsIn,
  withEachParticipant,
  type Consequence,
  type EventEntry,
  type LogEntry,
  type Participant,
  type RollEntry,
} from './entry';
import { groupOf, rootOf, type Log } from './log';

// An entry is stored once and whole, with how the players knew each foe in it. What they may read is built from it here:
// for a hero's log, journal and file, for a seat, and for the players' screen. It is put into words only afterwards.

/** Stands for whoever is hidden, where a hero knows that someone was there. */
export const SOMEONE: Participant = { id: 'unseen', name: 'someone' };

/** Has to name every field of `T`, so a new field does not compile until it is decided who may see it. */
type EveryField<T> = { [K in keyof Required<T>]: T[K] };

const withoutBlanks = <T extends object>(fields: EveryField<T>): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

const asSeen = (each: Participant): Participant =>
  isHidden(each) ? SOMEONE : { id: each.id, name: each.seenAs ?? each.name };

/** Hidden targets are left out. A hero who aimed at them knows of someone, but not of how many. */
function targetsSeen({ actor, targets }: LogEntry): Participant[] {
  const seen = targets.filter((each) => !isHidden(each)).map(asSeen);
  return actor && !isFoe(actor) && seen.length < targets.length ? [...seen, SOMEONE] : seen;
}

type SharedFields = Pick<LogEntry, Exclude<keyof LogEntry, 'kind' | 'actor'>>;

function sharedFields(entry: LogEntry): EveryField<SharedFields> {
  const { id, at, order, cause, encounter, round, fight, party, acting, secret, relayed, table, undone } = entry;
  const hidden = participantsIn(entry).filter(isHidden);
  return {
    ...{ id, at, order, cause, encounter, round, fight, party, acting, secret, relayed, table, undone },
    revision: entry.revision,
    who: entry.who.filter((owner) => hidden.every((each) => ownerOf(each.id) !== owner)),
    targets: targetsSeen(entry),
    abridges: entry.abridges ?? id,
  };
}

/** A check whose other side is reduced to how it came out. */
export function withOtherSideWithheld(roll: Roll): Roll {
  const { outcome, tie, opposingCritical } = judge({ ...roll, karmaOnTie: false }) ?? {};
  if (!outcome) return { ...roll, against: NO_OPPONENT };
  return {
    ...roll,
    against: { kind: 'secret', outcome, ...(tie && { tie }), ...(opposingCritical && { opposingCritical }) },
  };
}

/** The name of the pool that answers a check. */
export const nameOfAnswer = (roll: Check): string =>
  roll.code ? rulesOf(roll).codes[counterpart(roll.code)].name : 'Contest';

const isAgainstUnseen = (entry: LogEntry): boolean =>
  entry.kind === 'roll' && entry.roll.against.kind === 'pool' && !!entry.roll.against.isUnseen;

function checkSeen(roll: Roll, resister: Participant | undefined): Roll {
  const { against } = roll;
  if (against.kind === 'pool' && against.isUnseen) return withOtherSideWithheld(roll);
  if (!resister || against.kind !== 'pool') return roll;
  if (isHidden(resister)) return withOtherSideWithheld(roll);
  const seen = asSeen(resister);
  if (seen.name === resister.name) return roll;
  return {
    ...roll,
    against: { ...against, pool: { ...against.pool, name: `${nameOf(seen)}’s ${nameOfAnswer(roll)}` } },
  };
}

function rollSeen(entry: RollEntry): RollEntry | undefined {
  const { kind, actor, targets, roll, link, paid, sequel, payload, isBlow, fallen, irregular, closed } = entry;
  const { purpose, isAnsweredByGm, isInTheOpen } = entry;
  if (isHidden(actor)) return undefined;
  return withoutBlanks<RollEntry>({
    ...sharedFields(entry),
    ...{ kind, link, paid, payload, isBlow, fallen, irregular, closed, purpose, isAnsweredByGm, isInTheOpen },
    actor: asSeen(actor),
    roll: checkSeen(roll, targets[0]),
    sequel: sequel?.incoming && targets.some(isHidden) ? undefined : sequel,
  });
}

/** Of a foe, players see that it falls or that a condition ends, and none of its numbers. */
function consequenceSeen({ party, shifts, state, isNewState, ended }: Consequence): Consequence[] {
  if (isHidden(party) || (isFoe(party) && !state && !ended)) return [];
  return [
    withoutBlanks<Consequence>({ party: asSeen(party), shifts: isFoe(party) ? [] : shifts, state, isNewState, ended }),
  ];
}

function eventSeen(entry: EventEntry): EventEntry | undefined {
  const { kind, actor, targets, deed, replayed, consequences, paragraphs, ending, shares } = entry;
  if (actor && isHidden(actor) && targets.length === 0) return undefined;
  return withoutBlanks<EventEntry>({
    ...sharedFields(entry),
    ...{ kind, replayed, paragraphs, ending, shares },
    actor: actor && !isHidden(actor) ? asSeen(actor) : undefined,
    // The name of an undo is the GM's sentence, with the GM's names and both sides' totals.
    deed: replayed ? { type: deed.type } : deed,
    consequences: consequences.flatMap(consequenceSeen),
    message: entry.message,
    left: undefined,
    drawn: undefined,
  });
}

function build(entry: LogEntry): LogEntry | undefined {
  const isGmsUndo = entry.kind === 'event' && !!entry.replayed && !!(entry.encounter ?? entry.party);
  const isOffFoes = entry.kind === 'event' && !!entry.drawn && !entry.actor;
  if (!isGmsUndo && !isOffFoes && !isAgainstUnseen(entry) && !participantsIn(entry).some(isFoe)) return entry;
  if (entry.targets.length > 0 && targetsSeen(entry).length === 0) return undefined;
  return entry.kind === 'roll' ? rollSeen(entry) : eventSeen(entry);
}

const built = new WeakMap<LogEntry, LogEntry | undefined>();

/** An entry as the players may read it, or nothing if all of it is hidden from them. */
export function forPlayers(entry: LogEntry): LogEntry | undefined {
  if (!built.has(entry)) built.set(entry, build(entry));
  return built.get(entry);
}

/** An entry in which all but these heroes are hidden, as when the GM tries one of them against next week's foe. */
export const withOnlyInSight = (entry: LogEntry, heroes: readonly string[]): LogEntry =>
  withEachParticipant(entry, (each) => (heroes.includes(ownerOf(each.id)) ? each : { ...each, seenAs: null }));

export const entriesForPlayers = (entries: readonly LogEntry[]): LogEntry[] =>
  entries.flatMap((entry) => forPlayers(entry) ?? []);

export const logForPlayers = (log: Log): Log => ({
  get(id) {
    const entry = log.get(id);
    return entry && forPlayers(entry);
  },
  after: (id) => entriesForPlayers(log.after(id)),
});

/** Whether a roll, or the check that it follows from, concerns a foe who was hidden or known by another name. */
export const namesSecrets = (log: Log, entry: RollEntry): boolean =>
  [entry, ...groupOf(log, rootOf(log, entry))].some(
    (check) => isAgainstUnseen(check) || participantsIn(check).some((each) => isFoe(each) && each.seenAs !== each.name),
  );
