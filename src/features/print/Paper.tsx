import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { usePrintJob, useShownPrintable, USUAL_OPTIONS } from './job';
import { Sheets } from './Sheets';

function CurrentJob(): ReactNode {
  const shown = useShownPrintable();
  const job = usePrintJob((state) => state.job);
  return <Sheets job={job ?? { ...USUAL_OPTIONS, sheets: [shown] }} />;
}

/** What the browser's print command puts on paper. It is in the page only while printing, so it costs play nothing. */
export function Paper(): ReactNode {
  const [isPrinting, setPrinting] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const medium = matchMedia('print');
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listening);
    addEventListener('afterprint', () => setPrinting(medium.matches), listening);
    medium.addEventListener('change', ({ matches }) => flushSync(() => setPrinting(matches)), listening);
    return () => listening.abort();
  }, []);

  return (
    isPrinting &&
    createPortal(
      <div id="paper">
        <CurrentJob />
      </div>,
      document.body,
    )
  );
}
