import { useRef, useState, type ChangeEvent, type KeyboardEvent } from 'react';

export type Parse<T> = (text: string) => { ok: true; value: T } | { ok: false; message: string };

/** `burst` is the same object for keystrokes that belong together, such as the letters of a word. */
export type OnValue<T> = (value: T, burst: object) => void;

interface Draft<T> {
  text: string;
  /** The value that this text last gave. When the value is any other, it was changed from outside. */
  given: T;
  /** The value before the typing began. */
  original: T;
  message?: string;
}

interface DraftField {
  /** Why the text has no value. */
  message: string | undefined;
  /** Whether the text is only on its way to a value: empty, or a lone sign. */
  isUnfinished: boolean;
  input: {
    value: string;
    onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

const isUnfinished = (text: string): boolean => /^\s*[+\u2212-]?\s*$/.test(text);

/**
 * Lets a field hold any text while only valid values leave it. Prose keeps its last good value and is grouped by word.
 * Anything else goes back to its original, so that typing 35 where 30 is the most does not leave a 3.
 */
export function useDraft<T extends string | number>(
  value: T,
  parse: Parse<T>,
  onValue: OnValue<T>,
  isProse: boolean,
): DraftField {
  const [typed, setTyped] = useState<Draft<T>>();
  const burst = useRef<{ kind: string; afterSpace: boolean }>(undefined);
  const draft = typed?.given === value ? typed : undefined;

  function burstOf({ inputType: kind, data }: InputEvent): object {
    const isSpace = !data?.trim() && kind !== 'deleteContentBackward' && kind !== 'deleteContentForward';
    const last = burst.current;
    const goesOn =
      last && (!isProse || (last.kind === kind && kind !== 'insertFromPaste' && (isSpace || !last.afterSpace)));
    burst.current = goesOn ? Object.assign(last, { afterSpace: isSpace }) : { kind, afterSpace: isSpace };
    return burst.current;
  }

  return {
    message: draft?.message,
    isUnfinished: !!draft && isUnfinished(draft.text),
    input: {
      value: draft?.text ?? `${value}`,
      onChange({ target: { value: text }, nativeEvent }) {
        const parsed = parse(text);
        const original = draft?.original ?? value;
        const given = parsed.ok ? parsed.value : isProse ? value : original;
        const current = burstOf(nativeEvent as InputEvent);
        setTyped({ text, given, original, message: parsed.ok ? undefined : parsed.message });
        if (given !== value) onValue(given, current);
      },
      onBlur() {
        burst.current = undefined;
        if (!draft?.message || isUnfinished(draft.text)) setTyped(undefined);
      },
      onKeyDown(event) {
        if (event.key !== 'Escape' || !draft?.message) return;
        event.preventDefault();
        setTyped(undefined);
      },
    },
  };
}
