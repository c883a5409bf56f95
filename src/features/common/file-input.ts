import { closeDialog } from '../../store/screen/screen';
import type { Store } from '../../store/store';

export const FILE_INPUT_ID = 'import-file';

/** Opens the picker of the page's one file input. */
export function chooseFile(store: Store): void {
  closeDialog(store);
  document.getElementById(FILE_INPUT_ID)?.click();
}
