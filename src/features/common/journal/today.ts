import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { eveningOf } from '../../../play/log/calendar';
import { useStore } from '../../../store/context';

const LOOK_EVERY_MS = 10_000;
const PAUSE_MS = 60_000;

/** The date of this evening. It follows the clock, but waits for a pause in the typing, so as to cut no sentence in two. */
export function useToday(): string {
  const { world } = useStore();
  const [today, setToday] = useState(() => eveningOf(world.now()));
  useEffect(() => {
    let typedAt = -Infinity;
    function look(): void {
      if (Math.abs(world.now() - typedAt) > PAUSE_MS) setToday(eveningOf(world.now()));
    }
    function onKey(): void {
      // A laptop that has just woken has had no time to look, and this key must already go to the right page.
      flushSync(look);
      typedAt = world.now();
    }
    const listening = new AbortController();
    const timer = setInterval(look, LOOK_EVERY_MS);
    const options = { capture: true, signal: listening.signal };
    for (const type of ['focus', 'visibilitychange']) addEventListener(type, look, options);
    addEventListener('keydown', onKey, options);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [world]);
  return today;
}
