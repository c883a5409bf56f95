import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { AmountField, CountField, DiceField, TextField } from '../../src/features/common/forms/fields';
import { useEntry } from '../../src/ui/entry';
import { Select } from '../../src/ui/Select';

/** Draws a control that keeps its value, and gives every value that left it. */
function draw(Control, start, props = {}) {
  const given = [];
  function Holder() {
    const [value, setValue] = useState(start);
    const onValue = (next, burst) => {
      given.push({ value: next, burst });
      setValue(next);
    };
    return <Control label="It" value={value} onValue={onValue} {...props} />;
  }
  render(<Holder />);
  return { user: userEvent.setup(), box: screen.getByLabelText('It'), given, last: () => given.at(-1)?.value };
}

async function typeOver(user, keys) {
  await user.tab();
  await user.keyboard(keys);
}

describe('a field', () => {
  test.each([
    ['an amount', AmountField, 5],
    ['a count', CountField, 6],
  ])('for %s reads +5 typed over 1 as its own kind does', async (_, Control, expected) => {
    const { user, last } = draw(Control, 1);
    await typeOver(user, '+5');
    expect(last()).toBe(expected);
  });

  test('starts the next sum from the last one after Enter', async () => {
    const { user, box } = draw(CountField, 100);
    await typeOver(user, '+30{Enter}-5{Enter}');
    expect(box).toHaveValue('125');
  });

  test('does not keep the 3 of a refused 35, says why, and takes the typing back on Escape', async () => {
    const { user, box, last } = draw(CountField, 12, { range: { min: 0, max: 30 } });
    await typeOver(user, '35');
    expect(last()).toBe(12);
    expect(box).toBeInvalid();
    expect(box).toHaveAccessibleDescription(/30.*It is still 12\./);
    await user.keyboard('{Escape}');
    expect(box).toHaveValue('12');
    expect(box).toBeValid();
  });

  test('does not complain of 1,0 on its way to 1,000', async () => {
    const { user, last } = draw(CountField, 0);
    await typeOver(user, '1,0');
    expect(screen.queryByRole('alert')).toBeNull();
    await user.keyboard('00');
    expect(last()).toBe(1000);
  });

  test('counts with the arrow keys, within its range', async () => {
    const { user, given } = draw(CountField, 1, { range: { min: 0, max: 2 } });
    await typeOver(user, '{ArrowUp}{ArrowUp}{ArrowDown}');
    expect(given.map(({ value }) => value)).toEqual([2, 2, 1]);
  });

  test('keeps dice that it cannot read when it is left, and tidies those that it can', async () => {
    const { user, box } = draw(DiceField, '1d6');
    await typeOver(user, '2dd{Tab}');
    expect(box).toHaveValue('2dd');
    expect(screen.getByRole('alert')).toHaveTextContent('It is still 1d6.');
    await typeOver(user, '2d4 - -2{Tab}');
    expect(box).toHaveValue('2d4+2');
  });

  test('groups the letters of a word, to be undone together', async () => {
    const { user, given } = draw(TextField, '');
    await typeOver(user, 'Old Tom');
    expect([...new Map(given.map(({ burst, value }) => [burst, value])).values()]).toEqual(['Old', 'Old Tom']);
  });
});

describe('a field that acts once', () => {
  function enter(reason) {
    const onEntry = vi.fn(() => reason);
    function Entry() {
      const { input, error } = useEntry('10', onEntry);
      return <input {...input} aria-label="It" aria-invalid={!!error} title={error} />;
    }
    return { ...draw(Entry), onEntry };
  }

  test.each(['{Enter}', '{Tab}'])('acts on %s, and never on half-typed text', async (key) => {
    const { user, box, onEntry } = enter();
    await typeOver(user, `-12${key}`);
    expect(onEntry.mock.calls).toEqual([['-12']]);
    expect(box).not.toHaveFocus();
  });

  test('does nothing on Escape', async () => {
    const { user, box, onEntry } = enter();
    await typeOver(user, '3{Escape}');
    expect(onEntry).not.toHaveBeenCalled();
    expect(box).toHaveValue('10');
  });

  test('keeps text that was refused, with the reason', async () => {
    const { user, box } = enter('No.');
    await typeOver(user, 'x{Enter}');
    expect(box).toHaveValue('x');
    expect(box).toHaveAccessibleDescription('No.');
  });
});

test('a list of numbers in a bar takes a digit for itself, and then lets go of the keys', async () => {
  const options = [0, 1, 2].map((each) => [each, `Karma ${each}`]);
  const { user, box, last } = draw(Select, 0, { options, inBar: true });
  const seen = [];
  await typeOver(user, '7');
  expect([last(), document.activeElement]).toEqual([undefined, box]);
  document.addEventListener('keydown', (event) => seen.push(event.defaultPrevented), { once: true });
  await user.keyboard('2');
  expect([last(), seen]).toEqual([2, [true]]);
  expect(box).not.toHaveFocus();
});
