import type { ComponentType, ReactElement } from 'react';
import type { Character } from '../../rules/character/character';
import { EXAMPLES } from '../../rules/examples/examples';
import type { RuleSet, Suggestion } from '../../rules/versions/rule-set';
import { capitalize, folded } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { edit } from '../../store/records/edits';
import { toast } from '../../store/screen/notices';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { TextField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';
import { ArmorSection, WeaponsSection } from './ArmsSections';
import { useBinder, type Binding } from './bind';
import { FocusStep } from './FocusStep';
import { useArchetype } from './IdentityFields';
import { ScoreFields, VersionFields, VersionSection, VitalFields } from './NumberFields';
import { PackSection } from './PackSection';

function Suggestions({
  label,
  options,
  ...binding
}: Binding<string> & { label: string; options: Suggestion[] }): ReactElement {
  return (
    <>
      <div className="grid grid-cols-2 gap-2 empty:hidden">
        {options.map(({ name, note }) => (
          <button
            key={name}
            type="button"
            className="option"
            aria-pressed={folded(binding.value) === name}
            onClick={() => binding.onValue(name)}
          >
            <span className="heading block">{capitalize(name)}</span> <span className="caption block">{note}</span>
          </button>
        ))}
      </div>
      <TextField label={options.length > 0 ? `${label}, or your table’s own` : label} {...binding} />
    </>
  );
}

/** Buttons that copy some fields from an example hero, for a player with no numbers to go by. */
function Borrow({ character, what, keys }: CharacterProps & { what: string; keys: (keyof Character)[] }): ReactElement {
  const store = useStore();
  function copy(example: Character): void {
    const borrowed = Object.fromEntries(keys.map((key) => [key, example[key]]));
    const step = edit(store, character.id, `copy the example ${what}`, (each) => ({ ...each, ...borrowed }));
    if (step) toast(store, `Replaced your ${what} with the example’s.`, step);
  }
  return (
    <div className="flex flex-wrap items-center gap-1.5 text-sm">
      <span className="mr-1">Start from our example {what}:</span>
      {EXAMPLES[character.rules]()
        .filter(({ role }) => role === 'hero')
        .map((example) => (
          <Button
            key={example.name}
            look={example.archetype === folded(character.archetype) ? 'primary' : 'plain'}
            onClick={() => copy(example)}
          >
            {capitalize(example.archetype)}
          </Button>
        ))}
    </div>
  );
}

function Concept({ character }: CharacterProps): ReactElement {
  const { bind } = useBinder(character);
  return (
    <Section title="Who are you playing?" hint="Everything here can be changed later, and is saved as you type.">
      <TextField label="Name" {...bind('name')} />
      <TextField label="Concept, in a line" placeholder="A ferryman’s runaway apprentice" {...bind('concept')} />
      <div className="w-24 empty:hidden">
        <VersionFields character={character} group="identity" />
      </div>
    </Section>
  );
}

const Species = ({ character }: CharacterProps): ReactElement => (
  <Section title="What is your species?" hint="Count its gift in when you type your numbers, two steps on.">
    <Suggestions label="Species" options={rulesOf(character).species} {...useBinder(character).bind('species')} />
  </Section>
);

const Archetype = ({ character }: CharacterProps): ReactElement => (
  <Section
    title="What is your archetype?"
    hint={
      rulesOf(character).talent
        ? 'It decides how you spend Akasha, the game’s magical energy. One of your table’s own picks its talent in the next step.'
        : 'It changes no number in these rules: call your hero what you like.'
    }
  >
    <Suggestions label="Archetype" options={rulesOf(character).archetypes} {...useArchetype(character)} />
  </Section>
);

const Numbers = ({ character }: CharacterProps): ReactElement => (
  <>
    <Section title="What are you good at?">
      <Borrow character={character} what="numbers" keys={['characteristics', 'health', 'akasha', 'karma']} />
      <ScoreFields character={character} />
      <VitalFields character={character} />
    </Section>
    <VersionSection character={character} />
  </>
);

const Gear = ({ character }: CharacterProps): ReactElement => (
  <>
    <Section title="What do you carry?">
      <Borrow character={character} what="gear" keys={['weapons', 'armor', 'items']} />
    </Section>
    <WeaponsSection character={character} />
    <ArmorSection character={character} />
    <PackSection character={character} />
  </>
);

export const stepsFor = ({ focusCount }: RuleSet): [name: string, Step: ComponentType<CharacterProps>][] =>
  Object.entries({
    Concept,
    Species,
    Archetype,
    Characteristics: Numbers,
    ...(focusCount > 0 && { Focus: FocusStep }),
    Gear,
  });
