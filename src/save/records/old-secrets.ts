import type { Encounter, Roster } from '../../play/encounter/encounter';
import { publicNamesOf } from '../../play/encounter/public-names';
import { fightersOf } from '../../play/encounter/turns';
import {
  inOrder,
  isFoe,
  orderOf,
  participantsIn,
  withEachParticipant,
  type EventEntry,
  type LogEntry,
  type Participant,
} from '../../play/log/entry';
import { SOMEONE } from '../../play/log/for-players';
import { isDelivery } from '../../play/log/log';
import { ownerOf } from '../../rules/character/minion';

// Entries of formats 2 and 3 do not say who was hidden. This works it out from the traces that they left, and adds
// `seenAs`. Format 3 made a hidden foe's rolls secret, and gave heroes a copy of each event without anyone hidden.

/** A sign of whether a foe was hidden. */
interface Trace {
  order: number;
  /** The id of the check that the entry follows from, or else its own. */
  thread: string;
  isHidden: boolean;
}

type Entries = ReadonlyMap<string, LogEntry>;

const castOf = ({ actor, targets }: LogEntry): Participant[] => [...(actor ? [actor] : []), ...targets];

const keyOf = ({ encounter }: LogEntry, id: string): string => `${encounter} ${id}`;

/** Whether it is a hero's copy of a delivery whose targets were all hidden. */
const isToNobody = (entry: EventEntry): boolean =>
  !!entry.abridges && isDelivery(entry.deed) && entry.targets.length === 0;

function threadOf(entry: LogEntry, entries: Entries): string {
  let first = entry;
  // A damaged log could have causes that form a loop.
  for (let cause; (cause = entries.get(first.cause ?? '')) && orderOf(cause) < orderOf(first);) first = cause;
  return first.cause ?? first.id;
}

/** Whom an entry shows to have been hidden, and whom in sight. */
function signsIn(entry: LogEntry, entries: Entries, isForHero: boolean): [id: string, isHidden: boolean][] {
  // Format 2, which had no `order`, kept nothing from heroes.
  if (entry.order === undefined) return [];
  if (entry.kind === 'roll') return [[entry.actor.id, !!entry.secret]];
  if (!isForHero) return [];
  const shown = castOf(entry).map(({ id }) => id);
  // A hero's file has only the copy. If that delivers to nobody, the targets of its roll were hidden.
  const whole = entries.get(entry.abridges ?? '') ?? (isToNobody(entry) ? entries.get(entry.cause ?? '') : undefined);
  return castOf(whole ?? entry).map(({ id }) => [id, !shown.includes(id)]);
}

function tracesIn(log: LogEntry[], entries: Entries, characters: Roster): Map<string, Trace[]> {
  const traces = new Map<string, Trace[]>();
  for (const entry of log) {
    const isForHero = !!entry.abridges || entry.who.some((id) => characters.get(id)?.role === 'hero');
    for (const [id, isHidden] of signsIn(entry, entries, isForHero)) {
      const trace = { order: orderOf(entry), thread: threadOf(entry, entries), isHidden };
      if (!traces.get(keyOf(entry, id))?.push(trace)) traces.set(keyOf(entry, id), [trace]);
    }
  }
  return traces;
}

/** The traces of an entry's own thread decide. Failing those, a foe counts as hidden if it was so just before or after. */
function wasHidden(order: number, thread: string, traces: Trace[], isHiddenNow?: boolean): boolean | undefined {
  const own = traces.filter((each) => each.thread === thread);
  if (own.length > 0) return own.some(({ isHidden }) => isHidden);
  const before = traces.findLast((each) => each.order < order)?.isHidden;
  const after = traces.find((each) => each.order >= order)?.isHidden ?? isHiddenNow;
  return before || (after ?? before);
}

/** For the copies that have hidden kin: the GM's name for each, and the players'. */
function renamedIn(encounter: Encounter, characters: Roster): Map<string, [own: string, seenAs: string | undefined]> {
  const fighters = fightersOf(encounter, characters);
  const names = publicNamesOf(encounter, fighters);
  const templates = new Set(fighters.flatMap(({ hidden, character }) => (hidden ? character : [])));
  return new Map(
    fighters.flatMap(({ id, character, sheet }) =>
      templates.has(character) ? [[id, [sheet.name, names.get(id)]]] : [],
    ),
  );
}

/** An old undo is one sentence of the GM's, which may go on to give both sides' totals. Players get what comes before. */
function withTotalsApart(entry: EventEntry): EventEntry {
  const { type, name = '' } = entry.deed;
  const label = /^(.*?)\. [^.]* is now a /s.exec(name)?.[1];
  const isOldUndo = (type === 'undone' || type === 'redone') && !entry.replayed;
  return isOldUndo && label ? { ...entry, replayed: { type: 'text', name: label } } : entry;
}

/** With no target, a hero's hit would read as wounds that they took. */
const withSomeoneHit = (entry: EventEntry): EventEntry =>
  entry.actor && isToNobody(entry) ? { ...entry, targets: [SOMEONE] } : entry;

/**
 * The log with `seenAs` on the foes of its old entries, each as a new revision. Nothing is taken out, and any other entry
 * is returned as it is. Where the encounter is not at hand, only a foe who left a trace of hiding is marked.
 */
export function withOldSecretsMarked(
  log: readonly LogEntry[],
  encounters: ReadonlyMap<string, Encounter>,
  characters: Roster,
): LogEntry[] {
  const old = log
    .filter((each) => each.encounter && !each.relayed && each.abridges !== each.id && !participantsIn(each).some(isFoe))
    .sort(inOrder);
  const entries = new Map(old.map((each) => [each.id, each]));
  const owners = new Set(old.flatMap(({ who }) => who));
  const traces = tracesIn(old, entries, characters);
  const fallen = new Set(
    old.flatMap((entry) =>
      entry.kind === 'event'
        ? entry.consequences.flatMap(({ party, state }) => (state ? keyOf(entry, party.id) : []))
        : [],
    ),
  );
  const renamed = new Map<Encounter, ReturnType<typeof renamedIn>>();

  function marked(entry: LogEntry, someone: Participant): Participant {
    const { id, name } = someone;
    if (characters.has(ownerOf(id)) || owners.has(ownerOf(id))) return someone;
    const [encounter, key] = [encounters.get(entry.encounter ?? ''), keyOf(entry, id)];
    const isHiddenNow = encounter?.combatants.find((each) => each.id === id)?.hidden;
    // One who was taken out of the fight without falling, and without a trace, may never have been seen.
    const isHidden =
      wasHidden(orderOf(entry), threadOf(entry, entries), traces.get(key) ?? [], isHiddenNow) ??
      (!!encounter && !fallen.has(key));
    if (isHidden && !entry.abridges) return { ...someone, seenAs: null };
    if (!encounter) return someone;
    if (!renamed.has(encounter)) renamed.set(encounter, renamedIn(encounter, characters));
    const [own, seenAs = name] = renamed.get(encounter)?.get(id) ?? [];
    return { ...someone, seenAs: own === name ? seenAs : name };
  }

  return log.map((entry) => {
    if (entries.get(entry.id) !== entry) return entry;
    const apart = entry.kind === 'event' ? withSomeoneHit(withTotalsApart(entry)) : entry;
    const after = withEachParticipant(apart, (each) => marked(entry, each));
    const isChanged = apart !== entry || participantsIn(after).some(isFoe);
    return isChanged ? { ...after, revision: (entry.revision ?? 0) + 1 } : entry;
  });
}
