import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { rollParts } from '../src/features/roll/parts';
import '@testing-library/jest-dom/vitest';

// jsdom has nothing to scroll, and no modal dialogs.
Element.prototype.scrollIntoView = () => {};
Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
  },
});

await rollParts.load();

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});
