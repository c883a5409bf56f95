import { useState, type ReactElement } from 'react';
import type { Character } from '../../rules/character';
import { CHARACTERISTICS, MEANINGS } from '../../rules/characteristics';
import { CODES, PURPOSES } from '../../rules/codes';
import { capitalize } from '../../rules/text';
import { RULES, RULES_IDS } from '../../rules/versions';
import { Choice } from '../../ui/Choice';
import { Section } from '../../ui/Section';
import { AppDialog } from '../common/AppDialog';
import { RULINGS } from './rulings';

const Points = ({ lines }: { lines: string[] }): ReactElement => (
  <ul className="grid list-disc gap-1 pl-4 text-sm marker:text-accent">
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

const Glossary = ({ rows }: { rows: [term: string, meaning: string][] }): ReactElement => (
  <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm">
    {rows.map(([term, meaning]) => (
      <div key={term} className="contents">
        <dt className="font-semibold">{term}</dt>
        <dd className="text-muted">{meaning}</dd>
      </div>
    ))}
  </dl>
);

export function ReferenceDialog({ character }: { character?: Character }): ReactElement {
  const [id, setId] = useState(character?.rules ?? 'level');
  const { primer, codes } = RULES[id];
  return (
    <AppDialog title="Rules at hand" width="wide">
      <Choice label="Version" value={id} options={RULES_IDS.map((each) => [each, RULES[each].name])} onValue={setId} />
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        <Section title="Checks and ties">
          <Points lines={primer} />
        </Section>
        <Section title="The eight codes" hint="Each attack is answered by the defense under it.">
          <Glossary rows={CODES.map((code) => [codes[code].name, `${PURPOSES[code]} ${codes[code].formula}.`])} />
        </Section>
        <Section
          title="Our rulings"
          hint="This sheet’s decisions where the game’s text is silent. Your GM outranks them."
        >
          <Points lines={RULINGS[id]} />
        </Section>
        <Section title="Characteristics">
          <Glossary rows={CHARACTERISTICS.map((each) => [capitalize(each), MEANINGS[each]])} />
        </Section>
      </div>
      <p className="caption">An unofficial tool. Exterminis: Reign of Destruction is published at exterminis.com.</p>
    </AppDialog>
  );
}
