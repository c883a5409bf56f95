import type { ReactElement } from 'react';
import type { Character } from '../../../rules/character/character';
import { useStore } from '../../../store/context';
import { closeDialog } from '../../../store/screen/screen';
import { Button, type ButtonProps } from '../../../ui/Button';
import { Dialog, type DialogProps } from '../../../ui/Dialog';
import { Name } from '../character/Name';

/** The one dialog that the screen has open. */
export function AppDialog({
  character,
  ...props
}: Omit<DialogProps, 'onClose'> & { character?: Character }): ReactElement {
  const store = useStore();
  return <Dialog about={character && <Name of={character} />} {...props} onClose={() => closeDialog(store)} />;
}

export const SubmitButton = ({ children, ...button }: ButtonProps): ReactElement => (
  <Button type="submit" look="primary" className="max-w-full" {...button}>
    <span className="truncate">{children}</span>
  </Button>
);
