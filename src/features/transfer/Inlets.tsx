import { useEffect, useState, type ReactElement } from 'react';
import { LINK_MARK } from '../../save/records/envelope';
import { useStore } from '../../store/context';
import { NOT_LOADED, reportProblem } from '../../store/screen/notices';
import { OFFERED_KEY } from '../../store/screen/screen';
import type { Store } from '../../store/store';
import { FILE_INPUT_ID } from '../common/file-input';

export const loadReaders = (): Promise<typeof import('./arrive')> => import('./arrive');

function takeFiles(store: Store, list: FileList | null | undefined): void {
  const files = [...(list ?? [])];
  loadReaders().then(
    ({ receiveFiles }) => receiveFiles(store, files),
    () => reportProblem(store, NOT_LOADED),
  );
}

/** Offers the link in the address or, after a reload, the one that was on offer. */
function openLink(store: Store): void {
  const { hash, pathname, search } = location;
  if (hash.startsWith(LINK_MARK)) history.replaceState(history.state, '', pathname + search);
  const link = hash.startsWith(LINK_MARK) ? hash : store.tabStorage.read(OFFERED_KEY);
  if (link)
    loadReaders().then(
      ({ receiveLink }) => receiveLink(store, link),
      () => reportProblem(store, NOT_LOADED),
    );
}

/** The ways in which characters arrive: the file picker, a dropped file and a link in the address. */
export function Inlets(): ReactElement {
  const store = useStore();
  const [isDragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event);
        },
        listening,
      );
    onFiles('dragover', () => setDragging(true));
    onFiles('dragleave', ({ relatedTarget }) => setDragging(relatedTarget !== null));
    onFiles('drop', ({ dataTransfer }) => {
      setDragging(false);
      takeFiles(store, dataTransfer?.files);
    });
    addEventListener('hashchange', () => openLink(store), listening);
    openLink(store);
    return () => listening.abort();
  }, [store]);

  return (
    <>
      <input
        id={FILE_INPUT_ID}
        type="file"
        multiple
        hidden
        aria-label="Import"
        onChange={({ target }) => {
          takeFiles(store, target.files);
          target.value = '';
        }}
      />
      {isDragging && (
        <p className="heading pointer-events-none fixed inset-3 z-30 grid place-items-center rounded-2xl border-2 border-dashed border-accent bg-page/90 text-3xl">
          Drop the file to import it
        </p>
      )}
    </>
  );
}
