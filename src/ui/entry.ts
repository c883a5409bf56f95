import { useState, type ComponentProps } from 'react';
import { flushSync } from 'react-dom';

/** Acts on the text, or gives the reason why it cannot. */
export type OnEntry = (text: string) => string | undefined;

/**
 * A field that acts once, on Enter or on being left, and never on half-typed text. Escape takes the typing back. Both
 * keys leave the field, so that the next number key rolls.
 */
export function useEntry(
  resting: string,
  onEntry: OnEntry,
  actsOnLeaving = true,
): { error: string | undefined; input: ComponentProps<'input'> } {
  const [draft, setDraft] = useState<{ text: string; error?: string }>();

  function enter(): void {
    if (!draft) return;
    const error = draft.text.trim() ? onEntry(draft.text) : undefined;
    setDraft(error ? { ...draft, error } : undefined);
  }

  return {
    error: draft?.error,
    input: {
      type: 'text',
      autoComplete: 'off',
      value: draft?.text ?? resting,
      onChange: ({ target }) => setDraft({ text: target.value }),
      onFocus: ({ target }) => target.select(),
      onBlur: ({ target }) => {
        // Turning to another window is not leaving the field.
        if (actsOnLeaving && document.activeElement !== target) enter();
      },
      onKeyDown: (event) => {
        const field = event.currentTarget;
        if (event.key === 'Enter') {
          event.preventDefault();
          flushSync(enter);
          if (field.ariaInvalid === 'true') field.select();
          else if (actsOnLeaving) field.blur();
        } else if (event.key === 'Escape') {
          flushSync(() => setDraft(undefined));
          field.blur();
        }
      },
    },
  };
}
