import { exportFiles } from '../../src/save/export/files';
import { readFile } from '../../src/save/import/file';
import { fixture, valueOf } from '../characters';

export const sample = fixture('export-v3.json');
export const read = (content, type = '') => readFile(new File([content], 'file', { type }));
export const charactersOf = (result) => valueOf(result).characters;
export const exportTexts = (characters, more, most) =>
  Promise.all(
    exportFiles({ characters, encounters: [], versions: [], log: [], ...more }, most).map((file) => file.text()),
  );
