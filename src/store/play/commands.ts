import { applyCommand } from '../../play/commands/apply';
import {
  causeIdOf,
  type Command,
  type KindName,
  type NewCommand,
  type RollKindName,
} from '../../play/commands/command';
import { kindOf } from '../../play/commands/kind-table';
import type { LogEntry } from '../../play/log/entry';
import { describeEvent, labelOf } from '../../play/log/event-words';
import type { Change } from '../../play/merge/change';
import { ok, type Result } from '../../rules/result';
import type { AnyRecord } from '../../save/records/kinds';
import { write } from '../records/commit';
import { changesIn, noteRoll, remember, stepOf } from '../records/history';
import { clearToast, toast } from '../screen/notices';
import type { Step } from '../state/history';
import type { Store } from '../store';
import { isCatchingUp, publish } from '../sync/saved';
import { withDrawsMarked, withHandOuts } from './drawn';
import { causeOf, commandOf, sceneFor } from './scene';

/** What a command logged, and the step that takes it back. A roll that cost nothing has none. */
export interface Performed {
  entries: LogEntry[];
  step?: Step;
}

/** Carries a command out whole, or gives the reason why not. It reaches storage and the page with the next `publish`. */
export function applyAndSave(store: Store, command: Command): Result<Performed> {
  const scene = sceneFor(store, command);
  const applied = applyCommand(scene, command, store.chance);
  if (!applied.ok) return applied;
  const { characters, encounter, party, refilled } = applied.value;
  const written = applied.value.written.map((each) => withDrawsMarked(store, each));
  const changed = <T extends AnyRecord>(before: T | undefined, after: T | undefined): Change<T>[] =>
    before && after ? [{ before, after, ...(refilled.includes(after.id) && { counting: 'refill' }) }] : [];
  const changes = {
    characters: characters.flatMap((after) => changed(scene.characters.get(after.id), after)),
    encounters: changed(scene.encounter, encounter),
    parties: changed(scene.party, party),
    entries: written.flatMap(({ entry, undoneAs }) => (undoneAs ? [{ before: undoneAs, after: entry }] : [])),
  };
  const entries = written.map(({ entry }) => entry);
  const { keepsVersion, undoLabel } = kindOf(command);
  if (keepsVersion) for (const { before } of changes.characters) store.repository.keepVersion(before, keepsVersion);
  write(store, withHandOuts(changesIn(changes), entries), entries, causeOf(store, command) && command.id);

  const event = entries.find((entry) => entry.kind === 'event');
  const label = undoLabel ?? (event && labelOf(event));
  return ok({ entries, ...(label !== undefined && { step: stepOf({ label, ...changes }) }) });
}

/** The kinds of command that throw no dice. The others go through `requestRoll`. */
export type PlainKindName = Exclude<KindName, RollKindName>;

/** Carries out what a control asks for, here or, from a seat, in the GM's browser. If it is refused, the player is told why. */
export function perform(store: Store, command: NewCommand<PlainKindName>): Performed | undefined {
  const isSent = store.table.getState().seat?.session.sendCommand(command);
  if (isSent === undefined) return performHere(store, command);
  return isSent ? { entries: [] } : undefined;
}

const ROLLED_AT_TABLE = 'That roll was made at the table, and goes on only there. Try again once you are connected.';

/** Applies a command in this browser, and records its step for Undo. If it is refused, the player is told why. */
export function performHere(store: Store, command: NewCommand): Performed | undefined {
  if (isCatchingUp(store, causeIdOf(command) !== undefined)) return undefined;
  if (causeOf(store, command)?.relayed) return void toast(store, ROLLED_AT_TABLE);
  if (store.table.getState().host?.session.holds(command)) return { entries: [] };
  const applied = applyAndSave(store, commandOf(store, command));
  if (!applied.ok) {
    publish(store);
    return void toast(store, applied.message);
  }
  const { entries, step } = applied.value;
  clearToast(store);
  if (!step)
    noteRoll(
      store,
      entries.flatMap(({ who }) => who),
    );
  const kept = step && remember(store, step);
  publish(store);
  return { entries, ...(kept && { step: kept }) };
}

/** Performs a command and tells of it in a toast, for when its result is not otherwise in sight. */
export function performAndTell(store: Store, command: NewCommand<PlainKindName>): Performed | undefined {
  const performed = perform(store, command);
  const { entries, step } = performed ?? {};
  const event = entries?.find((entry) => entry.kind === 'event');
  if (event) toast(store, describeEvent(event, store.screen.getState().characterId), step);
  return performed;
}
