import type { LogEntry } from '../../play/log/entry';
import { ok, refuse, type Result } from '../../rules/result';
import type { Bundle } from '../../save/import/bundle';
import type { BundleReader } from '../../save/import/file';
import { importFiles, offerLink } from '../../store/files/importing';
import { reportProblem } from '../../store/screen/notices';
import type { Store } from '../../store/store';
import type { ReaderMessage } from './reader.worker';
import Reader from './reader.worker?worker&inline';

// The readers of files and links are loaded only when something arrives.

/** Reads a file off the main thread. */
const readInWorker: BundleReader = (file, onProgress) => {
  const worker = new Reader();
  const log: LogEntry[] = [];
  return new Promise<Result<Bundle>>((resolve) => {
    worker.onerror = worker.onmessageerror = (event: Event) => {
      event.preventDefault();
      resolve(refuse('It could not be read: the browser stopped the reader.'));
    };
    worker.onmessage = ({ data }: MessageEvent<ReaderMessage>) => {
      if ('share' in data) onProgress(data.share);
      else if ('entries' in data) log.push(...data.entries);
      else resolve(data.read.ok ? ok({ ...data.read.value, log }) : data.read);
    };
    worker.postMessage(file);
  }).finally(() => worker.terminate());
};

export const receiveFiles = (store: Store, files: File[]): Promise<void> => importFiles(store, files, readInWorker);

export async function receiveLink(store: Store, link: string): Promise<void> {
  const problem = await offerLink(store, link);
  if (problem) reportProblem(store, `The shared character could not be opened.\n${problem}`);
}
