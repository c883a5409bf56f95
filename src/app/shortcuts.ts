import { flushSync } from 'react-dom';
import { controlOf, nameOfKey, shortcutsOn, type ShortcutName } from '../features/common/shortcuts';
import { THROW_FIELD_NAME } from '../features/roll/throw-field';
import type { Character } from '../rules/character/character';
import { landDice } from '../store/play/panel';
import { dealDamage, repeatRoll } from '../store/play/rolling';
import { redo, undo } from '../store/records/undo';
import { toast } from '../store/screen/notices';
import { isGmView, openCharacter, openDialog, showView } from '../store/screen/screen';
import type { View } from '../store/state/screen';
import { isFightingAt } from '../store/state/table';
import type { Store } from '../store/store';
import { useOpenDialog } from '../ui/open-dialog';
import { isComposing } from '../ui/typing';

const TAKES_TEXT = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** The GM's views have no tabs for a hero, and the keys still lead there. */
const heroView = (view: View) => (store: Store) => openCharacter(store) && showView(store, view);

/** A command gives this where it has no use for its key. In an encounter, the key for Take damage is for Next turn. */
const PASSES = Symbol('passes');

const onPlayView = (act: (store: Store, character: Character) => void) => (store: Store) => {
  const character = openCharacter(store);
  if (!character || store.screen.getState().view !== 'play') return PASSES;
  return act(store, character);
};

/** Shortcuts with no control of their own. Every other one presses or focuses the control that is `keyed` to it. */
const COMMANDS: Partial<Record<ShortcutName, (store: Store) => unknown>> = {
  repeat: repeatRoll,
  accept: (store) => toast(store, 'The last roll has nothing to accept, or nobody to apply it to.'),
  // In a table's fight these two are in a menu.
  dealDamage: onPlayView(dealDamage),
  takeDamage: onPlayView((store, { id }) => openDialog(store, { kind: 'takeDamage', characterId: id })),
  play: heroView('play'),
  gear: heroView('gear'),
  edit: heroView('edit'),
  houseRules(store) {
    const { view, characterId } = store.screen.getState();
    if (characterId !== undefined && !isGmView(view)) openDialog(store, { kind: 'sheetRules', characterId });
  },
  reference: (store) => openDialog(store, { kind: 'reference' }),
  help: (store) => openDialog(store, 'keys'),
};

/** Their controls appear as the dice land. Pressed sooner, they bring the dice down at once. */
const AFTER_A_ROLL: ShortcutName[] = ['total', 'adjust', 'karma', 'accept', 'apply'];

function onUndoKey(store: Store, event: KeyboardEvent, target: Element): void {
  const key = nameOfKey(event);
  if (key !== 'Z' && key !== 'Y') return;
  // A field that is not part of a character keeps the browser's own undo.
  if (target.matches(TAKES_TEXT) && !target.closest('[data-app-undo]')) return;
  event.preventDefault();
  if (key === 'Y' || event.shiftKey) redo(store);
  else undo(store);
}

/** A list in a form takes keys to find an option. One in a bar does not, so that a weapon can be picked and swung at once. */
const isTyping = (target: Element): boolean => target.matches(`${TAKES_TEXT}, select:not([data-in-bar])`);

function isInFight({ screen, table }: Store): boolean {
  const { view, characterId } = screen.getState();
  return view === 'encounter' || (view === 'play' && isFightingAt(table.getState(), characterId));
}

function run(store: Store, name: ShortcutName, key: string, target: Element): boolean {
  const { tumbling } = store.rolling.getState();
  // Enter belongs to whatever has the focus, except while the focus is on its way to the roll's next step.
  if (name === 'apply' && (!isInFight(store) || (target !== document.body && !tumbling))) return false;
  if (tumbling && AFTER_A_ROLL.includes(name)) flushSync(() => landDice(store));
  const control = name === 'apply' ? controlOf('accept') : controlOf(name, key);
  // Drawn at once, whatever this opens has the focus before the next key.
  const outcome = flushSync(() => {
    if (control instanceof HTMLInputElement) return control.focus();
    if (control) return control.click();
    return name in COMMANDS ? COMMANDS[name]?.(store) : PASSES;
  });
  return name === 'apply' || outcome !== PASSES;
}

function onPlainKey(store: Store, event: KeyboardEvent, target: Element): void {
  if (
    store.screen.getState().dialog ||
    useOpenDialog.getState().element ||
    document.querySelector('[popover]:not(:empty)')
  )
    return;
  if (target instanceof HTMLElement && event.key === 'Escape' && !event.defaultPrevented && isTyping(target))
    target.blur();
  if (isTyping(target) || event.defaultPrevented) return;
  const key = nameOfKey(event);
  // While dice from the table are awaited, digits are their faces, wherever the focus has been.
  const [faces] = store.rolling.getState().waiting ? document.getElementsByName(THROW_FIELD_NAME) : [];
  if (faces && /\d$/.test(key)) return faces.focus();
  if (!store.settings.getState().shortcuts) return;
  const isLetterInBar = target.matches('select') && /^(Shift )?[A-Z]$/.test(key);
  if ((!event.repeat && shortcutsOn(key).some((name) => run(store, name, key, target))) || isLetterInBar)
    event.preventDefault();
}

/** Gives the way to stop listening. */
export function listenForShortcuts(store: Store): () => void {
  function onKey(event: KeyboardEvent): void {
    // The practice fight listens for itself.
    if (store.screen.getState().dialog?.kind === 'practice') return;
    const { target, altKey, ctrlKey, metaKey, key } = event;
    // Autofill sends key events that have no key.
    if (!(target instanceof Element) || !key || altKey || isComposing(event)) return;
    if (ctrlKey || metaKey) onUndoKey(store, event, target);
    else onPlainKey(store, event, target);
  }
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
