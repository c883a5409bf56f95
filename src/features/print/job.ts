import { create } from 'zustand';
import type { Character, RulesId } from '../../rules/character';

export interface PrintJob {
  /** A rules version in place of a character stands for a blank sheet. */
  sheets: (Character | RulesId)[];
  withNotes: boolean;
  withPrimer: boolean;
}

/** What the print dialog has chosen. While it is closed, printing takes the current character. */
export const usePrintJob = create<{ job?: PrintJob }>(() => ({}));
