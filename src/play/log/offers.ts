import type { Character } from '../../rules/character/character';
import { totalOf } from '../../rules/checks/check';
import { awaitsGm, judge } from '../../rules/checks/judge';
import { winsItsTies } from '../../rules/checks/odds';
import { criticalFactor, karmaToSpend, TIE_KARMA } from '../../rules/checks/opposed';
import { clamp, COUNT } from '../../rules/numbers';
import type { Talent } from '../../rules/versions/rule-set';
import { rulesOf } from '../../rules/versions/versions';
import { sheetIn, type Scene } from '../scene';
import type { EventEntry, Participant, Payload, RollEntry, Sequel } from './entry';
import { builtOn, claimsOn, hitsOf, isVoid, leadOf, rollIn, rootOf, type Log } from './log';

/** The next thing that the rules call for. `from` is the roll that a command for it names as its cause. */
export type Next = { from: RollEntry } & (
  | { kind: 'roll'; sequel: Sequel; roller: Participant; targets: Participant[]; isSure: boolean }
  | { kind: 'deliver'; payload: Payload; targets: Participant[]; amountFor(targetId?: string): number }
  /** A hit whose damage the sheet cannot know. */
  | { kind: 'takeHit' }
  | { kind: 'resolved'; delivery: EventEntry }
  | { kind: 'over'; why: 'void' | 'missed' | 'rerolled' | 'ended' }
);

export interface Offers {
  /** The GM's word is `awaited`, or has been `given` and can be corrected. */
  answer?: 'awaited' | 'given';
  canAdjust: boolean;
  canReroll: boolean;
  /** The hero who would lose the tie, and can pay to win it. */
  tieBuyer?: Character;
  /** The talent that can add to the damage. */
  smite?: Talent;
  next?: Next;
}

export const REROLL_KARMA = 1;

/** Whoever loses, or would lose, a tied roll. */
export const tieLoserOf = ({ roll, actor, targets }: RollEntry): Participant | undefined =>
  winsItsTies(roll) ? targets[0] : actor;

function isCriticalHit({ roll, sequel }: RollEntry): boolean {
  const verdict = judge(roll);
  return sequel?.incoming ? !!verdict?.opposingCritical : verdict?.outcome === 'critical';
}

/** The wounds or the healing that a roll comes to, for one of those it hit. */
export function amountOf(log: Log, entry: RollEntry, targetId?: string): number {
  const amount = clamp(totalOf(entry.roll.own), COUNT);
  if (entry.payload?.kind !== 'wounds') return amount;
  const hits = hitsOf(log, rootOf(log, entry));
  const hit = hits.find(({ targets }) => targets[0]?.id === targetId) ?? hits[0];
  return hit && isCriticalHit(hit) ? clamp(amount * criticalFactor(rulesOf(hit.roll)), COUNT) : amount;
}

/** Those whom a thread is aimed at now, which a corrected roll or karma on a tie may have changed. */
function struckBy(log: Log, from: RollEntry): Participant[] {
  const root = rootOf(log, from);
  if (!root.sequel) return from.targets;
  return root.sequel.incoming ? [root.actor] : hitsOf(log, root).flatMap(({ targets }) => targets);
}

function nextAfter(log: Log, from: RollEntry): Next | undefined {
  if (isVoid(log, from)) return { kind: 'over', from, why: 'void' };
  const { sequel, payload } = from;
  if (sequel && hitsOf(log, from).length === 0)
    return awaitsGm(from.roll) ? undefined : { kind: 'over', from, why: 'missed' };
  const [claim] = claimsOn(log, from);
  if (claim?.kind === 'event') return { kind: 'resolved', from, delivery: claim };
  if (claim) return claim.link === 'reroll' ? { kind: 'over', from, why: 'rerolled' } : nextAfter(log, claim);

  const targets = struckBy(log, from);
  const ready = sequel?.payload.kind === 'effect' ? sequel.payload : payload;
  if (ready) return { kind: 'deliver', from, payload: ready, targets, amountFor: (id) => amountOf(log, from, id) };
  if (!sequel) return undefined;
  const roller = sequel.incoming ? from.targets[0] : from.actor;
  if (!roller || (sequel.incoming && sequel.pool.terms.length === 0)) return { kind: 'takeHit', from };
  return { kind: 'roll', from, sequel, roller, targets, isSure: !awaitsGm(from.roll) };
}

function smiteFor(scene: Scene, next: Next | undefined): Talent | undefined {
  const isOwnBlow =
    next?.kind === 'roll' ? next.sequel.isBlow && !next.sequel.incoming : next?.kind === 'deliver' && next.from.isBlow;
  const striker = isOwnBlow ? sheetIn(scene, next?.from.actor.id) : undefined;
  const talent = striker && striker.akasha.current > 0 ? rulesOf(striker).talent?.(striker) : undefined;
  return talent?.buys === 'damage' ? talent : undefined;
}

/** What can still be done about a roll. The panel draws this, and a command that is not in it is refused. */
export function offersFor(scene: Scene, entry: RollEntry): Offers {
  const { log } = scene;
  const { roll } = entry;
  const isOutOfReach = entry.link === 'sequel' && !rollIn(log, entry.cause);
  if (entry.closed !== undefined || isOutOfReach) return { canAdjust: false, canReroll: false };

  const next = nextAfter(log, leadOf(log, entry));
  if (entry.encounter !== undefined && scene.encounter?.fight !== (entry.fight ?? 0)) {
    const isSettled = !next || next.kind === 'resolved' || next.kind === 'over';
    return {
      canAdjust: false,
      canReroll: false,
      next: isSettled ? next : { kind: 'over', from: next.from, why: 'ended' },
    };
  }
  const isOpen = !isVoid(log, entry) && builtOn(log, entry).length === 0 && roll.against.kind !== 'lowered';
  const verdict = judge(roll);
  const withKarma = (party: Participant | undefined, price: number): Character | undefined => {
    const sheet = isOpen ? sheetIn(scene, party?.id) : undefined;
    return sheet && karmaToSpend(sheet) >= price ? sheet : undefined;
  };
  const tieBuyer = verdict?.tie && !roll.karmaOnTie ? withKarma(tieLoserOf(entry), TIE_KARMA) : undefined;
  if (entry.relayed === 'resisted') return { canAdjust: false, canReroll: false, tieBuyer };
  const isAnswered = roll.against.kind === 'total' || roll.against.kind === 'answer';
  const isFailedTest = roll.test === 'unopposed' && verdict?.outcome === 'failure';
  return {
    ...(isOpen && (awaitsGm(roll) || isAnswered) && { answer: awaitsGm(roll) ? 'awaited' : 'given' }),
    canAdjust: isOpen && roll.own.terms.length > 0 && roll.against.kind !== 'secret',
    canReroll: isFailedTest && rulesOf(roll).karmaRerolls && !!withKarma(entry.actor, REROLL_KARMA),
    tieBuyer,
    smite: smiteFor(scene, next),
    next,
  };
}
