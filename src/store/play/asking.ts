import { participantOf, type Participant } from '../../play/log/entry';
import { diceOf, type Pool } from '../../rules/dice/pool';
import { ok, type Result } from '../../rules/result';
import type { Store } from '../store';
import { previewRequest, type RollRequest } from './request';
import { sceneFor } from './scene';

/** Dice that someone has to throw on the table first. */
export interface Ask {
  party: Participant;
  pool: Pool;
  wants: 'faces' | 'total';
}

/** The next dice that a request needs from the table: those of a player who calls their totals, or real dice. */
export function askFor(store: Store, request: RollRequest): Result<Ask | undefined> {
  const { encounter } = sceneFor(store, { targets: [], ...request });
  const callers = new Set(encounter?.combatants.flatMap(({ id, playerRolls }) => (playerRolls ? [id] : [])));
  const { realDice } = store.settings.getState();
  if (!realDice && callers.size === 0) return ok(undefined);
  const throws = previewRequest(store, request);
  if (!throws.ok) return throws;
  const asks = throws.value.flatMap(
    ({
      roller,
      resister,
      plan: {
        check: { own, against },
      },
    }): Ask[] => [
      ...(callers.has(roller.id) || (realDice && request.kind === 'roll')
        ? [
            {
              party: participantOf(roller),
              pool: own,
              wants: callers.has(roller.id) ? ('total' as const) : ('faces' as const),
            },
          ]
        : []),
      ...(resister && callers.has(resister.id) && against.kind === 'pool'
        ? [{ party: participantOf(resister), pool: against.pool, wants: 'total' as const }]
        : []),
    ],
  );
  return ok(
    asks.find(({ party, pool }) => diceOf(pool.terms).sides.length > 0 && !(party.id in (request.thrown ?? {}))),
  );
}
