import { create } from 'zustand';
import { nameOf, type Character } from '../rules/character';
import type { Roll } from '../rules/check';
import { judge } from '../rules/judge';
import { OUTCOME_NAMES } from '../rules/verdict';
import type { EventEntry, RollEntry } from '../save/log';
import { newId } from '../save/random';
import { isSame, replay } from '../save/values';
import { latest, publish } from './characters';
import { clearToast, toast } from './notices';
import { logbook, vault } from './storage';

export interface Change<T> {
  before: T;
  after: T;
}

export interface RollChange extends Change<Roll> {
  characterId: string;
  entryId: string;
}

/** One thing that the player did, and can take back. */
export interface Step {
  /** Completes “Undo: …”. */
  label: string;
  characters: Change<Character>[];
  roll?: RollChange;
  /** The characters whose logs tell of this step, and so must tell of its undoing. */
  loggedFor?: string[];
  /** Steps that share a burst, such as the letters of one word, merge into one. */
  burst?: object;
}

const STEPS_KEPT = 200;

export const useHistory = create<{ past: Step[]; future: Step[] }>(() => ({ past: [], future: [] }));

export function logEvent(characterIds: readonly string[], text: string): void {
  const event: EventEntry = { id: newId(), at: Date.now(), text };
  for (const id of characterIds) logbook.put(id, [event]);
}

export const findRoll = (characterId: string, entryId: string): RollEntry | undefined =>
  logbook.read(characterId).find((entry): entry is RollEntry => entry.id === entryId && 'roll' in entry);

/** Remembers a step that has been carried out. */
export function remember(step: Step): void {
  const { past } = useHistory.getState();
  const last = past.at(-1);
  const [earlier] = last?.characters ?? [];
  const [later] = step.characters;
  let steps = [...past, step];
  if (step.burst && last?.burst === step.burst && earlier && later && earlier.after === later.before) {
    const merged = { ...step, characters: [{ before: earlier.before, after: later.after }] };
    steps = [...past.slice(0, -1), ...(isSame(earlier.before, later.after) ? [] : [merged])];
  }
  clearToast();
  useHistory.setState({ past: steps.slice(-STEPS_KEPT), future: [] });
}

const reversed = <C extends Change<unknown>>(change: C): C => ({
  ...change,
  before: change.after,
  after: change.before,
});

const inverse = (step: Step): Step => ({
  ...step,
  characters: step.characters.map(reversed),
  roll: step.roll && reversed(step.roll),
});

function describeNewVerdict({ before, after }: RollChange): string {
  const verdict = judge(after);
  return verdict && !isSame(verdict, judge(before))
    ? ` ${after.own.name} is now a ${OUTCOME_NAMES[verdict.outcome].toLowerCase()}: ${verdict.reason}.`
    : '';
}

/** Carries a step out again on the newest data, unless another tab has since changed any of the same fields. */
function replayStep({ label, characters, roll, loggedFor = [] }: Step, word: string): boolean {
  vault.pull(characters.map(({ after }) => after.id));
  const replayed = characters.map(({ before, after }) => {
    const current = latest(after.id);
    return current ? replay(before, after, current) : { value: after, clash: true };
  });
  const entry = roll && findRoll(roll.characterId, roll.entryId);
  if (replayed.some(({ clash }) => clash) || (entry && !isSame(entry.roll, roll.before))) {
    toast(`“${label}” cannot be ${word.toLowerCase()}: another tab has changed the same thing since.`);
    publish();
    return false;
  }
  vault.put(replayed.map(({ value }) => value));
  if (entry) logbook.put(roll.characterId, [{ ...entry, roll: roll.after }]);
  logEvent(loggedFor, `${word}: ${label}.${entry ? describeNewVerdict(roll) : ''}`);
  const [only, ...more] = characters;
  const restored = characters.find(({ before, after }) => before.inTrash && !after.inTrash);
  toast(`${word}: ${label}${only && more.length === 0 ? ` (${nameOf(only.after)})` : ''}`);
  publish(restored?.after.id);
  return true;
}

export function undo(): void {
  const { past, future } = useHistory.getState();
  const step = past.at(-1);
  if (!step) return;
  const done = replayStep(inverse(step), 'Undone');
  useHistory.setState({ past: past.slice(0, -1), future: done ? [...future, step] : future });
}

export function redo(): void {
  const { past, future } = useHistory.getState();
  const step = future.at(-1);
  if (!step) return;
  const done = replayStep(step, 'Redone');
  useHistory.setState({ past: done ? [...past, { ...step, burst: undefined }] : past, future: future.slice(0, -1) });
}

/** Drops the steps that touch characters who are gone for good. */
export function forget(ids: readonly string[]): void {
  const others = (steps: Step[]): Step[] =>
    steps.filter(
      ({ characters, roll }) =>
        ![...characters.map(({ after }) => after.id), roll?.characterId].some((id) => id && ids.includes(id)),
    );
  useHistory.setState(({ past, future }) => ({ past: others(past), future: others(future) }));
}
