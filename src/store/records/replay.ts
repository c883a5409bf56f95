import { dequal } from 'dequal/lite';
import { labelOfField } from '../../play/fields/labels';
import type { EventEntry, LogEntry, RollEntry } from '../../play/log/entry';
import { canRewrite, groupOf, rollIn } from '../../play/log/log';
import type { Change } from '../../play/merge/change';
import { obstacleToReplay } from '../../play/merge/undo-obstacle';
import { nameOf } from '../../rules/character/character';
import { judge } from '../../rules/checks/judge';
import { OUTCOME_NAMES } from '../../rules/checks/verdict';
import { ok, refuse, type Result } from '../../rules/result';
import { capitalize } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import type { AnyRecord } from '../../save/records/kinds';
import { withDrawsReplayed, withHandOuts } from '../play/drawn';
import { keepTurnInSight } from '../play/turn-in-sight';
import { settleRoute } from '../screen/screen';
import type { Replay, Step, StepChange } from '../state/history';
import type { Store } from '../store';
import { putBack, write } from './commit';
import { afters, changesIn } from './history';
import { withTakingUp } from './taken-up';

/** The words for how a roll stands after a step has been undone or redone. */
function describeRewrite({ before, after }: Change<LogEntry>): string {
  if (before.kind !== 'roll' || after.kind !== 'roll' || after.link === 'fellow') return '';
  const { name } = after.roll.own;
  if (after.undone !== before.undone)
    return after.undone ? `. The ${after.link === 'reroll' ? 'reroll' : `${name} roll`} no longer counts` : '';
  const verdict = judge(after.roll);
  return verdict && !dequal(verdict, judge(before.roll))
    ? `. ${name} is now a ${OUTCOME_NAMES[verdict.outcome].toLowerCase()}: ${verdict.reason}`
    : '';
}

const reversed = <T>(changes: StepChange<T>[]): StepChange<T>[] =>
  changes.map(({ before, after, marks }) => ({
    before: after,
    after: before,
    ...(marks && { marks: { before: marks.after, after: marks.before } }),
  }));

/** The changes that undo the step, or that redo it. */
const towards = (step: Step, type: Replay): Step =>
  type === 'redone'
    ? step
    : {
        ...step,
        characters: reversed(step.characters),
        encounters: reversed(step.encounters),
        parties: reversed(step.parties),
        entries: reversed(step.entries),
      };

/** The level whose award a change would withdraw, if the hero has risen to it since. */
function awardTaken({ before, after }: Change<AnyRecord>, current: AnyRecord): number | undefined {
  if (!('role' in before && 'role' in after && 'role' in current)) return undefined;
  const [then = 0, now = 0] = [before, current].map((each) => rulesOf(each).levelOf?.(each));
  const { awardedLevel } = before;
  return after.awardedLevel < awardedLevel && then < awardedLevel && awardedLevel <= now ? awardedLevel : undefined;
}

/** Whether a change was made in an earlier fight of an encounter, whose foes have since been made whole. */
const isOfAnEndedFight = ({ before, after }: Change<AnyRecord>, current: AnyRecord): boolean =>
  'fight' in before &&
  'fight' in after &&
  'fight' in current &&
  before.round + after.round > 0 &&
  before.fight < current.fight;

/** Why a change cannot be made on its record as that now stands. */
function whyNotOnRecord(
  { repository, table }: Pick<Store, 'repository' | 'table'>,
  change: StepChange<AnyRecord>,
): string | undefined {
  const { after } = change;
  const recordStore = repository.storeOf(after);
  const current = recordStore.latest(after.id);
  if (!current) return `${nameOf(after)} is no longer here.`;
  const { host, seat } = table.getState();
  const isAtTable = seat?.heroId === after.id || !!host?.seats.some(({ heroId }) => heroId === after.id);
  const name = nameOf(current);
  if (change.marks) {
    if (isAtTable) return `It has gone on to the table. Earlier versions has ${name} as they were before it.`;
    const isAsLeft = dequal(recordStore.withoutLent(current), change.before);
    return isAsLeft ? undefined : `${name} has changed since. Earlier versions has the state before it.`;
  }
  if (isOfAnEndedFight(change, current)) return 'That fight has ended since.';
  const level = awardTaken(change, current);
  if (level) return `${name} has already risen to level ${level}. Earlier versions has them as they were before it.`;
  const obstacle = obstacleToReplay(change, current);
  if (!obstacle) return undefined;
  const field = [current, change.before].flatMap(
    (each) => labelOfField(each, obstacle.path, repository.characters.records) || [],
  );
  const others = seat?.heroId === after.id ? 'the GM' : host ? 'a player' : undefined;
  const what = `${name}${field[0] ? `: ${field[0]}` : ''} has been ${obstacle.how} since`;
  return others
    ? `${what}. If that was ${others}, they can undo it first.`
    : `${what}, in another tab or by an Update.`;
}

/** The log entry for an undo or a redo. Beside the words, it has the facts from which the players' words are made. */
function noticesOf({ chance }: Pick<Store, 'chance'>, entries: LogEntry[], type: Replay, name: string): EventEntry[] {
  const told = entries.find(
    (entry): entry is EventEntry => entry.kind === 'event' && !['sheet', 'turn'].includes(entry.deed.type),
  );
  if (!told) return [];
  const { actor, targets, deed, encounter, round, party, secret } = told;
  return [
    {
      ...chance.stamp(),
      kind: 'event',
      who: [...new Set(entries.flatMap(({ who }) => who))],
      ...(actor && { actor }),
      targets,
      deed: { type, name },
      replayed: deed,
      consequences: [],
      ...(encounter && { encounter, round }),
      ...(party && { party }),
      ...(secret && { secret }),
    },
  ];
}

/** Shows what an undo has brought back: a record from the trash, or a fight that had been ended. */
export function showRestored(store: Store, step: Step, type: Replay): void {
  if (step.keepsView) return;
  const { characters, encounters, parties } = towards(step, type);
  const isRestored = ({ before, after }: Change<AnyRecord>): boolean => before.inTrash && !after.inTrash;
  const encounter = encounters.find((each) => isRestored(each) || each.after.fight < each.before.fight)?.after;
  const party = parties.find(isRestored)?.after;
  // A foe whose creation is redone was made as an opponent, so the view stays where it is.
  const character = characters.find(
    (each) => isRestored(each) && (type === 'undone' || each.after.role === 'hero'),
  )?.after;
  if (encounter) settleRoute(store, { view: 'encounter', encounterId: encounter.id });
  else if (party) settleRoute(store, { view: 'party', partyId: party.id });
  else if (character) settleRoute(store, { characterId: character.id });
}

/** Every roll that a step's entries follow from, back to the first check and the others of its group. */
function groundsOf({ repository }: Pick<Store, 'repository'>, { entries }: Step): RollEntry[] {
  const { log } = repository.logCache;
  const behind = ({ cause }: LogEntry): RollEntry[] => {
    const roll = rollIn(log, cause);
    return roll ? [...groupOf(log, roll), ...behind(roll)] : [];
  };
  return [...new Set(entries.flatMap(({ after }) => behind(after)))];
}

/** Equal but for keys that are undefined, which some kinds of storage keep and others drop. */
const areAlike = (a: unknown, b: unknown): boolean =>
  dequal(...(JSON.parse(JSON.stringify([a, b])) as [unknown, unknown]));

/** Whether the step's entries, and the rolls that they follow from, still stand as it left them. */
function isLogAsLeft({ repository }: Pick<Store, 'repository'>, { entries, grounds = [] }: Step): boolean {
  const { log } = repository.logCache;
  const bare = (entry: LogEntry | undefined): object => ({ ...entry, revision: 0, table: '', drawn: undefined });
  return (
    entries.every(({ before }) => areAlike(bare(log.get(before.id)), bare(before))) &&
    grounds.every(({ id, roll }) => areAlike(rollIn(log, id)?.roll, roll)) &&
    canRewrite(log, afters(entries))
  );
}

/**
 * Takes a step back, or takes it again, on the newest data. Gives the words for that and the step as it is now to be
 * kept, or the reason why not. The change is shown with the next `publish`.
 */
export function replayStep(store: Store, given: Step, type: Replay): Result<{ text: string; step: Step }> {
  const step = towards(given, type);
  const changes = changesIn({ ...step, characters: step.characters.map((each) => withTakingUp(store, each)) });
  const [obstacle] = changes.flatMap((change) => whyNotOnRecord(store, change) ?? []);
  if (obstacle) return refuse(obstacle);
  if (!isLogAsLeft(store, step))
    return refuse('A roll has been changed or built on since. Whoever did that can undo it first.');
  const name = step.label + step.entries.map(describeRewrite).join('');
  const entries = afters(step.entries).map((entry) => withDrawsReplayed(store, entry, changes));

  for (const change of changes) if (change.marks) putBack(store, change.after, change.marks.after);
  const replayed = changes.flatMap(({ before, after, marks, counting }) =>
    marks ? [] : [{ before, after, counting: counting ?? ('undo' as const) }],
  );
  write(store, withHandOuts(replayed, entries), [...entries, ...noticesOf(store, entries, type, name)]);
  const inSight = keepTurnInSight(store, step);
  step.onReplay?.(type);
  const [only, ...more] = afters(step.characters);
  const whose = only && more.length === 0 && !name.includes(nameOf(only)) ? ` (${nameOf(only)})` : '';
  return ok({
    text: `${capitalize(type)}: ${name}${whose}`,
    step: {
      ...(type === 'redone' ? inSight : given),
      burst: undefined,
      grounds: type === 'undone' ? groundsOf(store, given) : [],
    },
  });
}
