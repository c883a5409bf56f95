import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useNotices, useStore } from '../../store/context';
import { undo } from '../../store/records/undo';
import { useOpenDialog } from '../../ui/open-dialog';

/** On a phone, hangs a card under the header without taking any room. */
export const UNDER_HEADER = 'max-sm:sticky max-sm:top-0 max-sm:z-30 max-sm:h-0 max-sm:px-3 max-sm:*:mt-1';

/** A phone has the dice at its foot, so there it hangs under the header, and stays in sight when that scrolls away. */
const ON_PAGE = `${UNDER_HEADER} sm:fixed sm:inset-x-3 sm:bottom-3 sm:justify-end`;

/** Away from the buttons at a dialog's foot, and short of its Close. */
const OVER_DIALOG = 'fixed top-2 right-16 left-3';

/** It lets clicks through, so that it is never in the way of play. */
export function Toast(): ReactElement {
  const store = useStore();
  const notice = useNotices((state) => state.toast);
  const dialog = useOpenDialog((state) => state.element);
  const region = (
    <div
      aria-live="polite"
      className={`pointer-events-none z-20 flex items-start justify-center ${dialog ? OVER_DIALOG : ON_PAGE}`}
    >
      {notice && (
        <p
          key={notice.text}
          className="rise flex max-w-88 items-center gap-3 rounded-lg bg-ink px-3 py-1.5 text-sm wrap-anywhere text-page shadow-xl"
        >
          <span>{notice.text}</span>
          {notice.step && (
            <button
              type="button"
              className="pointer-events-auto min-h-6 shrink-0 font-bold underline"
              onClick={() => undo(store, notice.step)}
            >
              Take back
            </button>
          )}
        </p>
      )}
    </div>
  );
  return dialog ? createPortal(region, dialog) : region;
}
