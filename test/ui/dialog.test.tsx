import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { DiceField } from '../../src/features/common/forms/fields';
import { Dialog } from '../../src/ui/Dialog';

function open(props) {
  const [onClose, onSubmit] = [vi.fn(), vi.fn()];
  render(
    <Dialog title="Action" onClose={onClose} onSubmit={onSubmit} footer={<button>Save</button>} {...props}>
      <DiceField label="Dice" autoFocus value="1d6" onValue={() => {}} />
    </Dialog>,
  );
  return { user: userEvent.setup(), onClose, onSubmit };
}

const button = (name) => screen.getByRole('button', { name });

test('a dialog opens at its first field, and Enter submits it only while that can be read', async () => {
  const { user, onSubmit } = open();
  await user.keyboard('x{Enter}');
  expect(screen.getByLabelText('Dice')).toHaveValue('x');
  expect(onSubmit).not.toHaveBeenCalled();
  await user.keyboard('{Escape}{Enter}');
  expect(onSubmit).toHaveBeenCalledOnce();
});

test('a click on the backdrop closes it, but not a drag that only ends there', async () => {
  const { user, onClose } = open();
  const backdrop = screen.getByRole('dialog', { name: 'Action' });
  await user.pointer([
    { keys: '[MouseLeft>]', target: screen.getByLabelText('Dice') },
    { keys: '[/MouseLeft]', target: backdrop },
  ]);
  expect(onClose).not.toHaveBeenCalled();
  await user.click(backdrop);
  expect(onClose).toHaveBeenCalledOnce();
});

test.each([
  ['Escape', (user) => user.keyboard('{Escape}')],
  ['Close', (user) => user.click(button('Close'))],
  ['the backdrop', (user) => user.click(screen.getByRole('dialog'))],
])('with unsaved work, %s warns the first time and closes the second', async (_, dismiss) => {
  const { user, onClose } = open({ isUnsaved: true });
  await dismiss(user);
  expect(screen.getByRole('alert')).toHaveTextContent('not saved yet');
  expect(onClose).not.toHaveBeenCalled();
  await dismiss(user);
  expect(onClose).toHaveBeenCalledOnce();
});

test('an Escape that is held down discards nothing, and Keep editing earns a new warning', async () => {
  const { user, onClose } = open({ isUnsaved: true });
  await user.keyboard('{Escape>3/}');
  await user.click(button('Keep editing'));
  await user.click(button('Close'));
  expect(onClose).not.toHaveBeenCalled();
  await user.click(button('Discard'));
  expect(onClose).toHaveBeenCalledOnce();
});
