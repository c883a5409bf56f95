import { NOT_LOADED, reportProblem } from '../../store/screen/notices';
import type { Store } from '../../store/store';

/** Exports everything, from a control that is there before the code for it is. */
export const backUp = (store: Store): Promise<void> =>
  import('../../store/files/exporting').then(
    ({ exportAll }) => exportAll(store),
    () => reportProblem(store, NOT_LOADED),
  );
