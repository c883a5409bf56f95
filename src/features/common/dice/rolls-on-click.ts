import type { DOMAttributes } from 'react';
import type { Rollable } from '../../../play/plan';
import { roll } from '../../../store/play/rolling';
import type { Store } from '../../../store/store';
import { REPEATS } from '../../../ui/clicks';

/** Handlers that show a roll's odds in the panel while its control is under the pointer or has the focus. */
function previewing({ preview }: Pick<Store, 'preview'>, intent: Rollable): DOMAttributes<HTMLElement> {
  const start = (): void => preview.setState({ intent });
  const stop = (): void => preview.setState({ intent: undefined });
  return { onPointerEnter: start, onFocus: start, onPointerLeave: stop, onBlur: stop };
}

/** The halves of a double click are closer than this, and two clicks that each mean a roll are further apart. */
const DOUBLE_CLICK_MS = 350;

let rolledAt = -Infinity;

/** Every click on a card rolls, but for the second half of a double click. After a roll that used something up, even a slow one. */
export function rollsOnClick(store: Store, actor: string, intent: Rollable): DOMAttributes<HTMLElement> {
  return {
    ...REPEATS,
    ...previewing(store, intent),
    onClick({ detail, timeStamp }) {
      if (detail > 1 && (timeStamp - rolledAt < DOUBLE_CLICK_MS || store.rolling.getState().usedUp)) return;
      rolledAt = timeStamp;
      roll(store, actor, intent);
    },
  };
}
