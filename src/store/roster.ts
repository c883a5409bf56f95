import { nameOf, type Character, type RulesId } from '../rules/character';
import { folded } from '../rules/text';
import { RULES } from '../rules/versions';
import { tidyLine } from '../save/limits';
import { newId } from '../save/random';
import { latest, living, publish } from './characters';
import { edit } from './edits';
import { forget, remember, type Change } from './history';
import { toast } from './notices';
import { showView, type View } from './screen';
import { logbook, vault } from './storage';

/** Undoing a creation moves the character to the trash, so that not even undo can lose one. */
export const creationOf = (character: Character): Change<Character> => ({
  before: { ...character, inTrash: true },
  after: character,
});

let askedToPersist = false;

/** Firefox asks the player, so this waits until there is something to keep. */
export function askToKeepStorage(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

/** A name that no saved character has, so that it can be typed as an opponent. */
export function freeName(name: string, taken = living(vault.characters)): string {
  const names = new Set(taken.map((each) => folded(each.name)));
  let free = name;
  for (let copy = 2; names.has(folded(free)); copy++) free = `${name} ${copy}`.trim();
  return tidyLine(free).ok ? free : name;
}

export function show(id: string, view: View = 'play'): void {
  publish(id);
  showView(view);
}

/** Stores a copy of `model` that shares nothing with it, and gives it back. */
export function add(model: Character, label = `add ${nameOf(model)}`): Character {
  const character = { ...structuredClone(model), id: newId() };
  vault.put([character]);
  remember({ label, characters: [creationOf(character)] });
  publish();
  askToKeepStorage();
  return character;
}

export const addExample = (example: Character): Character => add({ ...example, name: freeName(example.name) });

export function createHero(rules: RulesId, view: View): void {
  show(add({ ...RULES[rules].blank(''), gold: RULES[rules].startingGold }, 'new character').id, view);
}

export function duplicate(id: string): void {
  const original = latest(id);
  if (!original) return;
  const name = freeName(original.name);
  publish(add({ ...original, name, example: false }, `duplicate ${nameOf(original)}`).id);
  toast(`Made a copy: ${nameOf({ name })}`, true);
}

export function moveToTrash(character: Character): void {
  edit(character.id, `delete ${nameOf(character)}`, (each) => ({ ...each, inTrash: true }));
  toast(`${nameOf(character)} is in the trash.`, true);
}

export const restore = (character: Character): void =>
  edit(character.id, `restore ${nameOf(character)}`, (each) => ({ ...each, inTrash: false }));

export function eraseFromTrash(ids: readonly string[]): void {
  const stillThere = ids.filter((id) => latest(id)?.inTrash);
  for (const id of stillThere) {
    vault.erase(id);
    logbook.erase(id);
  }
  forget(stillThere);
  publish();
}
