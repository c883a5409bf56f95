import { deferred } from '../../ui/deferred';

/** The live table, none of which is loaded until someone hosts or joins. */
export const tableParts = deferred(() => import('./at-table'));
