import { meetTarget, type Verdict } from '../verdict';

const SUCCESS = 12;
const CRITICAL = 18;

export function judgeUnopposed(die: number, total: number): Verdict {
  if (die === 1) return { outcome: 'failure', reason: 'natural 1' };
  if (total >= CRITICAL) return { outcome: 'critical', reason: `${total} is at least ${CRITICAL}` };
  return meetTarget(total, SUCCESS);
}
