import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { parseDate, spellOutDate } from '../../../play/log/dates';
import { Button } from '../../../ui/Button';
import { Labelled } from '../../../ui/Labelled';

interface Props {
  today: string;
  /** Gives an evening a page. */
  onPick: (date: string | undefined) => void;
  /** Goes to that page. */
  onOpen: (date: string) => void;
}

export function EveningPicker({ today, onPick, onOpen }: Props): ReactElement {
  const [date, setDate] = useState('');
  // A year passes through 0002, 0020 and 0202 as it is typed, and none of those is a date.
  const isPast = (text: string): boolean => parseDate(text).ok && text <= today;
  const isFuture = parseDate(date).ok && date > today;
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPast(date)) return event.currentTarget.querySelector('input')?.focus();
        flushSync(() => onPick(date));
        onOpen(date);
      }}
    >
      <Labelled
        label="Write about another evening"
        error={isFuture ? `That evening has not come yet. This one is ${spellOutDate(today)}.` : undefined}
      >
        {(control) => (
          <div className="flex gap-2">
            <input
              {...control}
              type="date"
              max={today}
              className="input"
              onChange={({ target: { value } }) => {
                setDate(value);
                onPick(isPast(value) ? value : undefined);
              }}
            />
            <Button type="submit" aria-disabled={!isPast(date)}>
              Go to it
            </Button>
          </div>
        )}
      </Labelled>
    </form>
  );
}
