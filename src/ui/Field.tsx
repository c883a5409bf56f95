import { useId, useLayoutEffect, useRef, type ChangeEvent, type ReactElement, type ReactNode } from 'react';
import { useDraft, type OnValue, type Parse } from './draft';
import { Labelled, type LabelProps } from './Labelled';
import { endOfChange, keyPressed, SELECTS_ALL } from './typing';

export interface FieldProps<T> extends LabelProps {
  value: T;
  parse: Parse<T>;
  onValue: OnValue<T>;
  /** `short` is for numbers and the like, which are typed anew more often than edited. */
  kind: 'short' | 'line' | 'paragraphs';
  placeholder?: string;
  suggestions?: string[];
  autoFocus?: boolean;
  /** The text again with parts of it marked, which is drawn over it. */
  marks?: ((text: string) => ReactNode) | undefined;
  /** A way to go on from a text that was refused. Where it gives one, that takes the place of the error. */
  offerFor?: (text: string) => ReactNode;
  /** Makes the arrow keys count up and down. */
  step?: (by: number) => T;
}

type Box = HTMLInputElement | HTMLTextAreaElement;

/** A field whose every valid keystroke is passed on at once. An invalid one is explained and stops its form. */
export function Field<T extends string | number>(props: FieldProps<T>): ReactElement {
  const { value, parse, onValue, kind, placeholder, suggestions, autoFocus, marks, step, offerFor, ...label } = props;
  const { input, message, isUnfinished } = useDraft(value, parse, onValue, kind !== 'short');
  const listId = useId();
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const shown = useRef(input.value);

  useLayoutEffect(() => box.current?.setCustomValidity(message ?? ''), [message]);

  // Text that changes under the caret, as by Undo, leaves it where the change was.
  useLayoutEffect(() => {
    const field = box.current;
    if (field && field === document.activeElement && shown.current !== input.value) {
      const end = endOfChange(shown.current, input.value);
      if (kind === 'short') field.select();
      else field.setSelectionRange(end, end);
    }
    shown.current = input.value;
  }, [input.value, kind]);

  const kept = kind === 'short' ? `It is still ${value === '' ? 'empty' : value}.` : 'This text is not saved.';
  const shared = {
    ...input,
    placeholder,
    className: 'input',
    'data-autofocus': autoFocus || undefined,
    onChange(event: ChangeEvent<Box>) {
      shown.current = event.target.value;
      input.onChange(event);
    },
  };

  const offer = message && offerFor?.(input.value);
  return (
    <Labelled {...label} error={message && !isUnfinished && !offer ? `${message} ${kept}` : undefined}>
      {(control) => (
        <div className="field-box" data-text={kind === 'paragraphs' ? input.value : undefined}>
          {marks && (
            <div aria-hidden dir="auto" className="input field-marks">
              {marks(input.value)}
            </div>
          )}
          {kind === 'paragraphs' ? (
            <textarea {...control} {...shared} ref={box} rows={1} dir="auto" />
          ) : (
            <input
              {...control}
              {...shared}
              {...(kind === 'short' ? SELECTS_ALL : { dir: 'auto' })}
              ref={box}
              type="text"
              autoComplete="off"
              list={suggestions && listId}
              onKeyDown={(event) => {
                input.onKeyDown(event);
                const by = { ArrowUp: 1, ArrowDown: -1 }[keyPressed(event) ?? ''];
                if (!by || !step) return;
                event.preventDefault();
                onValue(step(by), {});
              }}
            />
          )}
          {offer}
          {suggestions && (
            <datalist id={listId}>
              {suggestions.map((each) => (
                <option key={each} value={each} />
              ))}
            </datalist>
          )}
        </div>
      )}
    </Labelled>
  );
}
