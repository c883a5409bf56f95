import { useId, type ReactElement } from 'react';
import type { Character } from '../../rules/character';
import { CODES, PURPOSES, type Code } from '../../rules/codes';
import { chanceToWin } from '../../rules/odds';
import { planRoll, type Intent, type Table } from '../../rules/plan';
import { describeTerms, formatPool } from '../../rules/pool';
import { roll, useRolling } from '../../store/rolling';
import { PoolText } from '../common/PoolText';
import { previewing } from './preview';

/** A pool of more letters than this is set smaller, so that all of it shows. */
const LONG_POOL = 12;

interface Props {
  character: Character;
  code: Code;
  table: Table;
}

export function CodeCard({ character, code, table }: Props): ReactElement {
  const termsId = useId();
  const wasRolled = useRolling(({ repeat }) => repeat?.kind === 'code' && repeat.code === code);
  const intent: Intent = { kind: 'code', code };
  const { check } = planRoll(intent, character, table);
  const { name, terms } = check.own;
  const isLowered = check.against.kind === 'lowered';
  const pool = isLowered ? 'no roll' : formatPool(terms);
  const breakdown = isLowered ? 'Defense lowered: spells take effect' : describeTerms(terms);
  const odds = chanceToWin(check);
  const chance = odds && `${odds} to win`;
  const key = CODES.indexOf(code) + 1;

  return (
    <div
      className="code-card"
      title={`${PURPOSES[code]}\n${breakdown}`}
      data-rolled={wasRolled}
      onClick={() => roll(intent)}
      {...previewing(intent)}
    >
      <button
        type="button"
        aria-label={[`Roll ${name}`, pool, chance].filter(Boolean).join(', ')}
        aria-describedby={termsId}
        data-key={key}
      >
        <span className="code-name">{name}</span>{' '}
        <span className="code-pool" data-long={pool.length > LONG_POOL}>
          <PoolText text={pool} />
        </span>{' '}
        {chance && <span className="code-chance">{chance}</span>}
      </button>
      <kbd className="key-hint">{key}</kbd>
      <p id={termsId} className="code-terms">
        <span className="line-clamp-2">{breakdown}</span>
        <span className="hidden pt-1 italic roomy:block">{PURPOSES[code]}</span>
      </p>
    </div>
  );
}
