import { deferred } from '../../ui/deferred';

/** The odds, the log and what follows a roll. They load after the first frame, and before any dice can land. */
export const rollParts = deferred(() => import('./after-roll'));
