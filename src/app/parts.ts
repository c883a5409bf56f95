import { rollParts } from '../features/roll/parts';
import { sheetParts } from '../features/sheet/parts';
import { tableParts } from '../features/table/parts';
import { loadReaders } from '../features/transfer/Inlets';
import { NOT_LOADED, reportProblem, toast } from '../store/screen/notices';
import { isGmView, isPartyView, openCharacter, showView } from '../store/screen/screen';
import type { Store } from '../store/store';
import { loadTheRest } from '../store/sync/saved';
import { deferred } from '../ui/deferred';
import { afterInput, whenIdle } from './idle';

export const extraParts = deferred(() => import('./extras'));
export const encounterParts = deferred(() => import('./EncounterView'));
export const partyParts = deferred(() => import('./PartyView'));
export const practiceParts = deferred(() => import('./PracticeView'));

/** Loads what the screen calls for. */
export async function loadWanted(store: Store): Promise<void> {
  const { view, dialog } = store.screen.getState();
  try {
    if (view === 'encounter') await Promise.all([encounterParts.load(), rollParts.load()]);
    if (isPartyView(view)) await Promise.all([partyParts.load(), rollParts.load()]);
    if (dialog?.kind === 'practice') await practiceParts.load();
    if (dialog?.kind === 'table') await tableParts.load();
    if (dialog || (view !== 'play' && !isGmView(view))) await extraParts.load();
  } catch {
    if (openCharacter(store)) showView(store, 'play');
    reportProblem(store, NOT_LOADED);
  }
}

/** Hosts or sits at the table that this browser was at. It does not wait for the line. */
export async function returnToTable(store: Store): Promise<void> {
  try {
    const [{ arrive }] = await Promise.all([tableParts.load(), loadTheRest(store)]);
    await arrive(store, undefined);
  } catch {
    reportProblem(store, NOT_LOADED);
  }
}

/** Loads the rest of the Play view, which a roll needs as it lands, and then all else once the page is idle. */
export async function loadParts(store: Store): Promise<void> {
  try {
    await afterInput();
    await Promise.all([rollParts.load(), sheetParts.load()]);
    await whenIdle(store);
    const extras = await extraParts.load();

    // Once any tab accepts a new release, this release's files are gone.
    extras.useOffline.subscribe(
      ({ update }) =>
        update &&
        void Promise.allSettled([encounterParts.load(), partyParts.load(), practiceParts.load(), loadReaders()]),
    );
    extras.followTable(store);
    void extras.followCommand(store);
    await extras.keepForOffline(() => toast(store, 'Ready for offline use.'));
  } catch {
    reportProblem(store, NOT_LOADED);
  }
}
