import type { Random } from '../rules/dice/dice';
import { FORMAT, FORMAT_VERSION } from '../save/records/envelope';

/** All that a store takes from the world. */
export interface Surroundings {
  /** Even naming web storage throws where a browser blocks it, hence the functions. */
  local(): Storage;
  session(): Storage;
  /** The name of the IndexedDB database. */
  database: string;
  /** Reaches the other tabs when storage cannot. */
  channel: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;
  random: Random;
  newId(): string;
  now(): number;
  /** Whether the dice should land at once. */
  prefersStillness(): boolean;
  /** Asks the browser to keep the site's storage, and gives its answer. */
  persist(): Promise<boolean>;
}

export const browserSurroundings = (): Surroundings => ({
  local: () => localStorage,
  session: () => sessionStorage,
  database: FORMAT,
  channel: new BroadcastChannel(`${FORMAT}:${FORMAT_VERSION}`),
  random: () => crypto.getRandomValues(new Uint32Array(1))[0] as number,
  newId: () =>
    Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join(''),
  now: () => Date.now(),
  prefersStillness: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
  persist: async () => (await navigator.storage?.persist?.()) ?? false,
});
