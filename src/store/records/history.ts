import { dequal } from 'dequal/lite';
import type { Change } from '../../play/merge/change';
import type { AnyRecord } from '../../save/records/kinds';
import { clearToast } from '../screen/notices';
import type { Step, StepChange } from '../state/history';
import type { Store } from '../store';

const STEPS_KEPT = 200;

export const afters = <T>(changes: readonly Change<T>[]): T[] => changes.map(({ after }) => after);

/** Undoing the creation of a record moves it to the trash, so that not even undo can lose a character. */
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

/** Two steps as one, under the first one's label. */
export const joinedSteps = (earlier: Step, later: Step): Step => ({
  ...earlier,
  characters: joined(earlier.characters, later.characters),
  encounters: joined(earlier.encounters, later.encounters),
  parties: joined(earlier.parties, later.parties),
  entries: joined(earlier.entries, later.entries),
});

export const changesIn = ({
  characters = [],
  encounters = [],
  parties = [],
}: Partial<Step>): StepChange<AnyRecord>[] => [...characters, ...encounters, ...parties];

/** Whether nothing else has touched the records that two steps share. */
const follows = (later: Step, earlier: Step): boolean =>
  changesIn(later).every(({ before }) =>
    changesIn(earlier).every(({ after }) => after.id !== before.id || after === before),
  );

export type NewStep = Pick<Step, 'label'> & Partial<Step>;

export const stepOf = (given: NewStep): Step => ({
  characters: [],
  encounters: [],
  parties: [],
  entries: [],
  ...given,
});

/** Remembers a step that has been carried out. */
export function remember(store: Store, given: NewStep): Step {
  const { past } = store.history.getState();
  const last = past.at(-1);
  let step = stepOf(given);
  let steps = [...past, step];
  if (step.burst && last?.burst === step.burst && follows(step, last)) {
    const { characters, encounters, parties, entries } = joinedSteps(last, step);
    step = { ...step, characters, encounters, parties, entries };
    const isNothing = changesIn(step).every(({ before, after }) => dequal(before, after));
    steps = [...past.slice(0, -1), ...(isNothing ? [] : [step])];
  }
  clearToast(store);
  store.history.setState({ past: steps.slice(-STEPS_KEPT), future: [], refused: undefined });
  return step;
}

/** Ties the last step to the one before it, if that one paid for this roll. */
export function tieToPayment({ history }: Pick<Store, 'history'>, rollId: string): void {
  const { past } = history.getState();
  const [payment, last] = [past.at(-2), past.at(-1)];
  // A roll from a seat is named after the request for it.
  const hasPaid = payment?.sentAs
    ? rollId.endsWith(`.${payment.sentAs}`)
    : payment?.entries.some(({ after }) => after.id === rollId);
  if (last && hasPaid) history.setState({ past: past.with(-1, { ...last, isTiedToEarlier: true }) });
}

/** Notes a roll that cost nothing, so that Undo can say that it stays. */
export function noteRoll({ history }: Pick<Store, 'history'>, who: string[]): void {
  const { past } = history.getState();
  const last = past.at(-1);
  if (!last || who.every((id) => last.rolledSince?.includes(id))) return;
  history.setState({ past: past.with(-1, { ...last, rolledSince: [...(last.rolledSince ?? []), ...who] }) });
}

/** Drops the steps that touch records which are gone for good. */
export function forgetSteps({ history }: Pick<Store, 'history'>, ids: readonly string[]): void {
  const others = (steps: Step[]): Step[] =>
    steps.filter((step) => !changesIn(step).some(({ after }) => ids.includes(after.id)));
  history.setState(({ past, future }) => ({ past: others(past), future: others(future) }));
}
