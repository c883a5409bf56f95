import type { ReactElement } from 'react';
import { Section } from '../../ui/Section';
import { NotesField, TextField } from '../common/fields';
import type { CharacterProps } from '../common/props';
import { ArmorSection, WeaponsSection } from './ArmsSections';
import { bind, listAt } from './bind';
import { EntryList } from './EntryList';
import { PackSection } from './PackSection';

const SKILLS = listAt('skills', 'skill');

const COLUMN = 'grid grid-cols-1 content-start gap-3';

export function GearView({ character }: CharacterProps): ReactElement {
  return (
    <div data-app-undo className="mx-auto grid max-w-7xl grid-cols-1 gap-3 p-3 lg:grid-cols-2 lg:p-4">
      <div className={COLUMN}>
        <WeaponsSection character={character} />
        <ArmorSection character={character} />
        <PackSection character={character} />
      </div>
      <div className={COLUMN}>
        <Section title="Story">
          <NotesField label="Notes" className="[&_textarea]:min-h-40" {...bind(character, 'notes')} />
          <NotesField label="Description" {...bind(character, 'description')} />
        </Section>
        <Section title="Skills and abilities">
          <EntryList character={character} list={SKILLS} blank={{ name: '', text: '' }}>
            {(field) => (
              <>
                <TextField label="Skill or ability" className="grow basis-32" {...field('name')} />
                <NotesField label="What it does" className="grow-3 basis-56 [&_textarea]:min-h-8" {...field('text')} />
              </>
            )}
          </EntryList>
        </Section>
      </div>
    </div>
  );
}
