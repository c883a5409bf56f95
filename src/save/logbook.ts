import type { Disk, Unreadable, WriteFailure } from './disk';
import { decodeLog, encodeLog, withEntries, type LogEntry } from './log';
import { LOG_KEY, writeAll } from './transaction';

interface Page {
  key: string;
  raw: string | null;
  entries: LogEntry[];
}

/** Every character's log, read from storage only when asked for. */
export class Logbook {
  readonly unreadable = new Map<string, Unreadable>();
  private readonly pages = new Map<string, Page>();
  private readonly unsaved = new Map<string, LogEntry[]>();

  constructor(private readonly disk: Disk) {}

  read(characterId: string): LogEntry[] {
    const { entries } = this.page(characterId);
    const unsaved = this.unsaved.get(characterId);
    return unsaved ? withEntries(entries, unsaved) : entries;
  }

  /** Adds or replaces entries. They reach storage with the next `save`. */
  put(characterId: string, entries: LogEntry[]): void {
    this.unsaved.set(characterId, withEntries(this.unsaved.get(characterId) ?? [], entries));
  }

  save(): WriteFailure | undefined {
    for (const characterId of this.unsaved.keys()) {
      const { key } = this.page(characterId);
      const entries = this.read(characterId);
      const raw = encodeLog(entries);
      const failure = writeAll(this.disk, new Map([[key, raw]]));
      if (failure) return failure;
      this.pages.set(characterId, { key, raw, entries });
      this.unsaved.delete(characterId);
    }
    return undefined;
  }

  erase(characterId: string): void {
    this.disk.write(this.page(characterId).key, null);
    this.unsaved.delete(characterId);
  }

  /** A log that cannot be read is left as it is, and the character's log goes on under the next key. */
  private page(characterId: string): Page {
    const known = this.pages.get(characterId);
    for (let key = LOG_KEY + encodeURIComponent(characterId); ; key += '+') {
      const raw = this.disk.read(key) ?? null;
      if (known?.key === key && known.raw === raw) return known;
      const log = raw === null ? undefined : decodeLog(raw);
      if (raw !== null && log?.ok === false) {
        this.unreadable.set(key, { key, raw, reason: log.message });
        continue;
      }
      const page = { key, raw, entries: log?.ok ? log.value : [] };
      this.pages.set(characterId, page);
      return page;
    }
  }
}
