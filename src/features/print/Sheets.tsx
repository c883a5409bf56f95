import type { ReactElement } from 'react';
import { withLastingBonusesOnly } from '../../rules/effects';
import { RULES, rulesOf, summaryOf } from '../../rules/versions';
import { Abilities, Arms, Pack } from './Belongings';
import type { PrintJob } from './job';
import { Codes, Scores, Tracks } from './Numbers';
import { times, type PartProps } from './parts';

function Masthead({ rules, character }: PartProps): ReactElement {
  const blanks = [...(rules.levelUp ? ['Level'] : []), 'Species', 'Archetype'];
  return (
    <div className="masthead">
      {character ? (
        <div>
          <h2>
            <bdi>{character.name || 'Unnamed'}</bdi>
          </h2>
          <p>{[summaryOf(character, Infinity), character.concept].filter(Boolean).join(' · ')}</p>
        </div>
      ) : (
        <div className="grid grow grid-cols-3 gap-x-[8pt] gap-y-[5pt]">
          <small className="ruled col-span-full pt-[10pt]!">Name</small>
          {blanks.map((label) => (
            <small key={label} className="pt-[6pt]">
              {label}
            </small>
          ))}
        </div>
      )}
      <p className="imprint">
        <b>Exterminis</b> <small>{rules.name} · unofficial sheet</small>
      </p>
    </div>
  );
}

function Notes({ character }: PartProps): ReactElement {
  const texts = [character?.description, character?.notes].filter(Boolean);
  return (
    <>
      <h3>Notes</h3>
      {texts.map((text, at) => (
        <p key={at} className="prose mb-[3pt]">
          {text}
        </p>
      ))}
      <div className={`spare-lines ${texts.length === 0 ? 'min-h-[31pt]' : ''}`}>
        {times(16, (at) => (
          <div key={at} className="ruled" />
        ))}
      </div>
    </>
  );
}

const Primer = ({ rules }: PartProps): ReactElement => (
  <div className="whole">
    <h3>How checks work</h3>
    <ul className="primer">
      {rules.primer.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  </div>
);

/** The sheets of a job, for the preview and for paper alike. */
export function Sheets({ job: { sheets, withNotes, withPrimer } }: { job: PrintJob }): ReactElement[] {
  const parts = [
    Masthead,
    Scores,
    Codes,
    Tracks,
    Arms,
    Abilities,
    Pack,
    ...(withNotes ? [Notes] : []),
    ...(withPrimer ? [Primer] : []),
  ];
  return sheets.map((sheet, at) => {
    const props: PartProps =
      typeof sheet === 'string'
        ? { rules: RULES[sheet], character: undefined }
        : { rules: rulesOf(sheet), character: withLastingBonusesOnly(sheet) };
    return (
      <article key={at} className="sheet">
        {parts.map((Part, index) => (
          <Part key={index} {...props} />
        ))}
      </article>
    );
  });
}
