import { opposingTotal, totalOf, type Answer, type Roll } from './check';
import { sum } from './numbers';
import type { Verdict } from './verdict';
import { rulesOf } from './versions';

// Ruling: “twice” means at least twice, and the winning total must be above zero.
const isCritical = (winner: number, loser: number): boolean => winner > 0 && winner >= 2 * loser;

// Ruling: a tie is never critical, even when karma wins it.
function judgeTie({ test, karmaOnTie }: Roll): Verdict {
  if (karmaOnTie) return { outcome: 'success', reason: '1 karma wins the tie', tie: true };
  return { outcome: test === 'defense' ? 'success' : 'failure', reason: 'tie goes to the defender', tie: true };
}

function judgeTotals(roll: Roll, own: number, other: number): Verdict {
  if (own === other) return judgeTie(roll);
  const critical = rulesOf(roll).hasCriticals && isCritical(Math.max(own, other), Math.min(own, other));
  if (own > other) {
    return critical
      ? { outcome: 'critical', reason: `${own} is at least twice ${other}` }
      : { outcome: 'success', reason: `${own} beats ${other}` };
  }
  return critical
    ? { outcome: 'failure', reason: `opponent's critical: ${other} is at least twice ${own}`, opposingCritical: true }
    : { outcome: 'failure', reason: `${own} loses to ${other}` };
}

function judgeAnswer(roll: Roll, answer: Answer): Verdict {
  if (answer === 'won') return { outcome: 'success', reason: 'the GM says you won' };
  if (answer === 'lost') return { outcome: 'failure', reason: 'the GM says you lost' };
  return roll.test === 'unopposed' ? { outcome: 'success', reason: 'it meets the GM’s target' } : judgeTie(roll);
}

// Ruling: while the defense against magic is lowered, a spell takes effect with no opposed roll and no critical.
const judgeLowered = ({ test }: Roll): Verdict => ({
  outcome: test === 'attack' ? 'success' : 'failure',
  reason: 'defense lowered: the spell takes effect with no roll',
});

/** The verdict for the character who rolled. Plain dice have none, nor has a roll that awaits the GM. */
export function judge(roll: Roll): Verdict | undefined {
  const { test, own, against } = roll;
  if (test === 'plain') return undefined;
  if (against.kind === 'lowered') return judgeLowered(roll);
  if (against.kind === 'answer') return judgeAnswer(roll, against.answer);
  const other = opposingTotal(roll);
  if (test === 'unopposed') return rulesOf(roll).judgeUnopposed(sum(own.faces), totalOf(own), other);
  return other === undefined ? undefined : judgeTotals(roll, totalOf(own), other);
}

export const awaitsGm = (roll: Roll): boolean => roll.test !== 'plain' && judge(roll) === undefined;
