import type { DOMAttributes, KeyboardEvent } from 'react';

/** The key that confirms an input method's text is not meant for the page. Safari tells it only by its code. */
export const isComposing = ({ isComposing, keyCode }: globalThis.KeyboardEvent): boolean =>
  isComposing || keyCode === 229;

export const keyPressed = (event: KeyboardEvent): string | undefined =>
  isComposing(event.nativeEvent) ? undefined : event.key;

let entered: EventTarget | undefined;

/** Selects a field's text on entering it. WebKit would drop that selection as the click ends. */
export const SELECTS_ALL: DOMAttributes<HTMLInputElement> = {
  onFocus: ({ target }) => target.select(),
  onMouseDown: ({ currentTarget }) =>
    void (entered = document.activeElement === currentTarget ? undefined : currentTarget),
  onMouseUp(event) {
    if (entered !== event.currentTarget) return;
    event.preventDefault();
    event.currentTarget.select();
  },
};

/** Where an edit from `before` to `after` ended, as a place in `after`. */
export function endOfChange(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return after.length - tail;
}
