import { applyCommand } from '../../play/commands/apply';
import type { Applied, Command } from '../../play/commands/command';
import type { LogEntry } from '../../play/log/entry';
import { describeEvent, labelOf } from '../../play/log/words';
import type { Scene } from '../../play/scene';
import { ok, type Result } from '../../rules/result';
import { afters, noteRoll, remember, type Change, type Step } from '../records/history';
import { clearToast, toast } from '../screen/notices';
import type { Store } from '../store';
import { isCatchingUp, publish } from '../sync/saved';
import { commandOf, sceneFor, type OrderRequest } from './scene';

export interface Performed {
  entries: LogEntry[];
  step?: Step;
}

const TURN_LABELS: Partial<Record<Command['kind'], string>> = { start: 'start the fight', nextTurn: 'next turn' };

const changed = <T>(before: T | undefined, after: T | undefined): Change<T>[] =>
  before && after ? [{ before, after }] : [];

/** Carries a command out and saves it whole, or gives the reason why not. */
export function execute(store: Store, command: Command): Result<Performed> {
  const scene = sceneFor(store, command);
  const applied = applyCommand(scene, command, store.chance);
  const performed = applied.ok ? ok(keep(store, scene, command, applied.value)) : applied;
  publish(store);
  return performed;
}

function keep(store: Store, scene: Scene, command: Command, applied: Applied): Performed {
  const { written, encounter, party } = applied;
  const entries = written.map(({ entry }) => entry);
  const characters = applied.characters.map((after) => ({
    before: scene.characters.get(after.id) ?? after,
    after,
  }));
  if (command.kind === 'levelUp') for (const { before } of characters) store.repository.keepVersion(before, 'levelUp');
  store.repository.put({
    characters: afters(characters),
    encounters: encounter && [encounter],
    parties: party && [party],
    entries,
  });

  const event = entries.find((entry) => entry.kind === 'event');
  const label = TURN_LABELS[command.kind] ?? (event && labelOf(event));
  if (label === undefined) {
    clearToast(store);
    noteRoll(
      store,
      entries.flatMap(({ who }) => who),
    );
    return { entries };
  }
  const step = remember(store, {
    label,
    characters,
    encounters: changed(scene.encounter, encounter),
    parties: changed(scene.party, party),
    entries: written.flatMap(({ entry, undoneAs }) => (undoneAs ? [{ before: undoneAs, after: entry }] : [])),
  });
  return { entries, step };
}

/** Carries out what a control asks for. When it is refused, the player is told why. A seat leaves some to the GM's browser. */
export function perform(store: Store, request: OrderRequest): Performed | undefined {
  const isSent = store.table.getState().seat?.session.carry(request);
  if (isSent === undefined) return performHere(store, request);
  return isSent ? { entries: [] } : undefined;
}

export function performHere(store: Store, request: OrderRequest): Performed | undefined {
  if (isCatchingUp(store, 'cause' in request && request.cause !== undefined)) return undefined;
  const performed = execute(store, commandOf(store, request));
  return performed.ok ? performed.value : void toast(store, performed.message);
}

/** For a command whose result is not otherwise in sight. */
export function performAndTell(store: Store, request: OrderRequest): void {
  const { entries, step } = perform(store, request) ?? {};
  const event = entries?.find((entry) => entry.kind === 'event');
  if (event) toast(store, describeEvent(event, store.screen.getState().characterId), step);
}
