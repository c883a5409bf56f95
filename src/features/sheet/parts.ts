import { deferred } from '../../ui/deferred';

/** What the Play view's menus hold. It follows the first frame at once. */
export const sheetParts = deferred(() => import('./menus'));
