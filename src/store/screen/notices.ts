import type { Step } from '../records/history';
import type { Store } from '../store';
import { later } from '../timers';

export interface NoticesState {
  /** A passing word on what just happened, with the step that it offers to take back. */
  toast?: { text: string; step?: Step | undefined } | undefined;
  /** Something that failed, or needs a look. It stays until it is dismissed. */
  problem?: string | undefined;
  /** A way round the problem, offered beside it. */
  remedy?: { label: string; run(): void } | undefined;
  progress?: { what: string; share: number } | undefined;
  /** The browser's answer, once it has been asked to keep the site's storage. */
  persistence?: 'asked' | 'granted' | 'refused';
}

const TOAST_MS = 5000;

export function clearToast({ notices }: Store): void {
  if (notices.getState().toast) notices.setState({ toast: undefined });
}

export function toast(store: Store, text: string, step?: Step): void {
  store.notices.setState({ toast: { text, step } });
  later(store, 'toast', TOAST_MS, () => clearToast(store));
}

export const reportProblem = ({ notices }: Store, problem: string | undefined, remedy?: NoticesState['remedy']): void =>
  notices.setState({ problem, remedy });

/** Firefox asks the player, so this waits until there is something to keep. */
export function askToKeepStorage({ notices, world }: Store): void {
  if (notices.getState().persistence) return;
  notices.setState({ persistence: 'asked' });
  void world
    .persist()
    .catch(() => false)
    .then((isKept) => notices.setState({ persistence: isKept ? 'granted' : 'refused' }));
}

export const NOT_LOADED =
  'That part of the sheet could not be loaded. Start its server if it has stopped, and reload the page.';
