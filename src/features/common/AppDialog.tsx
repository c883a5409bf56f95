import type { ReactElement } from 'react';
import { closeDialog } from '../../store/screen';
import { Dialog, type DialogProps } from '../../ui/Dialog';

/** The one dialog that the screen has open. */
export const AppDialog = (props: Omit<DialogProps, 'onClose'>): ReactElement => (
  <Dialog {...props} onClose={closeDialog} />
);
