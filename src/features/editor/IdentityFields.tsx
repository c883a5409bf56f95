import type { ReactElement } from 'react';
import { rulesOf } from '../../rules/versions';
import { Select } from '../../ui/Select';
import { TextField } from '../common/fields';
import type { CharacterProps } from '../common/props';
import { bind } from './bind';

export function IdentityFields({ character }: CharacterProps): ReactElement {
  const { species, archetypes } = rulesOf(character);
  return (
    <div className="grid grid-cols-2 gap-3 @lg:grid-cols-6">
      <TextField label="Name" className="col-span-2" {...bind(character, 'name')} />
      <TextField label="Concept" className="col-span-2 @lg:col-span-4" {...bind(character, 'concept')} />
      <TextField
        label="Species"
        className="@lg:col-span-2"
        suggestions={species.map(({ name }) => name)}
        {...bind(character, 'species')}
      />
      <TextField
        label="Archetype"
        className="@lg:col-span-2"
        suggestions={archetypes.map(({ name }) => name)}
        {...bind(character, 'archetype')}
      />
      <Select
        label="Listed as"
        className="col-span-2"
        options={[
          ['hero', 'Hero'],
          ['foe', 'Foe'],
        ]}
        {...bind(character, 'role', 'hero or foe')}
      />
    </div>
  );
}
