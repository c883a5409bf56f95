import { closeDialog } from '../../store/screen';

export const FILE_INPUT_ID = 'import-file';

/** Opens the picker of the page's one file input. */
export function chooseFile(): void {
  closeDialog();
  document.getElementById(FILE_INPUT_ID)?.click();
}
