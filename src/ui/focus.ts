const CONTROLS = 'button:enabled, input:enabled, select:enabled, textarea:enabled';
const ROW = 'li, tr, [data-row]';

const controlsIn = (part: Node | null): HTMLElement[] =>
  part instanceof Element ? [...part.querySelectorAll<HTMLElement>(CONTROLS)] : [];

/** The controls of a row that look like this one. Rows differ in what else they hold, as when one is open. */
const likeOf = (control: HTMLElement, row: Node | null): HTMLElement[] =>
  controlsIn(row).filter(({ className }) => className === control.className);

interface Held {
  control: HTMLElement;
  row: Element;
  /** Its place among those like it. */
  place: number;
}

/** The same control in the row that took the place of one, or else the controls nearest to where it stood. */
function heirsOf(
  { target, nextSibling, previousSibling }: MutationRecord,
  { control: lost, place }: Held,
): (HTMLElement | undefined)[] {
  const whole = target instanceof Element ? target.closest('dialog, main') : null;
  const isAfter = (control: HTMLElement): boolean =>
    !!((previousSibling ?? target).compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING) &&
    !previousSibling?.contains(control);
  const rows = [nextSibling, previousSibling].filter((each) => each instanceof Element && each.matches(ROW));
  return [
    ...rows.map((row) => likeOf(lost, row)[place] ?? controlsIn(row)[0]),
    ...controlsIn(whole).filter(isAfter),
    ...controlsIn(whole).reverse(),
  ];
}

/** When the focus goes with a deleted row, or with any part of a dialog, passes it to a neighbour and not to the top of the page. */
export function keepFocus(): void {
  let held: Held | undefined;
  addEventListener('focusin', ({ target: control }) => {
    if (!(control instanceof HTMLElement)) return;
    const row = control.closest(ROW) ?? (control.closest('dialog') && control);
    held = row ? { control, row, place: likeOf(control, row).indexOf(control) } : undefined;
  });
  // A control that is still in the page once it has lost the focus was left on purpose.
  addEventListener('focusout', () =>
    queueMicrotask(() => {
      if (held?.control.isConnected && held.control !== document.activeElement) held = undefined;
    }),
  );
  new MutationObserver((records) => {
    if (!held || held.row.isConnected) return;
    const lost = held;
    held = undefined;
    const removal = records.find(({ removedNodes }) => [...removedNodes].some((node) => node.contains(lost.row)));
    if (!removal || document.activeElement !== document.body) return;
    for (const heir of heirsOf(removal, lost)) {
      heir?.focus({ preventScroll: true });
      if (document.activeElement === heir) return;
    }
  }).observe(document.body, { childList: true, subtree: true });
}
