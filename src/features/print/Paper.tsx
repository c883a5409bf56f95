import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { usePrintJob, useShownPrintable, useUsualOptions } from './job';
import { Sheets } from './Sheets';

function CurrentJob(): ReactNode {
  const shown = useShownPrintable();
  const job = usePrintJob((state) => state.job);
  const options = useUsualOptions();
  return <Sheets job={job ?? { ...options, sheets: [shown] }} />;
}

function watchMedium(onChange: () => void): () => void {
  const [medium, listening] = [matchMedia('print'), new AbortController()];
  medium.addEventListener('change', () => flushSync(onChange), listening);
  return () => listening.abort();
}

/** What the browser's print command puts on paper. It is in the page only while printing, so it costs play nothing. */
export function Paper(): ReactNode {
  // Chromium's preview leaves the print medium after each layout, and goes on to draw more pages from it.
  const [isPrinting, setPrinting] = useState(false);
  const isMediumPrint = useSyncExternalStore(watchMedium, () => matchMedia('print').matches);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listening);
    addEventListener('afterprint', () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);

  return (
    (isPrinting || isMediumPrint) &&
    createPortal(
      <div id="paper">
        <CurrentJob />
      </div>,
      document.body,
    )
  );
}
