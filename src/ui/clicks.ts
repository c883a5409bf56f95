/** Put on a control that counts every click, such as a stepper. */
export const REPEATS = { 'data-repeats': true };

const CONTROL = 'button, label, input, select, textarea, [data-repeats]';
const TAKES_EVERY_CLICK = '[data-repeats], label, input, select, textarea';

let isPressed = false;

/**
 * Drops the second half of a double click, wherever it lands: the first may have put another control under the pointer.
 * Only a field, or a control that asks for it with `REPEATS`, is clicked again, and only if it took the first click too.
 */
export function guardClicks(): void {
  let first: Element | null = null;
  function guard(event: MouseEvent): void {
    if (!(event.target instanceof Element) || event.detail === 0) return;
    const control = event.target.closest(CONTROL);
    if (event.detail === 1) {
      if (event.type === 'mousedown') first = control;
      return;
    }
    const isSame = control === first || (first instanceof HTMLLabelElement && first.control === control);
    if (isSame && (control ? control.closest(TAKES_EVERY_CLICK) : event.type === 'mousedown')) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, true);
  // Enter, held down, would press a button again and again, and then whichever took its place.
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && (event.target as Element).matches('button:not(.button[data-repeats])'))
      event.preventDefault();
  });
  addEventListener('mousedown', () => (isPressed = true), true);
  for (const type of ['mouseup', 'keydown', 'dragend']) addEventListener(type, () => (isPressed = false), true);
}

/** Holds `work` back while a click is under way, so that the page cannot shift between its press and its release. */
export function whenClickLands(work: () => void): void {
  if (!isPressed) return work();
  const waiting = new AbortController();
  const run = (): void => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    work();
  };
  const options = { capture: true, signal: waiting.signal };
  for (const type of ['click', 'change', 'keydown', 'pagehide']) addEventListener(type, run, options);
  addEventListener('mouseup', () => setTimeout(run), options);
}
