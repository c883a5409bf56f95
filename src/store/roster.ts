import { dayOf } from '../play/calendar';
import { withoutCharacters, type Encounter } from '../play/encounter';
import { namesOf } from '../play/words';
import { nameOf, type Character, type RulesId } from '../rules/character';
import type { HouseRules } from '../rules/house-rules';
import { ok, refuse, type Result } from '../rules/result';
import { counted, listed, namer } from '../rules/text';
import { RULES } from '../rules/versions';
import type { EarlierVersion } from '../save/format/envelope';
import { tidyLine } from '../save/format/limits';
import { edit, editAll, editEncounter } from './edits';
import { afters, creationOf, forgetSteps, takeStep, type Step } from './history';
import { askToKeepStorage, toast } from './notices';
import { flush, outOfTrash, publish } from './saved';
import { closeDialog, settleRoute, showCharacter, type View } from './screen';
import type { Store } from './store';

/** A name that no saved record of its kind has, so that it can be typed as an opponent. */
export function freeName(records: ReadonlyMap<string, Character | Encounter>, name: string): string {
  const free = namer(outOfTrash(records).map((each) => each.name))(name);
  return tidyLine(free).ok ? free : name;
}

/** A copy of `model` with an id of its own, not yet stored. */
export const minted = <T extends { id: string }>({ world }: Store, model: T): T => ({
  ...structuredClone(model),
  id: world.newId(),
});

export const mintedExample = (store: Store, example: Character): Character =>
  minted(store, { ...example, name: freeName(store.vault.characters.records, example.name) });

/** Stores new records, as one step. */
export function addRecords(store: Store, label: string, characters: Character[], encounters: Encounter[] = []): Step {
  askToKeepStorage(store);
  return takeStep(store, { label, characters: characters.map(creationOf), encounters: encounters.map(creationOf) });
}

export function addExample(store: Store, example: Character): Character {
  const character = mintedExample(store, example);
  addRecords(store, `add ${nameOf(character)}`, [character]);
  return character;
}

export function createHero(store: Store, rules: RulesId, view: View): void {
  const hero = minted(store, { ...RULES[rules].blank(''), gold: RULES[rules].startingGold });
  addRecords(store, 'new character', [hero]);
  showCharacter(store, hero.id, view);
}

/** Stores a copy of a character under a free name, and opens it. */
export function addCopy(store: Store, model: Character, label: string): void {
  const copy = mintedExample(store, { ...model, example: false, inTrash: false });
  const step = addRecords(store, label, [copy]);
  settleRoute(store, { characterId: copy.id });
  toast(store, `Made a copy: ${nameOf(copy)}`, step);
}

export const isCharacter = (record: Character | Encounter): record is Character => 'role' in record;

export function duplicate(store: Store, record: Character | Encounter): void {
  const label = `duplicate ${nameOf(record)}`;
  if (isCharacter(record)) return addCopy(store, store.vault.characters.latest(record.id) ?? record, label);
  const copy = minted(store, { ...record, name: freeName(store.vault.encounters.records, record.name) });
  const step = addRecords(store, label, [], [copy]);
  settleRoute(store, { encounterId: copy.id });
  toast(store, `Made a copy: ${nameOf(copy)}`, step);
}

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
  const { vault } = store;
  vault.pullAll();
  const [characters = [], encounters = []] = [vault.characters, vault.encounters].map(({ records }) =>
    ids.filter((id) => records.get(id)?.inTrash),
  );
  const gone = new Set(characters);
  const relieved = [...vault.encounters.records.values()].flatMap((each) => {
    const after = withoutCharacters(each, (id) => gone.has(id), vault.characters.records);
    return after === each ? [] : [after];
  });
  vault.put({ encounters: relieved });
  vault.erase(characters, encounters);
  forgetSteps(store, [...characters, ...encounters, ...relieved.map(({ id }) => id)]);
  publish(store);
}

/** Puts a character back as they once stood. The journal is not part of that, and stays. */
export function restoreVersion(store: Store, { character, at }: EarlierVersion): void {
  const step = edit(
    store,
    character.id,
    `restore ${nameOf(character)} of ${dayOf(at)}`,
    (now) => {
      store.vault.keepVersion(now, 'restore');
      return { ...character, journal: now.journal, inTrash: false };
    },
    { isSilent: true },
  );
  closeDialog(store);
  toast(store, `${nameOf(character)} is back as on ${dayOf(at)}.`, step);
}

export function giveHouseRules(store: Store, ids: readonly string[], houseRules: HouseRules): void {
  const step = editAll(store, ids, 'change house rules', (each) => ({ ...each, houseRules }));
  closeDialog(store);
  toast(
    store,
    step ? `House rules set for ${namesOf(afters(step.characters))}.` : 'They already have these house rules.',
    step,
  );
}

/** “3 characters and 1 encounter”. */
export const describeRecords = (characters: number, encounters: number): string =>
  listed([
    ...(characters > 0 || encounters === 0 ? [counted(characters, 'character')] : []),
    ...(encounters > 0 ? [counted(encounters, 'encounter')] : []),
  ]);

/** Newest first. */
export async function earlierVersionsOf(store: Store, id: string): Promise<Result<EarlierVersion[]>> {
  await flush(store);
  return store.vault.archive.versionsOf(id).then(
    (versions) => ok(versions.reverse()),
    () => refuse('Earlier versions are kept in IndexedDB, which this browser blocks for this page.'),
  );
}
