import { ROLES, type Character } from '../rules/character';
import { counted } from '../rules/text';
import { dayOf } from '../save/dates';
import { download } from '../save/download';
import { exportTexts, fileStem } from '../save/file';
import { markBackedUp } from './backup';
import { living, sortedByName } from './characters';
import { toast } from './notices';
import { vault } from './storage';

function exportAs(stem: string, characters: Character[]): void {
  const texts = exportTexts(characters);
  texts.forEach((text, at) => {
    download(
      `${stem}${texts.length > 1 ? `-part-${at + 1}` : ''}.json`,
      new Blob([text], { type: 'application/json' }),
    );
  });
  markBackedUp(characters, Date.now());
  toast(`Exported ${counted(characters.length, 'character')} in ${counted(texts.length, 'file')}.`);
}

export const exportOne = (character: Character): void =>
  exportAs(`${fileStem(character.name)}.exterminis`, [character]);

/** Heroes come first, since an import shows the first character in the file. */
export function exportAll(): void {
  vault.pull();
  const characters = sortedByName(living(vault.characters)).sort(
    (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
  );
  if (characters.length === 0) return toast('There are no characters to export.');
  exportAs(`exterminis-characters-${dayOf(new Date())}`, characters);
}
