import { create } from 'zustand';
import { useOffline } from '../features/offline/worker';
import { reportProblem } from '../store/notices';
import { useRolling } from '../store/rolling';
import { showView, useScreen } from '../store/screen';
import type * as Extras from './extras';

/** A store and not `lazy`, because Suspense holds a fallback for 300 ms however soon the code arrives. */
export const useExtras = create<Partial<typeof Extras>>(() => ({}));

const isWanted = (): boolean => useScreen.getState().view !== 'play' || !!useScreen.getState().dialog;

async function load(): Promise<void> {
  if (useExtras.getState().Dialogs) return;
  try {
    useExtras.setState({ ...(await import('./extras')) });
  } catch {
    if (!isWanted()) return;
    showView('play');
    reportProblem(
      'That part of the sheet could not be loaded. Start its server if it has stopped, and reload the page.',
    );
  }
}

export function loadExtrasWhenDue(): void {
  useScreen.subscribe(() => isWanted() && load());
  useRolling.subscribe(({ shownId, tumbling }) => shownId && !tumbling && load());
  // Once any tab accepts a new release, this release's files are gone.
  useOffline.subscribe(({ update }) => update && load());
}
