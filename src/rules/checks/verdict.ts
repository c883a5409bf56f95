export const OUTCOMES = ['critical', 'success', 'failure'] as const;

export type Outcome = (typeof OUTCOMES)[number];

export interface Verdict {
  outcome: Outcome;
  reason: string;
  tie?: boolean;
  opposingCritical?: boolean;
}

export const OUTCOME_NAMES: Record<Outcome, string> = {
  critical: 'Critical success',
  success: 'Success',
  failure: 'Failure',
};

export const meetTarget = (total: number, target: number): Verdict =>
  total >= target
    ? { outcome: 'success', reason: `${total} is at least ${target}` }
    : { outcome: 'failure', reason: `${total} falls short of ${target}` };
