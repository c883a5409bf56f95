import type { ReactElement } from 'react';
import { ROLES } from '../../rules/character/character';
import { rulesOf } from '../../rules/versions/versions';
import { optionsOf, Select } from '../../ui/Select';
import { TextField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';
import { ArchetypeField } from './ArchetypeField';
import { useBinder } from './bind';
import { VersionFields } from './NumberFields';

export function IdentityFields({ character }: CharacterProps): ReactElement {
  const { species, archetypes } = rulesOf(character);
  const { bind } = useBinder(character);
  return (
    <div className="grid min-w-0 grow grid-cols-2 content-start gap-3 @lg:grid-cols-4">
      <TextField label="Name" className="col-span-2" {...bind('name')} />
      <TextField label="Concept" className="col-span-2" {...bind('concept')} />
      <TextField label="Species" suggestions={species.map(({ name }) => name)} {...bind('species')} />
      <ArchetypeField character={character} label="Archetype" suggestions={archetypes.map(({ name }) => name)} />
      <VersionFields character={character} group="identity" />
      <Select label="Listed as" options={optionsOf(ROLES)} {...bind('role', 'hero or foe')} />
    </div>
  );
}
