import type { DOMAttributes, KeyboardEvent } from 'react';

/** The key that confirms an input method's text is not meant for the page. Safari tells it only by its code. */
export const isComposing = ({ isComposing, keyCode }: globalThis.KeyboardEvent): boolean =>
  isComposing || keyCode === 229;

export const keyPressed = (event: KeyboardEvent): string | undefined =>
  isComposing(event.nativeEvent) ? undefined : event.key;

let lastClicked: EventTarget | undefined;
let keepsSelection = false;

/** Selects a field's text on entering it, and through its first click, which in WebKit would drop the selection. */
export const SELECTS_ALL: DOMAttributes<HTMLInputElement> = {
  onFocus: ({ target }) => target.select(),
  onMouseDown({ currentTarget: field }) {
    const isUntouched =
      field !== lastClicked && field.selectionStart === 0 && field.selectionEnd === field.value.length;
    keepsSelection = document.activeElement !== field || isUntouched;
    lastClicked = field;
  },
  onMouseUp(event) {
    if (keepsSelection) event.preventDefault();
  },
  onClick: ({ currentTarget }) => keepsSelection && currentTarget.select(),
};

/** Where an edit from `before` to `after` ended, as a place in `after`. */
export function endOfChange(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return after.length - tail;
}
