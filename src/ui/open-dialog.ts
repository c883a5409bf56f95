import { create } from 'zustand';

/** The dialog that is open. Whatever must stay within reach, as a toast must, has to be inside it. */
export const useOpenDialog = create<{ element?: HTMLElement | undefined }>(() => ({}));
