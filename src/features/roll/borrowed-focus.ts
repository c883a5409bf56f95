import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Moves the focus to the first field, or else the first button, of a passing question, and gives it back afterwards. */
export function useBorrowedFocus<T extends HTMLElement>(): RefObject<T | null> {
  const question = useRef<T>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    (question.current?.querySelector('input') ?? question.current?.querySelector('button'))?.focus({
      preventScroll: true,
    });
    return () => {
      // React puts the focus back where it was during its commit, so this has to come after it.
      queueMicrotask(
        () =>
          document.activeElement === document.body &&
          opener instanceof HTMLElement &&
          opener.focus({ preventScroll: true }),
      );
    };
  }, []);
  return question;
}
