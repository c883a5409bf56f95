import type { ReactElement } from 'react';
import { rulesOf } from '../../rules/versions';
import { Select } from '../../ui/Select';
import { TextField } from '../common/fields';
import type { CharacterProps } from '../common/props';
import { bind } from './bind';
import { VersionFields } from './NumberFields';

export function IdentityFields({ character }: CharacterProps): ReactElement {
  const { species, archetypes } = rulesOf(character);
  return (
    <div className="grid grid-cols-2 gap-3 @lg:grid-cols-4">
      <TextField label="Name" className="col-span-2" {...bind(character, 'name')} />
      <TextField label="Concept" className="col-span-2" {...bind(character, 'concept')} />
      <TextField
        label="Species"

        suggestions={species.map(({ name }) => name)}
        {...bind(character, 'species')}
      />
      <TextField
        label="Archetype"

        suggestions={archetypes.map(({ name }) => name)}
        {...bind(character, 'archetype')}
      />
      <VersionFields character={character} group="identity" />
      <Select
        label="Listed as"
        options={[
          ['hero', 'Hero'],
          ['foe', 'Foe'],
        ]}
        {...bind(character, 'role', 'hero or foe')}
      />
    </div>
  );
}
