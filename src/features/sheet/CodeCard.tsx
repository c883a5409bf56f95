import { useId, type ReactElement } from 'react';
import { planRoll, type Rollable, type Setup } from '../../play/plan';
import type { Character } from '../../rules/character/character';
import { CODES, PURPOSES, type Code } from '../../rules/checks/codes';
import { describeTerms, describeTermsBriefly, formatPool } from '../../rules/dice/pool';
import { chanceToWin } from '../../rules/checks/odds';
import { useRolling, useStore } from '../../store/context';
import { PoolText } from '../common/dice/PoolText';
import { rollsOnClick } from '../common/dice/rolls-on-click';
import { keyed, SHORTCUTS } from '../common/shortcuts';

/** A pool of more letters than this is set smaller, so that all of it shows. */
const LONG_POOL = 12;

/** A breakdown of more letters than this may need a third line, so its card can grow. */
const LONG_BREAKDOWN = 48;

/** How many letters a line of the breakdown holds on a small laptop, beside the chance to win and without it. */
const LINE = { besideChance: 42, alone: 54 };

interface Props {
  character: Character;
  code: Code;
  setup: Setup;
  /** The terms that every card begins with, and the id of the line that names them for all. */
  shared: { terms: number; id: string };
  /** How many lines the breakdown may take on a small laptop, where all eight cards must stay in view. */
  lines: number;
}

export function CodeCard({ character, code, setup, shared, lines }: Props): ReactElement {
  const store = useStore();
  const termsId = useId();
  const wasRolled = useRolling(
    ({ repeat }) =>
      repeat?.command.actor === character.id &&
      repeat.command.intent.kind === 'code' &&
      repeat.command.intent.code === code,
  );
  const intent: Rollable = { kind: 'code', code };
  const { check } = planRoll(intent, character, setup);
  const { name, terms } = check.own;
  const isLowered = check.against.kind === 'lowered';
  const pool = isLowered ? 'no roll' : formatPool(terms);
  const describeFrom = (first: number): string =>
    isLowered ? 'Defense lowered: spells take effect' : describeTerms(terms.slice(first));
  const odds = chanceToWin(check);
  const chance = odds && `${odds} to win`;
  const at = CODES.indexOf(code);
  const breakdown = describeFrom(shared.terms);
  const room = lines * (chance ? LINE.besideChance : LINE.alone);
  const brief = !isLowered && breakdown.length > room && describeTermsBriefly(terms.slice(shared.terms), room);

  return (
    <div
      className="code-card"
      title={`${PURPOSES[code]}\n${describeFrom(0)}`}
      data-wordy={breakdown.length > LONG_BREAKDOWN}
      data-rolled={wasRolled}
      {...rollsOnClick(store, character.id, intent)}
    >
      <button
        type="button"
        aria-label={[`Roll ${name}`, pool, chance].filter(Boolean).join(', ')}
        aria-describedby={shared.terms > 0 && !isLowered ? `${shared.id} ${termsId}` : termsId}
        ref={keyed('code', at)}
      >
        <span className="code-name">{name}</span>{' '}
        <span className="code-pool" data-long={pool.length > LONG_POOL}>
          <PoolText text={pool} />
        </span>{' '}
        {chance && <span className="code-chance">{chance}</span>}
      </button>
      <kbd className="key-hint">{SHORTCUTS.code.keys[at]}</kbd>
      <p id={termsId} className="code-terms">
        <span className={brief ? 'lg:sr-only roomy:not-sr-only' : undefined}>{breakdown}</span>
        {brief && (
          <span aria-hidden className="hidden lg:inline roomy:hidden">
            {brief}
          </span>
        )}
        <span className="hidden pt-1 italic roomy:block overfull:hidden">{PURPOSES[code]}</span>
      </p>
    </div>
  );
}
