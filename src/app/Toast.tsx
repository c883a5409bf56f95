import type { ReactElement } from 'react';
import { undo } from '../store/history';
import { useNotices } from '../store/notices';

/** It lets clicks through, so that it is never in the way of play. */
export function Toast(): ReactElement {
  const toast = useNotices((state) => state.toast);
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 z-20 flex justify-center max-sm:top-2 sm:bottom-3 sm:justify-end"
    >
      {toast && (
        <p
          key={toast.text}
          className="rise flex max-w-88 items-center gap-3 rounded-lg bg-ink px-3 py-1.5 text-sm wrap-anywhere text-page shadow-xl"
        >
          {toast.text}
          {toast.undoable && (
            <button type="button" className="pointer-events-auto shrink-0 font-bold underline" onClick={undo}>
              Take back
            </button>
          )}
        </p>
      )}
    </div>
  );
}
