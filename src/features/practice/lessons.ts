import { inOrder, type LogEntry, type RollEntry } from '../../play/log/entry';
import { judge } from '../../rules/checks/judge';
import { entriesOf, type Practice } from './practice';

export const LESSONS = ['attack', 'damage', 'defense', 'tie', 'talent'] as const;

export type Lesson = (typeof LESSONS)[number];

export const isDefense = ({ roll }: RollEntry): boolean => roll.code === 'physicalDefense';

/** A roll that begins a turn: the hero's attack of any kind, or their defense against the foe's. */
const isMove = (entry: LogEntry, heroId: string): entry is RollEntry =>
  entry.kind === 'roll' &&
  entry.actor.id === heroId &&
  entry.cause === undefined &&
  (isDefense(entry) || ((entry.sequel?.payload ?? entry.payload)?.kind === 'wounds' && !entry.sequel?.incoming));

/** Oldest first. */
export const movesOf = (practice: Practice): RollEntry[] =>
  entriesOf(practice)
    .filter((entry) => isMove(entry, practice.heroId))
    .sort(inOrder);

/** It is read from the log, so it does not matter in what order the player tries things. */
export function learnedIn(practice: Practice): Record<Lesson, boolean> {
  const moves = movesOf(practice);
  const events = entriesOf(practice).filter((entry) => entry.kind === 'event');
  const shifts = events.flatMap(({ consequences }) => consequences.flatMap((each) => each.shifts));
  return {
    attack: moves.some(({ roll }) => roll.test === 'attack'),
    damage: events.some(
      ({ deed, targets }) => deed.type === 'wounds' && targets.some(({ id }) => id !== practice.heroId),
    ),
    defense: moves.some(isDefense),
    // A tie on a defense passes with nothing to decide, and so teaches little.
    tie: moves.some((move) => !isDefense(move) && judge(move.roll)?.tie),
    talent: shifts.some(({ what, from, to }) => what === 'akasha' && to < from),
  };
}
