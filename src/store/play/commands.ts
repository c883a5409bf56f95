import { applyCommand } from '../../play/commands/apply';
import type { Command } from '../../play/commands/command';
import type { LogEntry } from '../../play/log/entry';
import { rulesIn, type Scene } from '../../play/scene';
import { describeEvent, labelOf } from '../../play/log/words';
import { afters, noteRoll, remember, type Step } from '../records/history';
import { clearToast, toast } from '../screen/notices';
import { isCatchingUp, publish } from '../sync/saved';
import { openEncounterId } from '../screen/screen';
import type { Store } from '../store';

/** The newest state of all that a command can touch. A follow-up stays in the encounter of its roll, from any view. */
export function sceneFor(store: Store, command: Command): Scene {
  const { characters, encounters, logCache } = store.repository;
  const cause = 'cause' in command && command.cause !== undefined ? logCache.log.get(command.cause) : undefined;
  const encounterId = cause ? cause.encounter : openEncounterId(store.screen.getState());
  const encounter = encounterId === undefined ? undefined : encounters.latest(encounterId);
  characters.pull(
    new Set([
      ...(command.actor === undefined ? [] : [command.actor]),
      ...('targets' in command ? command.targets : []),
      ...(cause?.who ?? []),
      ...(encounter?.combatants.map(({ character }) => character) ?? []),
    ]),
  );
  return { characters: characters.records, encounter: encounter?.inTrash ? undefined : encounter, log: logCache.log };
}

export interface Performed {
  entries: LogEntry[];
  step?: Step;
}

const TURN_LABELS: Partial<Record<Command['kind'], string>> = { start: 'start the fight', nextTurn: 'next turn' };

/** Carries a command out and saves it whole. When it is refused, the player is told why. */
export function perform(store: Store, command: Command): Performed | undefined {
  if (isCatchingUp(store, 'cause' in command && command.cause !== undefined)) return undefined;
  const scene = sceneFor(store, command);
  const applied = applyCommand(scene, command, rulesIn(scene, command.actor), store.chance);
  if (!applied.ok) {
    publish(store);
    return void toast(store, applied.message);
  }
  const { written, encounter } = applied.value;
  const entries = written.map(({ entry }) => entry);
  const characters = applied.value.characters.map((after) => ({
    before: scene.characters.get(after.id) ?? after,
    after,
  }));
  if (command.kind === 'levelUp') for (const { before } of characters) store.repository.keepVersion(before, 'levelUp');
  store.repository.put({ characters: afters(characters), encounters: encounter && [encounter], entries });

  const event = entries.find((entry) => entry.kind === 'event');
  const label = TURN_LABELS[command.kind] ?? (event && labelOf(event));
  if (label === undefined) {
    clearToast(store);
    noteRoll(
      store,
      entries.flatMap(({ who }) => who),
    );
    publish(store);
    return { entries };
  }
  const step = remember(store, {
    label,
    characters,
    encounters: scene.encounter && encounter ? [{ before: scene.encounter, after: encounter }] : [],
    entries: written.flatMap(({ entry, undoneAs }) => (undoneAs ? [{ before: undoneAs, after: entry }] : [])),
  });
  publish(store);
  return { entries, step };
}

/** For a command whose result is not otherwise in sight. */
export function performAndTell(store: Store, command: Command): void {
  const { entries, step } = perform(store, command) ?? {};
  const event = entries?.find((entry) => entry.kind === 'event');
  if (event) toast(store, describeEvent(event, store.screen.getState().characterId), step);
}
