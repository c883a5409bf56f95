import { create } from 'zustand';

interface Toast {
  text: string;
  undoable: boolean;
}

interface NoticesState {
  /** A passing word on what just happened. */
  toast?: Toast;
  /** Something that failed. It stays until it is dismissed. */
  problem?: string;
}

export const useNotices = create<NoticesState>(() => ({}));

const TOAST_MS = 5000;
let fading: ReturnType<typeof setTimeout> | undefined;

export function clearToast(): void {
  if (useNotices.getState().toast) useNotices.setState({ toast: undefined });
}

export function toast(text: string, undoable = false): void {
  useNotices.setState({ toast: { text, undoable } });
  clearTimeout(fading);
  fading = setTimeout(clearToast, TOAST_MS);
}

export const reportProblem = (problem: string | undefined): void => useNotices.setState({ problem });
