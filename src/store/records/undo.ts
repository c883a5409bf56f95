import { clearToast, toast } from '../screen/notices';
import type { Step } from '../state/history';
import type { Replay } from '../state/history';
import type { Store } from '../store';
import { isCatchingUp, publish } from '../sync/saved';
import { outOfTrash } from './listing';
import { replayStep, showRestored } from './replay';

const ROLLS_STAY = 'Rolls stay in the log, and are not undone.';

/** Whether undoing this step would remove the only characters of a player who has rolled since, and who probably wants to undo the roll. */
function wouldEmptyTheSheet({ saved }: Pick<Store, 'saved'>, { characters, rolledSince }: Step): boolean {
  const made = characters.flatMap(({ before, after }) => (before.inTrash && !after.inTrash ? [after.id] : []));
  return (
    made.some((id) => rolledSince?.includes(id)) &&
    outOfTrash(saved.getState().characters).every(({ id }) => made.includes(id))
  );
}

/** Says why a step stays as it is. It is dropped, so the player is also told what Undo would take back next. */
export function tellNotReplayed(store: Store, label: string, type: Replay, reason: string): void {
  const next = type === 'undone' && store.history.getState().past.at(-1);
  toast(store, `“${label}” cannot be ${type}. ${reason}${next ? ` Undo again takes back “${next.label}”.` : ''}`);
}

/**
 * Keeps a step whose undo was refused, since someone may clear the way. If the next try is refused for the same reason,
 * the step is dropped, and the one before it is undone.
 */
function keepForAnotherTry(store: Store, step: Step, reason: string): void {
  const { past, refused } = store.history.getState();
  const next = past.at(-1);
  if (next && refused?.step === step && refused.reason === reason) return undo(store);
  store.history.setState({ past: [...past, step], refused: { step, reason } });
  const otherwise = next ? ` Undo again tries once more, or else takes back “${next.label}”.` : '';
  toast(store, `“${step.label}” cannot be undone. ${reason}${otherwise}`);
}

/** Moves the last step to the other list, if it can be replayed. */
function replayLast(store: Store, step: Step, type: Replay): void {
  const { history, table } = store;
  const [from, to] = type === 'undone' ? (['past', 'future'] as const) : (['future', 'past'] as const);
  const { seat } = table.getState();
  const { sentAs } = step;
  if (sentAs && seat && seat.status !== 'connected')
    return toast(store, `“${step.label}” was done at the table, and can be ${type} once you are connected again.`);
  if (isCatchingUp(store, step.entries.length > 0)) return;
  history.setState((lists) => ({ [from]: lists[from].slice(0, -1) }));
  const move = (moved: Step): void =>
    history.setState((lists) => ({ [to]: [...lists[to], moved], refused: undefined }));
  if (step.obstacle) return tellNotReplayed(store, step.label, type, step.obstacle);
  if (sentAs && !seat) return tellNotReplayed(store, step.label, type, 'It was done at a table, whose GM can.');
  if (sentAs) {
    move(step);
    seat?.session.askToReplay(sentAs, type);
    return replayTied(store, step, type);
  }
  const replayed = replayStep(store, step, type);
  publish(store);
  if (!replayed.ok && type === 'undone') return keepForAnotherTry(store, step, replayed.message);
  if (!replayed.ok) return tellNotReplayed(store, step.label, type, replayed.message);
  move(replayed.value.step);
  toast(store, replayed.value.text + (type === 'undone' && step.rolledSince ? `. ${ROLLS_STAY}` : ''));
  showRestored(store, step, type);
  replayTied(store, step, type);
}

/** Goes on to the next step, if one click made both it and the one that has just been replayed. */
function replayTied(store: Store, replayed: Step, type: Replay): void {
  const { past, future } = store.history.getState();
  const next = (type === 'undone' ? past : future).at(-1);
  if (next && (type === 'undone' ? replayed : next).isTiedToEarlier) replayLast(store, next, type);
}

/** Takes back the last thing that this person did. With `only`, nothing but that very step is taken back. */
export function undo(store: Store, only?: Step): void {
  const { host } = store.table.getState();
  // Wounds that wait for a player's split are the last thing that the GM did.
  if (host?.splitting.length && !only) return host.session.cancelHit();
  const { past } = store.history.getState();
  const step = past.at(-1);
  if (only && step?.characters !== only.characters) return clearToast(store);
  if (!step) return toast(store, `Nothing to undo. ${ROLLS_STAY}`);
  if (!wouldEmptyTheSheet(store, step)) return replayLast(store, step, 'undone');
  store.history.setState({ past: past.with(-1, { ...step, rolledSince: undefined }) });
  toast(store, `${ROLLS_STAY} Undo once more to take back “${step.label}”.`);
}

export function redo(store: Store): void {
  const step = store.history.getState().future.at(-1);
  if (step) replayLast(store, step, 'redone');
  else toast(store, 'Nothing to redo.');
}
