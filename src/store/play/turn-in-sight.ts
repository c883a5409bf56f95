import { fightersOf, hiddenInTurn } from '../../play/encounter/turns';
import { joinedSteps } from '../records/history';
import type { Step } from '../state/history';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { applyAndSave } from './commands';

/** If the turn is with someone hidden, moves the fight in sight on, and gives the step that did so. */
function moveIntoSight(store: Store, id: string): Step | undefined {
  const { characters, encounters, parties } = store.repository;
  const encounter = encounters.latest(id);
  if (!encounter || !hiddenInTurn(encounter, fightersOf(encounter, characters.records))) return undefined;
  const party = parties.latest(encounter.party);
  const address = { encounter: id, party: party?.inTrash ? undefined : party?.id };
  const moved = applyAndSave(store, { kind: 'turnIntoSight', id: store.world.newId(), ...address });
  return moved.ok ? moved.value.step : undefined;
}

/** Follows a step that is written but not yet published, and gives it with any moving on as part of it. */
export const keepTurnInSight = (store: Store, step: Step): Step =>
  step.encounters.flatMap(({ after }) => moveIntoSight(store, after.id) ?? []).reduce(joinedSteps, step);

/** For a fight that arrives in a hidden foe's turn, as one from release 3 can. */
export function takeUpFight(store: Store, encounterId: string): void {
  if (moveIntoSight(store, encounterId)) publish(store);
}
