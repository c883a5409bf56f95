import type { ReactElement } from 'react';
import { heroesOf } from '../../play/party/members';
import type { Party } from '../../play/party/party';
import type { Character } from '../../rules/character/character';
import { conditionsOf, describeAffliction } from '../../rules/character/effects';
import { strikeOf } from '../../rules/character/gear';
import { isStanding, nameOfState, stateOf, trackOf, VITALS, vitalsOf } from '../../rules/character/vitals';
import { counted, dotted } from '../../rules/text';
import type { RuleSet } from '../../rules/versions/rule-set';
import { departuresOf, rulesOf, summaryOf } from '../../rules/versions/versions';
import { useRoster } from '../../store/context';
import { Name } from '../common/character/Name';
import { EightCodes } from './EncounterPages';
import { Masthead, Pages, Primer } from './Pages';
import { Notes } from './parts';

function Member({ rules, hero }: { rules: RuleSet; hero: Character }): ReactElement {
  const { name, damage } = strikeOf(hero);
  const vitals = vitalsOf(hero).flatMap((vital) => {
    const track = trackOf(hero, vital);
    const isKept = track && (vital === 'karma' || track.max + track.current > 0);
    return isKept ? [`${VITALS[vital]} ${track.current}${track.max > 0 ? `/${track.max}` : ''}`] : [];
  });
  return (
    <div className="whole mt-[var(--gap)]">
      <div className="flex items-baseline gap-[6pt]">
        <b className="max-w-1/3 shrink-0 truncate font-display text-[12pt]">
          <Name of={hero} />
        </b>{' '}
        <small className="min-w-0 grow truncate">
          {dotted(
            !isStanding(hero) && nameOfState(stateOf(hero)),
            ...conditionsOf(hero).map(describeAffliction),
            summaryOf(hero),
            `${name} ${damage}`,
          )}
        </small>{' '}
        <p className="shrink-0">{dotted(...vitals)}</p>
      </div>
      <EightCodes rules={rules} sheet={hero} />
    </div>
  );
}

/** Everyone's vitals and codes. The page may lie on the table, so the GM's notes and journal stay off it. */
export function PartyPages({ party, withPrimer }: { party: Party; withPrimer: boolean }): ReactElement {
  const [rules, heroes] = [rulesOf(party), heroesOf(party, useRoster())];
  return (
    <Pages name={party.name}>
      <Masthead rules={rules} note={departuresOf(party).length > 0 ? 'house rules' : undefined}>
        <div>
          <h2>
            <Name of={party} />
          </h2>
          <p>{counted(heroes.length, 'hero', 'heroes')}</p>
        </div>
      </Masthead>
      {heroes.map((hero) => (
        <Member key={hero.id} rules={rules} hero={hero} />
      ))}
      <Notes />
      {withPrimer && <Primer rules={rules} />}
    </Pages>
  );
}
