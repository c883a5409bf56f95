import type { Store } from '../store/store';

/** A page that is never idle waits no longer than this. */
const PATIENCE_MS = 500;

/** Resolves once waiting clicks have been answered and drawn. A tab in the background has none, and slow timers. */
export const afterInput = (): Promise<unknown> =>
  new Promise((resume) => {
    if (document.hidden) resume(undefined);
    else if ('requestIdleCallback' in globalThis) requestIdleCallback(resume, { timeout: PATIENCE_MS });
    else setTimeout(resume);
  });

/** Resolves when the page has nothing else to do, and no dice are in the air. */
export async function whenIdle({ rolling }: Store): Promise<void> {
  do await afterInput();
  while (rolling.getState().tumbling && !document.hidden);
}
