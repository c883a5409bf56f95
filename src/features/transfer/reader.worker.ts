import type { LogEntry } from '../../play/log/entry';
import type { Result } from '../../rules/result';
import type { Bundle } from '../../save/import/bundle';
import { readFile } from '../../save/import/file';

export type ReaderMessage = { share: number } | { entries: LogEntry[] } | { read: Result<Bundle> };

const ENTRIES_AT_ONCE = 500;

const send = (message: ReaderMessage): void => postMessage(message);

async function readAndSend(file: File): Promise<void> {
  let told = 0;
  const read = await readFile(file, (share) => share - told > 0.02 && send({ share: (told = share) }));
  // A long log crosses in pieces, so that taking it over never holds the page up.
  while (read.ok && read.value.log.length > 0) send({ entries: read.value.log.splice(0, ENTRIES_AT_ONCE) });
  send({ read });
}

// A rejection in a worker is no `error` event on the page, which would wait for ever.
onmessage = ({ data }: MessageEvent<File>) => readAndSend(data).catch(reportError);
