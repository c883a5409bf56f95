import { Fragment, type ReactElement } from 'react';
import { CHARACTERISTICS } from '../../rules/character/characteristics';
import { AREAS, type Code } from '../../rules/checks/codes';
import { describeTerms, formatPool } from '../../rules/dice/pool';
import { codeTerms } from '../../rules/character/effects';
import { capitalize } from '../../rules/text';
import { trackOf, VITALS, type Vital } from '../../rules/character/vitals';
import { PoolText } from '../common/dice/PoolText';
import { Boxes, type PartProps } from './parts';

export const ScoreBoxes = ({ rules, character }: PartProps): ReactElement => (
  <ul className="scores">
    {CHARACTERISTICS.map((each) => (
      <li key={each}>
        {capitalize(each)} <b>{character?.characteristics[each]}</b>{' '}
        <small>{character ? <PoolText text={formatPool(rules.unopposedTerms(character, each))} /> : '\u00a0'}</small>
      </li>
    ))}
  </ul>
);

function CodeBox({ rules, character, code }: PartProps & { code: Code }): ReactElement {
  const terms = character && codeTerms(character, code);
  const { name, formula } = rules.codes[code];
  return (
    <div className="code whole">
      <p>
        <b>{name}</b> <small>{terms ? describeTerms(terms) : formula}</small>
      </p>
      <strong>{terms && <PoolText text={formatPool(terms)} />}</strong>
    </div>
  );
}

export const Codes = (props: PartProps): ReactElement => (
  <>
    <h3>Conflict codes</h3>
    <div className="codes">
      {AREAS.map(({ id, attack, defense }) => (
        <Fragment key={id}>
          <h4>{props.rules.areas[id]}</h4>
          <CodeBox {...props} code={attack} />
          <CodeBox {...props} code={defense} />
        </Fragment>
      ))}
    </div>
  </>
);

const BOXES_WITHOUT_MAXIMUM: Record<Vital, number> = { health: 30, armor: 15, akasha: 15, karma: 10 };

function Track({ character, vital }: PartProps & { vital: Vital }): ReactElement {
  const { current = 0, max = 0 } = (character && trackOf(character, vital)) ?? {};

  const unknown = vital === 'karma' ? character && `has ${current}` : 'max ____';
  return (
    <div className="track">
      <p>
        <b>{VITALS[vital]}</b>
        <br />
        <small>{max > 0 ? `${current} of ${max}` : unknown}</small>
      </p>
      <div className="now" />
      <Boxes count={max || BOXES_WITHOUT_MAXIMUM[vital]} />
    </div>
  );
}

export const Tracks = (props: PartProps): ReactElement => (
  <div className="whole">
    <h3>In play</h3>
    <div className="tracks">
      {(['health', 'akasha', 'armor', 'karma'] as const).map((vital) => (
        <Track key={vital} {...props} vital={vital} />
      ))}
    </div>
  </div>
);
