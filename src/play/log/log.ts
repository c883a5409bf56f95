import { awaitsGm, judge } from '../../rules/checks/judge';
import { inOrder, type Deed, type LogEntry, type RollEntry, type Sequel } from './entry';

/** The log entries in memory. If an entry is here, so is every entry that follows from it. */
export interface Log {
  get(id: string): LogEntry | undefined;
  /** The entries that name this one as their cause. */
  after(id: string): readonly LogEntry[];
}

/** The log as it would be with these entries added or replaced. */
function logWith(log: Log, entries: readonly LogEntry[]): Log {
  const changed = new Map(entries.map((entry) => [entry.id, entry]));
  return {
    get: (id) => changed.get(id) ?? log.get(id),
    after: (id) => [
      ...log.after(id).filter((each) => !changed.has(each.id)),
      ...[...changed.values()].filter(({ cause }) => cause === id),
    ],
  };
}

export function rollIn(log: Log, id: string | undefined): RollEntry | undefined {
  const entry = id === undefined ? undefined : log.get(id);
  return entry?.kind === 'roll' ? entry : undefined;
}

const rollsAfter = (log: Log, { id }: RollEntry, link: RollEntry['link']): RollEntry[] =>
  log.after(id).filter((each): each is RollEntry => each.kind === 'roll' && each.link === link);

/** The first roll of a group. The group's cost and follow-ups are stored on it. */
export const leadOf = (log: Log, entry: RollEntry): RollEntry =>
  (entry.link === 'fellow' && rollIn(log, entry.cause)) || entry;

export function groupOf(log: Log, entry: RollEntry): RollEntry[] {
  const lead = leadOf(log, entry);
  return [lead, ...rollsAfter(log, lead, 'fellow').sort(inOrder)];
}

/**
 * Whether the roll leads to its follow-up, such as damage. A spell may go on before the GM has answered. Any other
 * unanswered roll counts as a hit once its damage has been rolled or taken.
 */
function strikes(log: Log, entry: RollEntry, { isBlow, incoming }: Sequel): boolean {
  const verdict = judge(entry.roll);
  if (!verdict) return (!isBlow && !incoming) || claimsOn(log, entry).length > 0;
  return (verdict.outcome === 'failure') === !!incoming;
}

/** The rolls in a group that hit. */
export function hitsOf(log: Log, lead: RollEntry): RollEntry[] {
  const { sequel } = lead;
  return sequel ? groupOf(log, lead).filter((each) => strikes(log, each, sequel)) : [];
}

/** Whether a roll can lead to nothing more, because it was undone or its hit has become a miss. It stays in the log. */
export function isVoid(log: Log, entry: RollEntry): boolean {
  if (entry.undone) return true;
  const cause = rollIn(log, entry.cause);
  if (!cause) return false;
  return isVoid(log, cause) || (entry.link === 'sequel' && !cause.payload && hitsOf(log, cause).length === 0);
}

export const isDelivery = ({ type }: Deed): boolean => type === 'wounds' || type === 'healing' || type === 'effect';

/** The entries that used the roll up: its sequel, its reroll or its delivery. A valid log has at most one. */
export const claimsOn = (log: Log, { id }: RollEntry): LogEntry[] =>
  log.after(id).filter((each) => {
    if (each.undone) return false;
    if (each.kind === 'roll') return each.link !== 'fellow';
    const isSecondCopy = each.abridges !== each.id && !!log.get(each.abridges ?? '');
    return isDelivery(each.deed) && !isSecondCopy;
  });

/** A roll, then each sequel in turn, then the delivery if there was one. */
export function threadFrom(log: Log, entry: RollEntry): LogEntry[] {
  const [claim] = claimsOn(log, entry);
  return [entry, ...(claim?.kind === 'roll' ? threadFrom(log, claim) : claim ? [claim] : [])];
}

/**
 * The roll that follow-ups name as their cause. An attack on several targets has one; in a group check each member has
 * their own.
 */
export function headOf(log: Log, entry: RollEntry): RollEntry {
  const lead = leadOf(log, entry);
  return lead.actor.id === entry.actor.id ? lead : entry;
}

/** A test as it stands, after any rerolls. */
function lastAttemptOf(log: Log, entry: RollEntry): RollEntry {
  const [claim] = claimsOn(log, entry);
  return claim?.kind === 'roll' && claim.link === 'reroll' ? lastAttemptOf(log, claim) : entry;
}

function firstAttemptOf(log: Log, entry: RollEntry): RollEntry {
  const cause = entry.link === 'reroll' ? rollIn(log, entry.cause) : undefined;
  return cause ? firstAttemptOf(log, cause) : entry;
}

/** The checks that are read together: a roll alone, or each of its group as it stands. */
export function checksWith(log: Log, entry: RollEntry): RollEntry[] {
  const group = groupOf(log, firstAttemptOf(log, entry));
  return group.length > 1 ? group.map((each) => lastAttemptOf(log, each)) : [entry];
}

/**
 * The follow-ups that would be lost if a roll changed: a delivery, or another roll that was paid for. Damage that was
 * paid for before the GM answered does not keep the answer from being given.
 */
export const builtOn = (log: Log, entry: RollEntry): LogEntry[] =>
  threadFrom(log, headOf(log, entry))
    .slice(1)
    .filter((each) => each.kind === 'event' || (each.paid && !(each.link === 'sequel' && isUnanswered(entry))));

const isUnanswered = ({ roll, sequel, undone }: RollEntry): boolean => !!sequel && !undone && awaitsGm(roll);

/** The check at the start of a roll's chain of follow-ups. */
export function rootOf(log: Log, entry: RollEntry): RollEntry {
  const cause = entry.link === 'sequel' ? rollIn(log, entry.cause) : undefined;
  return cause ? rootOf(log, cause) : leadOf(log, entry);
}

/**
 * Whether entries can be replaced by these. No roll may then be applied twice, and nothing may depend on a changed or
 * void roll.
 */
export function canRewrite(log: Log, entries: readonly LogEntry[]): boolean {
  const next = logWith(log, entries);
  return entries.every((entry) => {
    const before = rollIn(log, entry.id);
    const isAnswer = entry.kind === 'roll' && !entry.undone && before && isUnanswered(before);
    if (entry.kind === 'roll' && builtOn(next, isAnswer ? before : entry).length > 0) return false;
    const cause = rollIn(next, entry.cause);
    if (!cause || entry.undone || !claimsOn(next, cause).includes(entry)) return true;
    const isCalledFor = !cause.sequel || hitsOf(next, cause).length > 0;
    return claimsOn(next, cause).length === 1 && !isVoid(next, cause) && isCalledFor;
  });
}
