import type { DOMAttributes } from 'react';
import type { Intent } from '../../../play/plan';
import { roll } from '../../../store/play/rolling';
import type { Store } from '../../../store/store';
import { REPEATS } from '../../../ui/clicks';

/** Handlers that show a roll's odds in the panel while its control is under the pointer or has the focus. */
function previewing({ preview }: Store, intent: Intent): DOMAttributes<HTMLElement> {
  const start = (): void => preview.setState({ intent });
  const stop = (): void => preview.setState({ intent: undefined });
  return { onPointerEnter: start, onFocus: start, onPointerLeave: stop, onBlur: stop };
}

/** Every click on a card rolls, except the second half of a double click whose first half used something up. */
export function rollsOnClick(store: Store, actor: string, intent: Intent): DOMAttributes<HTMLElement> {
  return {
    ...REPEATS,
    ...previewing(store, intent),
    onClick: ({ detail }) => (detail > 1 && store.rolling.getState().usedUp) || roll(store, actor, intent),
  };
}
