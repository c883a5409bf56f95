import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { Button } from '../../src/ui/Button';
import { guardClicks, REPEATS } from '../../src/ui/clicks';
import { CopyButton } from '../../src/ui/CopyButton';
import { ErrorBoundary } from '../../src/ui/ErrorBoundary';
import { keepFocus } from '../../src/ui/focus';

guardClicks();
keepFocus();

const button = (name) => screen.getByRole('button', { name });

test.each([
  ['a button once', {}, 1],
  ['a stepper twice', REPEATS, 2],
])('a double click, or an Enter that repeats, presses %s', async (_, props, times) => {
  const [user, onClick] = [userEvent.setup(), vi.fn()];
  render(
    <Button {...props} onClick={onClick}>
      Go
    </Button>,
  );
  await user.dblClick(button('Go'));
  expect(onClick).toHaveBeenCalledTimes(times);
  await user.keyboard('{Enter>2/}');
  expect(onClick).toHaveBeenCalledTimes(2 * times);
});

test('the focus goes from a deleted row to the same control in the next, then the one before, then onwards', async () => {
  function List() {
    const [names, setNames] = useState(['Rope', 'Torch', 'Chalk']);
    return (
      <main>
        <ul>
          {names.map((name) => (
            <li key={name}>
              <Button>{name}</Button>
              <Button onClick={() => setNames(names.filter((each) => each !== name))}>Remove {name}</Button>
            </li>
          ))}
        </ul>
        <Button>Add</Button>
      </main>
    );
  }
  const user = userEvent.setup();
  render(<List />);
  button('Remove Torch').focus();
  for (const heir of ['Remove Chalk', 'Remove Rope', 'Add']) {
    await user.keyboard('{Enter}');
    expect(button(heir)).toHaveFocus();
  }
});

test('Copied is said only of the text that was copied', async () => {
  const user = userEvent.setup();
  const { rerender } = render(<CopyButton text="Odo">Copy</CopyButton>);
  await user.click(button('Copy'));
  expect(await navigator.clipboard.readText()).toBe('Odo');
  expect(screen.getByRole('button')).toHaveTextContent('Copied');
  rerender(<CopyButton text="Odo owes us">Copy</CopyButton>);
  expect(screen.getByRole('button')).toHaveAccessibleName('Copy');
});

test('when the clipboard is refused, the text is shown and selected', async () => {
  const user = userEvent.setup();
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new DOMException('No', 'NotAllowedError'));
  render(<CopyButton text="Odo">Copy</CopyButton>);
  await user.click(button('Copy'));
  expect(screen.getByRole('alert')).toHaveTextContent('would not copy it');
  expect(screen.getByLabelText('Text to copy')).toHaveFocus();
  expect(screen.getByLabelText('Text to copy')).toHaveSelection('Odo');
});

test('a part that fails shows its fallback, until it is given something else to show', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Part = ({ name }) => name.toUpperCase();
  const guarded = (name) => (
    <ErrorBoundary resetKey={name} fallback={() => 'Failed'}>
      <Part name={name} />
    </ErrorBoundary>
  );
  const { container, rerender } = render(guarded(undefined));
  expect(container).toHaveTextContent('Failed');
  rerender(guarded('Wren'));
  expect(container).toHaveTextContent('WREN');
});
