import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { useHistory, useNotices, usePreview, useRolling, useScreen, useSettings } from '../src/store/context';
import '@testing-library/jest-dom/vitest';

// jsdom has no media queries. These tests run with reduced motion, so that a roll lands at once.
window.matchMedia = (query) => ({ matches: query.includes('reduce') });
// Nor has it anything to scroll.
Element.prototype.scrollIntoView = () => {};

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  for (const id of vault.characters.keys()) {
    vault.erase(id);
    logbook.erase(id);
  }
  localStorage.clear();
  for (const store of [
    useCharacters,
    useHistory,
    useNotices,
    useRolling,
    useScreen,
    useSettings,
    usePreview,
    useTableInputs,
  ]) {
    store.setState(store.getInitialState(), true);
  }
});
