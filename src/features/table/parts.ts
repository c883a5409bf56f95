import { AT_TABLE_KEY } from '../../store/state/table';
import type { Store } from '../../store/store';
import { deferred } from '../../ui/deferred';

/** The live table, none of which is loaded until someone hosts or joins. */
export const tableParts = deferred(() => import('./at-table'));

/** Whether this tab or this browser is at a table, which a page that has just loaded has yet to return to. */
export const isAtTable = ({ tabStorage, repository }: Store): boolean =>
  [tabStorage, repository.storage].some((each) => each.read(AT_TABLE_KEY));
