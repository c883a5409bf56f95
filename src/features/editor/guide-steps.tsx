import type { ComponentType, ReactElement } from 'react';
import type { Character } from '../../rules/character/character';
import { withActionsLinked } from '../../rules/character/gear';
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
import { ArchetypeField, withArchetype } from './ArchetypeField';
import { ArmorSection, WeaponsSection } from './ArmsSections';
import { useBinder, type Binding } from './bind';
import { FocusStep } from './FocusStep';
import { ScoreFields, VersionFields, VersionSection, VitalFields } from './NumberFields';
import { PackSection } from './PackSection';

const Suggestions = ({ options, value, onValue }: Binding<string> & { options: Suggestion[] }): ReactElement => (
  <div className="grid grid-cols-2 gap-2 empty:hidden">
    {options.map(({ name, note }) => (
      <button
        key={name}
        type="button"
        className="option flex flex-col"
        aria-pressed={folded(value) === name}
        onClick={() => onValue(name)}
      >
        <span className="heading block">{capitalize(name)}</span> <span className="caption block">{note}</span>
      </button>
    ))}
  </div>
);

const orOwn = (label: string, options: Suggestion[]): string =>
  options.length > 0 ? `${label}, or your table’s own` : label;

/** Buttons that copy some fields from an example hero, for a player with no numbers to go by. */
function Borrow({ character, what, keys }: CharacterProps & { what: string; keys: (keyof Character)[] }): ReactElement {
  const store = useStore();
  function copy(example: Character): void {
    const borrowed = Object.fromEntries(keys.map((key) => [key, example[key]]));
    const step = edit(store, character.id, `copy the example ${what}`, (each) =>
      withActionsLinked({ ...each, ...borrowed }),
    );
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

function Species({ character }: CharacterProps): ReactElement {
  const { species } = rulesOf(character);
  const binding = useBinder(character).bind('species');
  return (
    <Section title="What is your species?" hint="Count its gift in when you type your numbers, two steps on.">
      <Suggestions options={species} {...binding} />
      <TextField label={orOwn('Species', species)} {...binding} />
    </Section>
  );
}

const Archetype = ({ character }: CharacterProps): ReactElement => (
  <Section
    title="What is your archetype?"
    hint={
      rulesOf(character).talent
        ? 'It decides how you spend Akasha, the game’s magical energy. One of your table’s own picks its talent in the next step.'
        : 'It changes no number in these rules: call your hero what you like.'
    }
  >
    <Suggestions
      options={rulesOf(character).archetypes}
      {...useBinder(character).bindTo('archetype', character.archetype, withArchetype)}
    />
    <ArchetypeField character={character} label={orOwn('Archetype', rulesOf(character).archetypes)} />
  </Section>
);

const Numbers = ({ character }: CharacterProps): ReactElement => (
  <>
    <Section title="What are you good at?">
      <Borrow
        character={character}
        what="numbers"
        keys={['characteristics', 'health', 'fate', 'turnsBled', 'akasha', 'karma']}
      />
      <ScoreFields character={character} />
      <VitalFields character={character} />
    </Section>
    <VersionSection character={character} />
  </>
);

const Gear = ({ character }: CharacterProps): ReactElement => (
  <>
    <Section title="What do you carry?">
      <Borrow character={character} what="gear" keys={['weapons', 'armor', 'spareArmor', 'armorPlace', 'items']} />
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
