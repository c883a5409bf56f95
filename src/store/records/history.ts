import { dequal } from 'dequal/lite';
import type { Encounter } from '../../play/encounter/encounter';
import type { LogEntry, RollEntry } from '../../play/log/entry';
import type { Party } from '../../play/party/party';
import type { Character } from '../../rules/character/character';
import type { AnyRecord } from '../../save/records/kinds';
import { clearToast, toast } from '../screen/notices';
import type { Store } from '../store';
import { isCatchingUp, publish } from '../sync/saved';
import { outOfTrash } from './listing';
import { groundsOf, replayStep } from './replay';

export interface Change<T> {
  before: T;
  after: T;
}

/** One thing that the player did, and can take back. */
export interface Step {
  /** Completes “Undo: …”. */
  label: string;
  characters: Change<Character>[];
  encounters: Change<Encounter>[];
  parties: Change<Party>[];
  entries: Change<LogEntry>[];
  /** Steps that share a burst, such as the letters of one word, merge into one. */
  burst?: object | undefined;
  /** What an edit that the log tells of was about, and the sheet before the first such edit in a row. */
  noted?: { subject: unknown; base: Character };
  /** Told when the step has been undone or redone, for what goes with it outside the records. */
  onReplay?: (type: 'undone' | 'redone') => void;
  /** The rolls that it stood on when it was undone. It is redone only on the same ones. */
  grounds?: RollEntry[];
  /** Those who have rolled since, with nothing to take back. */
  rolledSince?: string[] | undefined;
}

export interface HistoryState {
  past: Step[];
  future: Step[];
}

const STEPS_KEPT = 200;

export const afters = <T>(changes: readonly Change<T>[]): T[] => changes.map(({ after }) => after);

/** Undoing a creation moves it to the trash, so that not even undo can lose a character. */
export const creationOf = <T extends { inTrash: boolean }>(record: T): Change<T> => ({
  before: { ...record, inTrash: true },
  after: record,
});

function joined<T extends { id: string }>(earlier: Change<T>[], later: Change<T>[]): Change<T>[] {
  const changes = new Map(earlier.map((change) => [change.after.id, change]));
  for (const { before, after } of later)
    changes.set(after.id, { before: changes.get(after.id)?.before ?? before, after });
  return [...changes.values()];
}

const recordsOf = ({ characters, encounters, parties }: Step): Change<AnyRecord>[] => [
  ...characters,
  ...encounters,
  ...parties,
];

/** Whether nothing else has touched the records that two steps share. */
const follows = (later: Step, earlier: Step): boolean =>
  recordsOf(later).every(({ before }) =>
    recordsOf(earlier).every(({ after }) => after.id !== before.id || after === before),
  );

export type NewStep = Pick<Step, 'label'> & Partial<Step>;

/** Remembers a step that has been carried out. */
export function remember(store: Store, given: NewStep): Step {
  const { past } = store.history.getState();
  const last = past.at(-1);
  let step: Step = { characters: [], encounters: [], parties: [], entries: [], ...given };
  let steps = [...past, step];
  if (step.burst && last?.burst === step.burst && follows(step, last)) {
    step = {
      ...step,
      characters: joined(last.characters, step.characters),
      encounters: joined(last.encounters, step.encounters),
      parties: joined(last.parties, step.parties),
      entries: joined(last.entries, step.entries),
    };
    const isNothing = recordsOf(step).every(({ before, after }) => dequal(before, after));
    steps = [...past.slice(0, -1), ...(isNothing ? [] : [step])];
  }
  clearToast(store);
  store.history.setState({ past: steps.slice(-STEPS_KEPT), future: [] });
  return step;
}

/** Carries a step out, saves it and remembers it. */
export function takeStep(store: Store, given: NewStep): Step {
  const { characters = [], encounters = [], parties = [], entries = [] } = given;
  store.repository.put({
    characters: afters(characters),
    encounters: afters(encounters),
    parties: afters(parties),
    entries: afters(entries),
  });
  const step = remember(store, given);
  publish(store);
  return step;
}

/** Notes a roll that cost nothing, so that Undo can say that it stays. */
export function noteRoll({ history }: Store, who: string[]): void {
  const { past } = history.getState();
  const last = past.at(-1);
  if (!last || who.every((id) => last.rolledSince?.includes(id))) return;
  history.setState({ past: past.with(-1, { ...last, rolledSince: [...(last.rolledSince ?? []), ...who] }) });
}

const reversed = <T>(changes: Change<T>[]): Change<T>[] =>
  changes.map(({ before, after }) => ({ before: after, after: before }));

const inverse = (step: Step): Step => ({
  ...step,
  characters: reversed(step.characters),
  encounters: reversed(step.encounters),
  parties: reversed(step.parties),
  entries: reversed(step.entries),
});

const ROLLS_STAY = 'Rolls stay in the log, and are not undone.';

/** Whether it would take away every character from someone who has rolled, and probably means the roll. */
function wouldEmptyTheSheet({ saved }: Store, { characters, rolledSince }: Step): boolean {
  const made = characters.flatMap(({ before, after }) => (before.inTrash && !after.inTrash ? [after.id] : []));
  return (
    made.some((id) => rolledSince?.includes(id)) &&
    outOfTrash(saved.getState().characters).every(({ id }) => made.includes(id))
  );
}

/** With `only`, nothing but that very step is taken back. */
export function undo(store: Store, only?: Step): void {
  const { past, future } = store.history.getState();
  const step = past.at(-1);
  if (only && step?.characters !== only.characters) return clearToast(store);
  if (!step) return toast(store, `Nothing to undo. ${ROLLS_STAY}`);
  if (isCatchingUp(store, step.entries.length > 0)) return;
  if (wouldEmptyTheSheet(store, step)) {
    store.history.setState({ past: past.with(-1, { ...step, rolledSince: undefined }) });
    return toast(store, `${ROLLS_STAY} Undo once more to take back “${step.label}”.`);
  }
  const done = replayStep(store, inverse(step), 'undone', step.rolledSince ? `. ${ROLLS_STAY}` : '');
  store.history.setState({
    past: past.slice(0, -1),
    future: done ? [...future, { ...step, grounds: groundsOf(store, step) }] : future,
  });
}

export function redo(store: Store): void {
  const { past, future } = store.history.getState();
  const step = future.at(-1);
  if (!step) return toast(store, 'Nothing to redo.');
  if (isCatchingUp(store, step.entries.length > 0)) return;
  const done = replayStep(store, step, 'redone');
  store.history.setState({
    past: done ? [...past, { ...step, burst: undefined, grounds: [] }] : past,
    future: future.slice(0, -1),
  });
}

/** Drops the steps that touch records which are gone for good. */
export function forgetSteps({ history }: Store, ids: readonly string[]): void {
  const others = (steps: Step[]): Step[] =>
    steps.filter((step) => !recordsOf(step).some(({ after }) => ids.includes(after.id)));
  history.setState(({ past, future }) => ({ past: others(past), future: others(future) }));
}
