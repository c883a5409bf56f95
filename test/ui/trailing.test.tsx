import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useTrailing } from '../../src/ui/trailing';

function Odds({ value }) {
  const shown = useTrailing(value);
  return <button>{shown}</button>;
}

test('a trailing value follows after a frame', async () => {
  const { rerender } = render(<Odds value="40%" />);
  rerender(<Odds value="60%" />);
  expect(screen.getByRole('button')).toHaveTextContent('40%');
  expect(await screen.findByText('60%')).toBeInTheDocument();
});

test.each(['pointerDown', 'keyDown'])('a %s that comes before that frame meets the new value', (event) => {
  const { rerender } = render(<Odds value="40%" />);
  rerender(<Odds value="60%" />);
  screen.getByRole('button').dispatchEvent(new Event(event.toLowerCase(), { bubbles: true }));
  expect(screen.getByRole('button')).toHaveTextContent('60%');
});
