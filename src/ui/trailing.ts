import { useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';

const due = new Set<() => void>();

function catchUp(): void {
  const all = [...due];
  due.clear();
  if (all.length > 0) flushSync(() => all.forEach((each) => each()));
}

/** Runs `work` for the frame after the next, or sooner if a press or a key comes first. Gives the way to cancel it. */
function afterFrame(work: () => void): () => void {
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, catchUp, true);
  if (document.hidden) setTimeout(catchUp);
  else if (due.size === 0) requestAnimationFrame(() => requestAnimationFrame(catchUp));
  due.add(work);
  return () => void due.delete(work);
}

/**
 * A value that follows one frame behind, so that an input's own answer is painted before what is worked out from it. No
 * press or key ever meets the old value. `useDeferredValue` promises neither: it often renders before the paint.
 */
export function useTrailing<T>(value: T): T {
  const [shown, setShown] = useState(() => value);
  useLayoutEffect(() => (shown === value ? undefined : afterFrame(() => setShown(() => value))), [shown, value]);
  return shown;
}
