import type { ReactNode } from 'react';
import { MODIFIER } from '../../play/plan';
import { nameOf } from '../../rules/character/character';
import { formatDice } from '../../rules/dice/dice';
import { diceOf, formatPool } from '../../rules/dice/pool';
import { signed } from '../../rules/text';
import { useNextRoll, useRoster, useStore } from '../../store/context';
import { askFor } from '../../store/play/asking';
import { modifierOf } from '../../store/play/next-roll';
import { stopWaiting } from '../../store/play/panel';
import type { RollRequest } from '../../store/play/request';
import { enterThrow } from '../../store/play/rolling';
import { Button } from '../../ui/Button';
import { useEntry } from '../../ui/entry';
import { Labelled } from '../../ui/Labelled';
import { keyPressed } from '../../ui/typing';
import { useBorrowedFocus } from './borrowed-focus';
import { THROW_FIELD_NAME } from './throw-field';

/** Asks for what was thrown on the table: the faces of real dice, or the total that a player calls out. */
export function RealDice({ request }: { request: RollRequest }): ReactNode {
  const store = useStore();
  const modifier = useNextRoll(modifierOf);
  // The pool follows every change to the sheets and to what is set up.
  useRoster();
  useNextRoll((state) => state.karmaBonus);
  const ask = askFor(store, request);
  const { input, error } = useEntry('', (text) => enterThrow(store, text), false);
  const question = useBorrowedFocus<HTMLDivElement>();

  const { party, pool, wants } = (ask.ok && ask.value) || {};
  const { sides, bonus } = diceOf(pool?.terms ?? []);
  const own = pool?.terms.filter(({ label }) => label !== MODIFIER) ?? [];
  const isCalled = wants === 'total' && party;
  return (
    <div
      ref={question}
      className="rise shrink-0 rounded-xl border border-accent bg-card p-3"
      onKeyDown={(event) => keyPressed(event) === 'Escape' && stopWaiting(store)}
    >
      <div className="mb-1 flex items-center justify-between gap-2">
        <p className="min-w-0 wrap-anywhere">
          {pool ? `${pool.name}: ${isCalled ? 'the player rolls' : 'throw'} ` : !ask.ok && ask.message}
          {pool && (
            <strong className="text-accent">{isCalled ? formatPool(own) : formatDice({ sides, bonus: 0 })}</strong>
          )}
        </p>
        <Button look="quiet" className="min-h-6" onClick={() => stopWaiting(store)}>
          Cancel
        </Button>
      </div>
      <Labelled label={isCalled ? `${nameOf(party)}'s total` : 'Your dice'} error={error}>
        {(control) => (
          <input
            {...input}
            {...control}

            name={THROW_FIELD_NAME}
            inputMode={sides.length > 1 && !isCalled ? 'tel' : 'numeric'}
            className="input text-lg"
          />
        )}
      </Labelled>
      <p className="caption mt-1">
        {isCalled
          ? `Type the total that they call out, then Enter.${own.length < (pool?.terms.length ?? 0) ? ` The sheet adds the modifier, ${signed(modifier)}.` : ''}`
          : `Type each face, with spaces or + between, then Enter.${sides.some((each) => each < 0) ? ' The subtracted dice come last.' : ''}${bonus !== 0 ? ' The sheet adds the rest.' : ''}`}
      </p>
    </div>
  );
}
