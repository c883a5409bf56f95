import { useEffect, useState, type ReactElement } from 'react';
import { LINK_MARK } from '../../save/link';
import { importFiles, offerLink } from '../../store/importing';
import { reportProblem } from '../../store/notices';
import { FILE_INPUT_ID } from '../common/file-input';

async function openLinkInAddress(): Promise<void> {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK_MARK)) return;
  history.replaceState(null, '', pathname + search);
  const problem = await offerLink(hash);
  reportProblem(problem && `The shared character could not be opened.\n${problem}`);
}

/** The ways in which characters arrive: the file picker, a dropped file and a link in the address. */
export function Inlets(): ReactElement {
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
      void importFiles([...(dataTransfer?.files ?? [])]);
    });
    addEventListener('hashchange', openLinkInAddress, listening);
    void openLinkInAddress();
    return () => listening.abort();
  }, []);

  return (
    <>
      <input
        id={FILE_INPUT_ID}
        type="file"
        multiple
        hidden
        aria-label="Import"
        onChange={({ target }) => {
          void importFiles([...(target.files ?? [])]);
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
