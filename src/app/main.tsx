import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepForOffline } from '../features/offline/worker';
import { followBackups } from '../store/backup';
import { followOtherTabs, loadCharacters } from '../store/characters';
import { App } from './App';
import { followAppearance } from './appearance';
import { listenForShortcuts } from './shortcuts';
import { loadExtrasWhenDue } from './useExtras';
import './styles.css';

followAppearance();
loadCharacters();
followOtherTabs();
followBackups();
listenForShortcuts();
loadExtrasWhenDue();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

addEventListener('load', keepForOffline);
