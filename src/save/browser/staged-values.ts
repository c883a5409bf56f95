import * as v from 'valibot';
import { FORMAT_VERSION } from '../records/envelope';
import type { Mirror } from './database';
import type { SafeStorage } from './safe-storage';

const STAGED_KEY = `${FORMAT_VERSION}:staged:`;

const storedValue = v.pipe(v.string(), v.parseJson(), v.object({ savedAt: v.number(), text: v.string() }));

function decode(raw: string | null | undefined): v.InferOutput<typeof storedValue> | undefined {
  const value = v.safeParse(storedValue, raw);
  return value.success ? value.output : undefined;
}

/** Small texts that say something about the records, and so are written, mirrored and recovered along with them. */
export class StagedValues {
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly storage: SafeStorage) {}

  read(key: string): string | undefined {
    return this.unsaved.get(STAGED_KEY + key) ?? decode(this.storage.read(STAGED_KEY + key))?.text;
  }

  put(key: string, text: string): void {
    this.unsaved.set(STAGED_KEY + key, text);
  }

  changes(now: number): Mirror[] {
    return [...this.unsaved].map(([key, text]) => {
      const savedAt = Math.max(now, this.savedAt(key) + 1);
      return { key, savedAt, raw: JSON.stringify({ savedAt, text }) };
    });
  }

  confirm(): void {
    this.unsaved.clear();
  }

  recover(mirrors: readonly Mirror[]): void {
    for (const { key, raw, savedAt } of mirrors) {
      const value = key.startsWith(STAGED_KEY) && decode(raw);
      if (value && savedAt > this.savedAt(key) && !this.unsaved.has(key)) this.unsaved.set(key, value.text);
    }
  }

  private savedAt(key: string): number {
    return decode(this.storage.read(key))?.savedAt ?? 0;
  }
}
