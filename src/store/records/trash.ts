import type { Encounter } from '../../play/encounter/encounter';
import { withoutCharacters } from '../../play/encounter/lineup';
import { nameOf, type Character } from '../../rules/character/character';
import { edit, editEncounter } from './edits';
import { forgetSteps, type Step } from './history';
import { toast } from '../screen/notices';
import { isCharacter } from './roster';
import { publish } from '../sync/saved';
import type { Store } from '../store';

function setInTrash(store: Store, record: Character | Encounter, inTrash: boolean): Step | undefined {
  const label = `${inTrash ? 'delete' : 'restore'} ${nameOf(record)}`;
  const change = <T>(each: T): T => ({ ...each, inTrash });
  return isCharacter(record) ? edit(store, record.id, label, change) : editEncounter(store, record.id, label, change);
}

export const moveToTrash = (store: Store, record: Character | Encounter): void =>
  toast(store, `${nameOf(record)} is in the trash.`, setInTrash(store, record, true));

export const restoreFromTrash = (store: Store, record: Character | Encounter): void =>
  void setInTrash(store, record, false);

export function eraseFromTrash(store: Store, ids: readonly string[]): void {
  const { repository } = store;
  repository.pullAll();
  const [characters = [], encounters = []] = [repository.characters, repository.encounters].map(({ records }) =>
    ids.filter((id) => records.get(id)?.inTrash),
  );
  const gone = new Set(characters);
  const relieved = [...repository.encounters.records.values()].flatMap((each) => {
    const after = withoutCharacters(each, (id) => gone.has(id), repository.characters.records);
    return after === each ? [] : [after];
  });
  repository.put({ encounters: relieved });
  repository.erase(characters, encounters);
  forgetSteps(store, [...characters, ...encounters, ...relieved.map(({ id }) => id)]);
  publish(store);
}
