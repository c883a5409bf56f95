import { StrictMode, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { isAtTable } from '../features/table/parts';
import { StoreContext } from '../store/context';
import { makeStore } from '../store/make-store';
import { NOT_LOADED } from '../store/screen/notices';
import { PLAYERS_KEY } from '../store/screen/screen';
import { browserSurroundings } from '../store/surroundings';
import { hasOldRecords, loadFirst, loadTheRest, takeOverOldRecords } from '../store/sync/saved';
import { guardClicks } from '../ui/clicks';
import { keepFocus } from '../ui/focus';
import { tolerateTranslators } from '../ui/translators';
import { App } from './App';
import { followAppearance } from './appearance';
import { whenIdle } from './idle';
import { followHistory } from './navigation';
import { encounterParts, loadParts, loadWanted, returnToTable } from './parts';
import { listenForShortcuts } from './shortcuts';
import { askBeforeLosingWork, followOtherTabs } from './tabs';

const root = document.getElementById('root') as HTMLElement;
const store = makeStore(browserSurroundings());

function show(page: ReactNode): void {
  flushSync(() =>
    createRoot(root).render(
      <StrictMode>
        <StoreContext value={store}>{page}</StoreContext>
      </StrictMode>,
    ),
  );
}

const nextFrame = (): Promise<void> => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));

async function startPlayersScreen(encounterId: string): Promise<void> {
  const [{ PlayersScreen }] = await Promise.all([encounterParts.load(), loadTheRest(store)]);
  document.title = 'Exterminis: players’ screen';
  show(<PlayersScreen encounterId={encounterId} />);
  addEventListener('hashchange', () => location.reload());
}

async function startSheet(): Promise<void> {
  if (hasOldRecords(store)) await takeOverOldRecords(store);
  loadFirst(store);
  // A click at a table concerns the others too, so nothing can be clicked before this tab is back there.
  if (isAtTable(store)) await returnToTable(store);
  if (store.screen.getState().view !== 'play') await loadWanted(store);
  followHistory(store);
  listenForShortcuts(store);
  guardClicks();
  keepFocus();
  askBeforeLosingWork(store);
  store.screen.subscribe(() => void loadWanted(store));
  show(<App />);
  // Everything else waits for the first frame, which a tab in the background does not draw.
  if (!document.hidden) await nextFrame().then(nextFrame);
  void loadParts(store);
  if (!store.saved.getState().isOpen) await loadTheRest(store, () => whenIdle(store));
}

followAppearance(store);
followOtherTabs(store);
const playersOf = new URLSearchParams(location.hash.slice(1)).get(PLAYERS_KEY);
if (playersOf === null) void startSheet();
else
  startPlayersScreen(playersOf).catch(() =>
    show(
      <p role="alert" className="p-6">
        {NOT_LOADED}
      </p>,
    ),
  );
tolerateTranslators(root);
