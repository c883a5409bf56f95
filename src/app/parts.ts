import { create } from 'zustand';
import { useOffline } from '../features/offline/worker';
import { loadReaders, NOT_LOADED } from '../features/transfer/Inlets';
import { reportProblem } from '../store/notices';
import { openCharacter, showView } from '../store/screen';
import type { Store } from '../store/store';
import type * as EncounterPart from './EncounterView';
import type * as Extras from './extras';

/** The parts that are loaded apart. A store and not `lazy`, because Suspense holds a fallback for 300 ms however soon the code arrives. */
export const useParts = create<Partial<typeof Extras & typeof EncounterPart>>(() => ({}));

export const loadExtras = async (): Promise<void> => useParts.setState({ ...(await import('./extras')) });

export const loadEncounter = async (): Promise<void> => useParts.setState({ ...(await import('./EncounterView')) });

/** Loads what the screen calls for. */
export async function loadWanted(store: Store): Promise<void> {
  const { view, dialog } = store.screen.getState();
  const { Dialogs, EncounterView } = useParts.getState();
  try {
    if (view === 'encounter' && !EncounterView) await loadEncounter();
    if ((dialog || (view !== 'play' && view !== 'encounter')) && !Dialogs) await loadExtras();
  } catch {
    if (openCharacter(store)) showView(store, 'play');
    reportProblem(store, NOT_LOADED);
  }
}

export function loadPartsWhenDue(store: Store): void {
  store.screen.subscribe(() => void loadWanted(store));
  // Once any tab accepts a new release, this release's files are gone.
  useOffline.subscribe(
    ({ update }) => update && void Promise.allSettled([loadExtras(), loadEncounter(), loadReaders()]),
  );
}
