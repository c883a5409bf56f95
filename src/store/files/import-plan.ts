import type { Result } from '../../rules/result';
import type { Bundle } from '../../save/import/bundle';
import { planImport, type Answers, type Holdings, type ImportPlan } from '../../save/import/import-plan';
import { kindOf } from '../../save/records/kinds';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { lineageOf } from './lineage';

/** What an import would do to the newest data of every tab. */
export function planFor(store: Store, bundle: Bundle, answers: Answers = new Map()): Result<ImportPlan> {
  const { repository, world } = store;
  repository.pullAll();
  publish(store);
  const holdings: Holdings = {
    characters: [...repository.characters.records.values()],
    parties: [...repository.parties.records.values()],
    encounters: [...repository.encounters.records.values()],
    reserved: repository.recordStores.flatMap(({ unreadable }) =>
      [...unreadable].flatMap(([id, { isNewer }]) => (isNewer ? [id] : [])),
    ),
    lineageOf: (id) => lineageOf(store, id),
    changedAt: (record) => repository[kindOf(record)].lastStored(record.id)?.savedAt,
    now: world.now(),
  };
  return planImport(bundle, holdings, answers, world.newId);
}
