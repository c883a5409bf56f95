import { deferred } from '../../ui/deferred';

/** The parts of the panel that show a roll. They follow the first frame at once; a roll made sooner is logged all the same. */
export const rollParts = deferred(() => import('./after-roll'));
