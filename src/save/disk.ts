export const PREFIX = 'exterminis-sheet:';

export type WriteFailure = 'full' | 'blocked';

/** A stored text that this release cannot read, and so leaves alone. */
export interface Unreadable {
  key: string;
  raw: string;
  reason: string;
}

/** Web storage that never throws. Even naming `localStorage` throws where a browser blocks it, hence `open`. */
export class Disk {
  constructor(private readonly open: () => Storage) {}

  /** `null` when the key is absent; `undefined` when storage is blocked and nothing is known. */
  read(key: string): string | null | undefined {
    try {
      return this.open().getItem(PREFIX + key);
    } catch {
      return undefined;
    }
  }

  keys(start: string): string[] {
    try {
      return Object.keys(this.open())
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }

  /** Writing `null` removes the key. */
  write(key: string, text: string | null): WriteFailure | undefined {
    try {
      if (text === null) this.open().removeItem(PREFIX + key);
      else this.open().setItem(PREFIX + key, text);
      return undefined;
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}
