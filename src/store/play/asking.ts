import { participantOf, type Participant } from '../../play/log/entry';
import { rollIn } from '../../play/log/log';
import { callsTotals } from '../../play/scene';
import type { Character } from '../../rules/character/character';
import { diceOf, type Pool } from '../../rules/dice/pool';
import { ok, type Result } from '../../rules/result';
import type { Store } from '../store';
import { isRolledHere, previewRequest, type RollRequest } from './request';
import { sceneFor } from './scene';

/** Dice that someone has to throw on the table first. */
export interface Ask {
  party: Participant;
  pool: Pool;
  wants: 'faces' | 'total';
}

/** The next dice that a request needs from the table: those of a player who calls their totals, or real dice. */
export function askFor(store: Store, request: RollRequest): Result<Ask | undefined> {
  const scene = sceneFor(store, { targets: [], ...request });
  const hasRealDice = store.settings.getState().realDice && request.kind === 'roll' && isRolledHere(store, request);
  if (!hasRealDice && !scene.encounter && !scene.party) return ok(undefined);
  const throws = previewRequest(store, request);
  if (!throws.ok) return throws;
  // Asking a player for a total would give a secret check away.
  const isSecret = request.secret || rollIn(scene.log, request.kind === 'roll' ? request.cause : undefined)?.secret;
  const calls = ({ id }: Character): boolean => !isSecret && callsTotals(scene, id);

  const asks: Ask[] = [];
  for (const { roller, resister, plan } of throws.value) {
    const { own, against } = plan.check;
    if (calls(roller) || hasRealDice)
      asks.push({ party: participantOf(roller), pool: own, wants: calls(roller) ? 'total' : 'faces' });
    if (resister && calls(resister) && against.kind === 'pool')
      asks.push({ party: participantOf(resister), pool: against.pool, wants: 'total' });
  }
  return ok(
    asks.find(({ party, pool }) => diceOf(pool.terms).sides.length > 0 && !(party.id in (request.thrown ?? {}))),
  );
}
