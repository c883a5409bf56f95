import { useId, type ReactElement } from 'react';
import { useDraft, type OnValue, type Parse } from './draft';
import { Labelled, type LabelProps } from './Labelled';

export interface FieldProps<T> extends LabelProps {
  value: T;
  parse: Parse<T>;
  onValue: OnValue<T>;
  /** `short` is for numbers and the like, which are typed anew more often than edited. */
  kind: 'short' | 'line' | 'paragraphs';
  placeholder?: string;
  suggestions?: string[];
  autoFocus?: boolean;
  /** Makes the arrow keys count up and down. */
  step?: (by: number) => T;
  onFocus?: () => void;
}

/** A field whose every valid keystroke is passed on at once. An invalid one is explained and stops its form. */
export function Field<T extends string | number>(props: FieldProps<T>): ReactElement {
  const { value, parse, onValue, kind, placeholder, suggestions, autoFocus, step, onFocus, ...label } = props;
  const { input, message, isUnfinished } = useDraft(value, parse, onValue, kind !== 'short');
  const listId = useId();
  const kept = kind === 'short' ? `It is still ${value === '' ? 'empty' : value}.` : 'This text is not saved.';
  const shared = {
    ...input,
    placeholder,
    className: 'input',
    'data-autofocus': autoFocus || undefined,
    ref: (element: HTMLInputElement | HTMLTextAreaElement | null) => element?.setCustomValidity(message ?? ''),
  };

  return (
    <Labelled {...label} error={message && !isUnfinished ? `${message} ${kept}` : undefined}>
      {(control) =>
        kind === 'paragraphs' ? (
          <textarea {...control} {...shared} dir="auto" />
        ) : (
          <>
            <input
              {...control}
              {...shared}
              type="text"
              dir={kind === 'line' ? 'auto' : undefined}
              autoComplete="off"
              list={suggestions && listId}
              onFocus={({ target }) => {
                if (kind === 'short') target.select();
                onFocus?.();
              }}
              onKeyDown={(event) => {
                input.onKeyDown(event);
                const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
                if (!by || !step) return;
                event.preventDefault();
                onValue(step(by), {});
              }}
            />
            {suggestions && (
              <datalist id={listId}>
                {suggestions.map((each) => (
                  <option key={each} value={each} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Labelled>
  );
}
