import { redo, undo } from '../store/history';
import { repeatRoll } from '../store/rolling';
import { openDialog, useScreen } from '../store/screen';
import { useSettings } from '../store/settings';

const TAKES_TEXT = 'textarea, input:not([type=checkbox], [type=radio])';

/** Keys with no control of their own. Every other key presses or focuses the control whose `data-key` names it. */
const COMMANDS: Record<string, () => void> = { r: repeatRoll, '?': () => openDialog('keys') };

function onUndoKey(event: KeyboardEvent, target: Element): void {
  // On a keyboard without Latin letters, the key's place stands in for its letter.
  const key = /^\p{ASCII}+$/u.test(event.key) ? event.key.toLowerCase() : event.code.replace('Key', '').toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  // A field that is not part of a character keeps the browser's own undo.
  if (target.matches(TAKES_TEXT) && !target.closest('[data-app-undo]')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

/** A typed digit is a digit even where it needs Shift, as on a French keyboard. */
const nameOfKey = ({ key, code, shiftKey }: KeyboardEvent): string =>
  shiftKey && /^Digit\d$/.test(code) && !/\d/.test(key) ? `Shift+${code.slice(-1)}` : key.toLowerCase();

/** A list takes letters to find an option. Digits still roll, so that a weapon can be picked and swung at once. */
const isTyping = ({ code }: KeyboardEvent, target: Element): boolean =>
  target.matches(TAKES_TEXT) || (target.matches('select') && !code.startsWith('Digit'));

function onPlainKey(event: KeyboardEvent, target: Element): void {
  if (useScreen.getState().dialog || document.querySelector('[popover]:not(:empty)')) return;
  if (target instanceof HTMLElement && event.key === 'Escape' && !event.defaultPrevented && isTyping(event, target))
    target.blur();
  if (!useSettings.getState().shortcuts || event.repeat || isTyping(event, target)) return;
  const name = nameOfKey(event);
  const control = document.querySelector<HTMLElement>(`[data-key="${CSS.escape(name)}"]`);
  const command = COMMANDS[name];
  if (!control && !command) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else if (control) control.click();
  else command?.();
}

export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const { target, altKey, ctrlKey, metaKey, isComposing, key } = event;
    // Autofill sends key events that have no key.
    if (!(target instanceof Element) || !key || altKey || isComposing) return;
    if (ctrlKey || metaKey) onUndoKey(event, target);
    else onPlainKey(event, target);
  });
}
