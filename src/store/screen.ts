import { create } from 'zustand';
import type { Arrival } from '../save/arrivals';

export type View = 'play' | 'gear' | 'edit' | 'guide';

type PlainDialog =
  | 'roster'
  | 'newHero'
  | 'newFoe'
  | 'otherRoll'
  | 'talent'
  | 'weaponDamage'
  | 'heal'
  | 'effects'
  | 'levelUp'
  | 'share'
  | 'pasteLink'
  | 'print'
  | 'reference'
  | 'keys'
  | 'theme'
  | 'offline';

export type OpenDialog =
  | { kind: PlainDialog }
  | { kind: 'takeDamage'; targetId: string; amount?: number; entryId?: string }
  | { kind: 'arrivals'; arrivals: Arrival[]; fromLink: boolean };

export const useScreen = create<{ view: View; dialog?: OpenDialog }>(() => ({ view: 'play' }));

export const showView = (view: View): void => useScreen.setState({ view, dialog: undefined });

export const openDialog = (dialog: OpenDialog | PlainDialog): void =>
  useScreen.setState({ dialog: typeof dialog === 'string' ? { kind: dialog } : dialog });

export const closeDialog = (): void => useScreen.setState({ dialog: undefined });
