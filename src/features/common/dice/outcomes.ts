import type { Outcome } from '../../../rules/checks/verdict';

export const OUTCOME_COLOURS: Record<Outcome, string> = {
  critical: 'text-accent',
  success: 'text-good',
  failure: 'text-bad',
};
