import { useEffect, useEffectEvent, useRef, useState, type ChangeEvent, type KeyboardEvent } from 'react';
import { keyPressed } from './typing';

/** `original` is the value before the typing began, to which `+3` adds. */
export type Parse<T> = (text: string, original: T) => { ok: true; value: T } | { ok: false; message: string };

/** `burst` is the same object for keystrokes that belong together, such as the letters of a word. */
export type OnValue<T> = (value: T, burst: object) => void;

interface Typed<T> {
  text: string;
  /** The value that this text last gave. When the value is any other, it was changed from outside. */
  given: T;
  /** The value before the typing began. */
  original: T;
  wasRefused: boolean;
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

/** `1,0` is on its way to `1,000`. It is not complained of while the typing goes on. */
const isMidNumber = (text: string): boolean => /\d,\d{0,2}$/.test(text);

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
  const [typed, setTyped] = useState<Typed<T> & { isLeft?: boolean }>();
  const burst = useRef<{ kind: string; afterSpace: boolean }>(undefined);
  const draft = typed?.given === value ? typed : undefined;

  // The text is judged as things are now, so an error goes as soon as another field makes it right.
  const judged = draft?.wasRefused ? parse(draft.text, draft.original) : undefined;
  const message = judged?.ok === false ? judged.message : undefined;
  const takeUp = useEffectEvent(() => judged?.ok && onValue(judged.value, {}));
  useEffect(() => {
    if (judged?.ok) takeUp();
  }, [judged?.ok]);

  function burstOf({ inputType: kind, data }: InputEvent): object {
    const isSpace = !data?.trim() && kind !== 'deleteContentBackward' && kind !== 'deleteContentForward';
    const last = burst.current;
    const goesOn =
      last && (!isProse || (last.kind === kind && kind !== 'insertFromPaste' && (isSpace || !last.afterSpace)));
    burst.current = goesOn ? Object.assign(last, { afterSpace: isSpace }) : { kind, afterSpace: isSpace };
    return burst.current;
  }

  function settle(): void {
    burst.current = undefined;
    setTyped(draft && message && !isUnfinished(draft.text) ? { ...draft, isLeft: true } : undefined);
  }

  return {
    message,
    isUnfinished: !!draft && (isUnfinished(draft.text) || (!draft.isLeft && isMidNumber(draft.text))),
    input: {
      value: draft?.text ?? `${value}`,
      onChange({ target: { value: text }, nativeEvent }) {
        const original = draft?.original ?? value;
        const parsed = parse(text, original);
        const given = parsed.ok ? parsed.value : isProse ? value : original;
        const current = burstOf(nativeEvent as InputEvent);
        setTyped({ text, given, original, wasRefused: !parsed.ok });
        if (given !== value) onValue(given, current);
      },
      onBlur: settle,
      onKeyDown(event) {
        // Enter ends a sum such as +30, so that the next one starts from its result.
        if (keyPressed(event) === 'Enter' && !isProse && !message) settle();
        if (keyPressed(event) !== 'Escape' || !message) return;
        event.preventDefault();
        setTyped(undefined);
      },
    },
  };
}
