import { nameOf } from '../../rules/character/character';

import { playersNotesKeyOf, seatActsKeyOf } from '../../save/browser/keys';
import { kindOf, type AnyRecord } from '../../save/records/kinds';
import { withoutHeroes, withoutRecords } from '../../save/records/references';
import { unmarkedKey } from '../../save/records/unmarked';
import { toast } from '../screen/notices';
import { openRecordId } from '../screen/screen';
import type { Store } from '../store';
import { publish } from '../sync/saved';

import type { Step } from '../state/history';
import { commit, write } from './commit';
import { forgetSteps } from './history';

function setInTrash(store: Store, record: AnyRecord, inTrash: boolean): Step | undefined {
  const [kind, label] = [kindOf(record), `${inTrash ? 'delete' : 'restore'} ${nameOf(record)}`];
  const before = store.repository[kind].latest(record.id);
  if (!before || before.inTrash === inTrash) return void publish(store);
  const keepsView = 'role' in record && record.role === 'foe' && openRecordId(store.screen.getState()) !== record.id;
  return commit(store, { label, keepsView, [kind]: [{ before, after: { ...before, inTrash } }] });
}

export const moveToTrash = (store: Store, record: AnyRecord): void =>
  toast(store, `${nameOf(record)} is in the trash.`, setInTrash(store, record, true));

export const restoreFromTrash = (store: Store, record: AnyRecord): void => void setInTrash(store, record, false);

export function eraseFromTrash(store: Store, ids: readonly string[]): void {
  const { repository } = store;
  const { characters, parties, encounters } = repository;
  repository.pullAll();
  const erased = ids.flatMap((id) => repository.find(id) ?? []).filter(({ inTrash }) => inTrash);
  const gone = new Set(erased.map(({ id }) => id));
  const isGone = (id: string): boolean => gone.has(id);
  const relieved = [
    ...[...parties.records.values()].map((each) => withoutHeroes(each, isGone)),
    ...[...encounters.records.values()].map((each) => withoutRecords(each, isGone, characters.records)),
  ].filter((each) => each !== repository.find(each.id));
  write(
    store,
    relieved.map((after) => ({ before: repository.find(after.id) ?? after, after })),
    [],
  );
  repository.erase(erased);
  for (const key of erased.flatMap(({ id }) => [unmarkedKey(id), playersNotesKeyOf(id), seatActsKeyOf(id)]))
    if (repository.staged(key)) repository.stage(key, '');
  forgetSteps(store, [...gone, ...relieved.map(({ id }) => id)]);
  publish(store);
}
