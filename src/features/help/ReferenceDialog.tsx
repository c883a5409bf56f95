import { useState, type ReactElement } from 'react';
import { CHARACTERISTICS, MEANINGS } from '../../rules/character/characteristics';
import { CODES, PURPOSES } from '../../rules/checks/codes';
import { rulingsFor } from '../../rules/versions/rulings';
import { capitalize } from '../../rules/text';
import { DEFAULT_RULES, departuresOf, RULES, RULES_IDS, rulesOf } from '../../rules/versions/versions';
import { useOpenCharacter, useOpenEncounter } from '../../store/context';
import { Choice } from '../../ui/Choice';
import { Section } from '../../ui/Section';
import { AppDialog } from '../common/forms/AppDialog';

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

export function ReferenceDialog(): ReactElement {
  const [encounter, character] = [useOpenEncounter(), useOpenCharacter()];
  const table = encounter ?? character;
  const [id, setId] = useState(table?.rules ?? DEFAULT_RULES);
  const ruled = table?.rules === id ? table : { rules: id };
  const { primer, codes } = rulesOf(ruled);
  const departures = departuresOf(ruled);
  return (
    <AppDialog title="Rules at hand" width="wide">
      <Choice label="Version" value={id} options={RULES_IDS.map((each) => [each, RULES[each].name])} onValue={setId} />
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        {departures.length > 0 && (
          <div className="md:col-span-2">
            <Section title="Your house rules" hint="They outrank the rulings below.">
              <Glossary rows={departures.map(({ what, from, to }) => [what, `${to} (otherwise ${from})`])} />
            </Section>
          </div>
        )}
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
          <Points
            lines={rulingsFor(id).map(({ text, setting }) =>
              setting ? `${text} A house rule can change this.` : text,
            )}
          />
        </Section>
        <Section title="Characteristics">
          <Glossary rows={CHARACTERISTICS.map((each) => [capitalize(each), MEANINGS[each]])} />
        </Section>
      </div>
      <p className="caption">An unofficial tool. Exterminis: Reign of Destruction is published at exterminis.com.</p>
    </AppDialog>
  );
}
