import type { Member, Query } from './members';

/** The other relays that serve the same tables. */
export interface Peers {
  isReachable(): boolean;
  /** `isWhole` is false when some relay could not be asked. */
  ask(query: Query): Promise<{ members: Member[]; isWhole: boolean }>;
  tell(event: 'arrived' | 'departed', member: Member): void;
  /** After Redis has been away, and news may have been missed. */
  onReturn(listener: () => void): void;
  close(): Promise<void>;
}

export const ALONE: Peers = {
  isReachable: () => true,
  ask: async () => ({ members: [], isWhole: true }),
  tell() {},
  onReturn() {},
  close: async () => {},
};
