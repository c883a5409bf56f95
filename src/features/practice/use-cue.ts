import { useEffect, useState } from 'react';
import { controlOf, SHORTCUTS } from '../common/shortcuts';
import { cueOf, type Cue } from './cue';
import { learnedIn, type Lesson } from './lessons';
import type { Practice } from './practice';

/** Long enough to read what the hero's turn came to. */
const PAUSE_MS = 2000;

interface Coaching {
  cue: Cue;
  learned: Record<Lesson, boolean>;
  /** Whether the player is busy with dice in the air or a dialog, so that the foe waits. */
  isHeld: boolean;
}

const coachingOf = (practice: Practice): Coaching => ({
  cue: cueOf(practice),
  learned: learnedIn(practice),
  isHeld: !!practice.store.screen.getState().dialog,
});

export const keyOf = ([name, at = 0]: NonNullable<Cue['control']>): string | undefined => SHORTCUTS[name].keys[at];

/** Follows the fight: points at the control to try, and plays what happens by itself. */
export function useCue(practice: Practice): Coaching {
  const [coaching, setCoaching] = useState(() => coachingOf(practice));
  const { cue, isHeld } = coaching;

  useEffect(() => {
    const { saved, rolling, nextRoll, screen } = practice.store;
    // Dice in the air are already decided, and the coach must not give them away.
    const follow = (): void =>
      setCoaching((before) => (rolling.getState().tumbling ? { ...before, isHeld: true } : coachingOf(practice)));
    const stops = [saved, rolling, nextRoll, screen, practice.notes].map((each) => each.subscribe(follow));
    return () => stops.forEach((stop) => stop());
  }, [practice]);

  useEffect(() => {
    if (isHeld || !cue.byItself) return;
    const timer = setTimeout(cue.byItself, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [cue, isHeld]);

  useEffect(() => {
    const control = isHeld ? undefined : cue.control && controlOf(cue.control[0], keyOf(cue.control));
    const marked = control?.closest('.code-card') ?? control;
    marked?.setAttribute('data-coached', '');
    return () => marked?.removeAttribute('data-coached');
  }, [cue, isHeld]);

  const { text } = cue;
  useEffect(() => {
    // On a phone the sheet scrolls, while the buttons under the dice are docked in sight.
    if (!isHeld) document.querySelector('[data-coached]:not(.docked *)')?.scrollIntoView({ block: 'nearest' });
  }, [text, isHeld]);

  return coaching;
}
