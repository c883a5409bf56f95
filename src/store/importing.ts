import { nameOf, type Character } from '../rules/character';
import { counted, shorten } from '../rules/text';
import { matchArrivals, type Arrival, type Resolution } from '../save/arrivals';
import { readFile } from '../save/file';
import { readLink } from '../save/link';
import { newId } from '../save/random';
import { markBackedUp } from './backup';
import { living, publish } from './characters';
import { remember, type Change } from './history';
import { reportProblem, toast } from './notices';
import { askToKeepStorage, creationOf, freeName, show } from './roster';
import { closeDialog, openDialog } from './screen';
import { vault } from './storage';

function arrivalsOf(characters: readonly Character[]): Arrival[] {
  vault.pull();
  publish();
  return matchArrivals(characters, [...vault.characters.values()]);
}

function changesFor(arrivals: readonly Arrival[], resolutions: readonly Resolution[]): Change<Character>[] {
  const takenIds = new Set([...vault.characters.keys(), ...vault.unreadable.keys(), '']);
  const named = living(vault.characters);
  return arrivals.map(({ character, twin, differs }, at) => {
    const saved = twin && vault.characters.get(twin.id);
    if (saved && !differs) return { before: saved, after: saved.inTrash ? { ...saved, inTrash: false } : saved };
    if (saved && resolutions[at] === 'replace') return { before: saved, after: { ...character, id: saved.id } };
    const id = takenIds.has(character.id) ? newId() : character.id;
    const added = { ...character, id, name: saved ? freeName(character.name, named) : character.name };
    takenIds.add(id);
    named.push(added);
    return creationOf(added);
  });
}

/** Stores all of the arrivals or none. One that differs from its twin is kept beside it unless `replace` says so. */
export function acceptArrivals(arrivals: readonly Arrival[], resolutions: readonly Resolution[] = []): void {
  vault.pull();
  const all = changesFor(arrivals, resolutions);
  const changes = all.filter(({ before, after }) => before !== after);
  const stored = changes.map(({ after }) => after);
  const first = all[0]?.after;
  closeDialog();
  if (!first) return;
  if (!vault.putIfRoom(stored)) {
    return reportProblem(
      'Nothing was imported: it does not fit in this browser’s storage. Empty the trash, or export and delete some characters, then try again.',
    );
  }
  const who = (count: number): string => (all.length === 1 ? nameOf(first) : counted(count, 'character'));
  if (changes.length > 0) remember({ label: `import ${who(changes.length)}`, characters: changes });
  show(first.id);
  markBackedUp(stored);
  askToKeepStorage();
  toast(
    changes.length > 0 ? `Imported ${who(changes.length)}.` : `Already here, unchanged: ${who(all.length)}.`,
    changes.length > 0,
  );
}

export async function importFiles(files: readonly File[]): Promise<void> {
  reportProblem(undefined);
  const characters: Character[] = [];
  for (const file of files) {
    const read = await readFile(file);
    if (!read.ok) {
      closeDialog();
      return reportProblem(`Nothing was imported from “${shorten(file.name, 60)}”.\n${read.message}`);
    }
    characters.push(...read.value);
  }
  const arrivals = arrivalsOf(characters);
  if (arrivals.some(({ differs }) => differs)) openDialog({ kind: 'arrivals', arrivals, fromLink: false });
  else acceptArrivals(arrivals);
}

/** Shows what a link holds and offers to add it, or gives the reason why it cannot. */
export async function offerLink(link: string): Promise<string | undefined> {
  const read = await readLink(link);
  if (!read.ok) return read.message;
  openDialog({ kind: 'arrivals', arrivals: arrivalsOf(read.value), fromLink: true });
  return undefined;
}
