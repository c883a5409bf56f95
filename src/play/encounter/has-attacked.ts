import type { LogEntry, RollEntry } from '../log/entry';
import { isVoid, type Log } from '../log/log';
import type { Encounter } from './encounter';

/** A blow or a hostile spell at someone. Its damage is no second one, and a defense is none. */
function isAttack({ roll, link, targets, sequel, isBlow, payload = sequel?.payload }: RollEntry): boolean {
  if (link || isBlow || targets.length === 0 || roll.test === 'defense') return false;
  const isStrike = roll.code === 'physicalAttack' || roll.code === 'magicalAttack';
  return payload?.kind === 'wounds' || (isStrike && payload?.kind !== 'healing');
}

/** Whether the one acting in sight has attacked in this turn, whoever rolled it for them. `entries` are the encounter's. */
export const hasAttacked = ({ fight, round, acting }: Encounter, log: Log, entries: readonly LogEntry[]): boolean =>
  entries.some(
    (each) =>
      each.kind === 'roll' &&
      each.round === round &&
      each.fight === fight &&
      each.acting === acting &&
      each.actor.id === acting &&
      !each.secret &&
      isAttack(each) &&
      !isVoid(log, each),
  );
