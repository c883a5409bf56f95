import { Info, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Character } from '../../rules/character/character';
import { CHARACTERISTICS, MEANINGS } from '../../rules/character/characteristics';
import type { Setting } from '../../rules/versions/rule-set';
import { capitalize } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { vitalsOf } from '../../rules/character/vitals';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { CountField, DiceField, NumberField, TextField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';
import { useBinder } from './bind';
import { MaximumField } from './MaximumField';

export function ScoreFields({ character }: CharacterProps): ReactElement {
  const rules = rulesOf(character);
  const { bindTo } = useBinder(character);
  return (
    <>
      <div className="grid grid-cols-2 gap-x-3 gap-y-2 @lg:grid-cols-4">
        {CHARACTERISTICS.map((key) => (
          <div key={key}>
            <NumberField
              label={capitalize(key)}
              className="[&_input]:font-bold [&_label]:text-sm [&_label]:text-ink"
              range={rules.scoreRange}
              {...bindTo(capitalize(key), character.characteristics[key], (each, score) => ({
                ...each,
                characteristics: { ...each.characteristics, [key]: score },
              }))}
            />
            <p className="caption mt-0.5">{MEANINGS[key]}</p>
          </div>
        ))}
      </div>
      <ul className="grid gap-1 text-sm empty:hidden">
        {rules.scoreAdvice(character).map(({ text, warning }, at) => (
          <li key={at} className={`flex gap-2 ${warning ? 'text-accent' : ''}`}>
            {warning ? <TriangleAlert className="mt-px" /> : <Info className="mt-px text-muted" />}
            {text}
          </li>
        ))}
      </ul>
    </>
  );
}

function SettingField({ character, setting }: { character: Character; setting: Setting }): ReactElement {
  const { label } = setting;
  const { bindTo } = useBinder(character);
  switch (setting.kind) {
    case 'number':
      return <CountField label={label} range={setting.range} {...bindTo(label, setting.value, setting.set)} />;
    case 'choice':
      return (
        <Select
          label={label}
          options={Object.entries(setting.options)}
          {...bindTo(`“${label}”`, setting.value, setting.set)}
        />
      );
    case 'dice':
      return (
        <DiceField
          label={label}
          optional
          placeholder={setting.placeholder}
          {...bindTo(label, setting.value, setting.set)}
        />
      );
    case 'text':
      return (
        <TextField
          label={label}
          placeholder={setting.placeholder}
          {...bindTo(`“${label}”`, setting.value, setting.set)}
        />
      );
  }
}

/** Inputs that only this character's rules version has. */
export function VersionFields({ character, group }: CharacterProps & { group: 'identity' | 'fields' }): ReactElement[] {
  const settings = rulesOf(character).settings(character);
  return settings[group].map((setting) => <SettingField key={setting.label} character={character} setting={setting} />);
}

export const VersionSection = ({ character }: CharacterProps): ReactElement => (
  <Section title={rulesOf(character).settings(character).heading}>
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(10rem,100%),1fr))] gap-3">
      {' '}
      <VersionFields character={character} group="fields" />
    </div>
  </Section>
);

export function VitalFields({ character }: CharacterProps): ReactElement {
  const { bind } = useBinder(character);
  return (
    <div className="grid grid-cols-2 gap-3 @lg:grid-cols-4">
      <MaximumField label="Maximum Health" {...bind('health', 'maximum Health')} />
      <MaximumField label="Maximum Akasha" {...bind('akasha', 'maximum Akasha')} />
      {vitalsOf(character).includes('karma') && <CountField label="Karma" {...bind('karma')} />}
    </div>
  );
}
