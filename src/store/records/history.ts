import { dequal } from 'dequal/lite';
import { merge } from '../../play/compare';
import type { Encounter } from '../../play/encounter/encounter';
import type { LogEntry } from '../../play/log/entry';
import { canRewrite } from '../../play/log/log';
import type { Party } from '../../play/party/party';
import { nameOf, type Character } from '../../rules/character/character';
import { judge } from '../../rules/checks/judge';
import { OUTCOME_NAMES } from '../../rules/checks/verdict';
import { capitalize } from '../../rules/text';
import type { RecordStore } from '../../save/browser/record-store';
import type { AnyRecord } from '../../save/records/kinds';
import { clearToast, toast } from '../screen/notices';
import { settleRoute } from '../screen/screen';
import type { Store } from '../store';
import { isCatchingUp, publish } from '../sync/saved';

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
  /** Those who have rolled since, with nothing to take back. */
  rolledSince?: string[];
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

/** What taking a step back, or taking it again, means for a roll. */
function describeRewrite({ before, after }: Change<LogEntry>): string {
  if (before.kind !== 'roll' || after.kind !== 'roll' || after.link === 'fellow') return '';
  const { name } = after.roll.own;
  if (after.undone !== before.undone)
    return after.undone ? `. The ${after.link === 'reroll' ? 'reroll' : `${name} roll`} no longer counts` : '';
  const verdict = judge(after.roll);
  return verdict && !dequal(verdict, judge(before.roll))
    ? `. ${name} is now a ${OUTCOME_NAMES[verdict.outcome].toLowerCase()}: ${verdict.reason}`
    : '';
}

function replayed<T extends AnyRecord>(recordStore: RecordStore<T>, changes: Change<T>[]): T[] | undefined {
  const results = changes.map(({ before, after }) => {
    const current = recordStore.latest(after.id);
    return current && merge(before, after, current);
  });
  const values = results.flatMap((each) => (each?.clashes.length === 0 ? [each.value] : []));
  return values.length === changes.length ? values : undefined;
}

/** Carries a step out again on the newest data, unless the same things have since been changed or built on. */
function replayStep(store: Store, step: Step, type: 'undone' | 'redone', remark = ''): boolean {
  const { repository } = store;

  const { log } = repository.logCache;
  const [characters, encounters, parties, entries] = [
    replayed(repository.characters, step.characters),
    replayed(repository.encounters, step.encounters),
    replayed(repository.parties, step.parties),
    afters(step.entries),
  ];
  const isAsLeft = step.entries.every(({ before }) =>
    dequal({ ...log.get(before.id), revision: 0 }, { ...before, revision: 0 }),
  );
  if (!characters || !encounters || !parties || !isAsLeft || !canRewrite(log, entries)) {
    toast(store, `“${step.label}” cannot be ${type}: another tab or a later roll has changed the same thing since.`);
    publish(store);
    return false;
  }
  const name = step.label + step.entries.map(describeRewrite).join('');
  const told = entries.find((entry) => entry.kind === 'event' && !['sheet', 'turn'].includes(entry.deed.type));
  const who = [...new Set(entries.flatMap((entry) => entry.who))];
  const notice: LogEntry[] = told
    ? [
        {
          ...store.chance.stamp(),
          kind: 'event',
          who,
          targets: [],
          deed: { type, name },
          consequences: [],
          ...(told.encounter && { encounter: told.encounter, round: told.round }),
        },
      ]
    : [];
  repository.put({ characters, encounters, parties, entries: [...entries, ...notice] });
  step.onReplay?.(type);
  const [only, ...more] = characters;
  toast(store, `${capitalize(type)}: ${name}${only && more.length === 0 ? ` (${nameOf(only)})` : ''}${remark}`);
  publish(store);
  const isRestored = ({ before, after }: Change<{ inTrash: boolean }>): boolean => before.inTrash && !after.inTrash;
  const [encounter, character] = [step.encounters.find(isRestored), step.characters.find(isRestored)];
  if (encounter) settleRoute(store, { view: 'encounter', encounterId: encounter.after.id });
  else if (character) settleRoute(store, { characterId: character.after.id });
  return true;
}

const ROLLS_STAY = 'Rolls stay in the log, and are not undone.';

/** With `only`, nothing but that very step is taken back. */
export function undo(store: Store, only?: Step): void {
  const { past, future } = store.history.getState();
  const step = past.at(-1);
  if (only && step?.characters !== only.characters) return clearToast(store);
  if (!step) return toast(store, `Nothing to undo. ${ROLLS_STAY}`);
  if (isCatchingUp(store, step.entries.length > 0)) return;
  const inPlay = recordsOf(step).find(
    ({ before, after }) => before.inTrash && !after.inTrash && step.rolledSince?.includes(after.id),
  );
  if (inPlay) return toast(store, `${ROLLS_STAY} To remove ${nameOf(inPlay.after)}, use Delete under More.`);
  const done = replayStep(store, inverse(step), 'undone', step.rolledSince ? `. ${ROLLS_STAY}` : '');
  store.history.setState({ past: past.slice(0, -1), future: done ? [...future, step] : future });
}

export function redo(store: Store): void {
  const { past, future } = store.history.getState();
  const step = future.at(-1);
  if (!step || isCatchingUp(store, step.entries.length > 0)) return;
  const done = replayStep(store, step, 'redone');
  store.history.setState({ past: done ? [...past, { ...step, burst: undefined }] : past, future: future.slice(0, -1) });
}

/** Drops the steps that touch records which are gone for good. */
export function forgetSteps({ history }: Store, ids: readonly string[]): void {
  const others = (steps: Step[]): Step[] =>
    steps.filter((step) => !recordsOf(step).some(({ after }) => ids.includes(after.id)));
  history.setState(({ past, future }) => ({ past: others(past), future: others(future) }));
}
