import type { Result } from '../../rules/result';
import type { Bundle } from '../../save/import/bundle';
import { planImport, type Answers, type Holdings, type ImportPlan } from '../../save/import/import-plan';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { ageReader } from './ages';
import { lineageOf } from './lineage';

/** What an import would do to the newest data of every tab. */
export function planFor(store: Store, bundle: Bundle, answers: Answers): Result<ImportPlan> {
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
    changedAt: ageReader(store),
    now: world.now(),
  };
  return planImport(bundle, holdings, answers, world.newId);
}
