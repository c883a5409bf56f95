import type { Disk, WriteFailure } from './disk';
import { decodeLog, encodeLog } from './log';

export const LOG_KEY = 'log:';

/** How many entries each log keeps, in turn, while a write does not fit. */
const ENTRIES_KEPT = [50, 20, 5, 0];

/** Writes all of `texts` or none. Old log entries make room; if that is not enough, they are put back too. */
export function writeAll(disk: Disk, texts: ReadonlyMap<string, string>): WriteFailure | undefined {
  const replaced: [key: string, text: string | null][] = [];

  function write(key: string, text: string | null): WriteFailure | undefined {
    const before = disk.read(key);
    // What cannot be read cannot be known to be safe to overwrite.
    const failure = before === undefined ? 'blocked' : disk.write(key, text);
    if (!failure) replaced.push([key, before ?? null]);
    return failure;
  }

  function trimLogs(keep: number): void {
    for (const key of disk.keys(LOG_KEY)) {
      const log = decodeLog(disk.read(key) ?? '');
      if (log.ok && log.value.length > keep) write(key, keep > 0 ? encodeLog(log.value.slice(-keep)) : null);
    }
  }

  const rounds = [...ENTRIES_KEPT];
  for (const [key, text] of texts) {
    let failure = write(key, text);
    while (failure === 'full' && rounds.length > 0) {
      trimLogs(rounds.shift() ?? 0);
      failure = write(key, text);
    }
    if (failure) {
      // Going backwards passes only through states that have fitted before.
      for (const [written, before] of replaced.reverse()) disk.write(written, before);
      return failure;
    }
  }
  return undefined;
}
