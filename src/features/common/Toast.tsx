import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useNotices, useStore } from '../../store/context';
import { undoSoon } from '../../store/soon';
import { useOpenDialog } from '../../ui/open-dialog';

/** It lets clicks through, so that it is never in the way of play. */
export function Toast(): ReactElement {
  const store = useStore();
  const notice = useNotices((state) => state.toast);
  const dialog = useOpenDialog((state) => state.element);
  const region = (
    <div
      aria-live="polite"
      // A dialog's buttons can reach the corner where it usually shows.
      className={`pointer-events-none fixed inset-x-3 z-20 flex justify-center ${dialog ? 'top-2' : 'max-sm:top-2 sm:bottom-3 sm:justify-end'}`}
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
              onClick={() => undoSoon(store, notice.step)}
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
