import { namesOf } from '../../play/log/words';
import type { HouseRules } from '../../rules/versions/house-rules';
import { changeOf, type Edit } from './edits';
import { afters, takeStep, type Step } from './history';
import { toast } from '../screen/notices';
import { closeDialog } from '../screen/screen';
import type { Store } from '../store';

export function giveHouseRules(store: Store, ids: readonly string[], houseRules: HouseRules): void {
  const step = editAll(store, ids, 'change house rules', (each) => ({ ...each, houseRules }));
  closeDialog(store);
  toast(
    store,
    step ? `House rules set for ${namesOf(afters(step.characters))}.` : 'They already have these house rules.',
    step,
  );
}

/** The same edit on several characters, as one step. */
function editAll(store: Store, ids: readonly string[], label: string, change: Edit): Step | undefined {
  const characters = ids.flatMap((id) => changeOf(store.repository.characters, id, change) ?? []);
  return characters.length > 0 ? takeStep(store, { label, characters }) : undefined;
}
