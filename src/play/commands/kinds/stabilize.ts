import * as v from 'valibot';
import { FREE } from '../../../rules/character/action';
import { isBleeding, obstacleToStabilizing, stabilize, STABILIZING_AKASHA } from '../../../rules/character/vitals';
import { aFlag, anId, someTargets } from '../shared/fields';
import type { CommandKind } from '../shared/kind';
import { allow, insist } from '../shared/refusal';
import { isAnothersTurn, passTheTurn, TURN_WORDS, type TurnDeed } from '../shared/turns';

const schema = v.object({
  kind: v.literal('stabilize'),
  /** Left out when a player on another sheet pays. */
  actor: v.optional(anId),
  /** Empty when the ally is on another sheet. */
  targets: someTargets,
  endsTurn: aFlag,
});

type Stabilize = v.InferOutput<typeof schema>;

/** Spends Akasha to stop an ally from bleeding out. */
export const stabilizeKind: CommandKind<Stabilize, 'stabilize' | TurnDeed> = {
  schema,
  run(draft, { actor, targets, endsTurn }) {
    const helper = actor === undefined ? undefined : draft.sheet(actor);
    if (helper) {
      allow(obstacleToStabilizing(helper));
      draft.pay(helper.id, { ...FREE, akasha: STABILIZING_AKASHA });
    }
    insist(helper ?? targets[0], 'Pick someone first.');
    insist(!helper || draft.rules.turnsToBleedOut, 'Nobody bleeds out under these rules.');
    const patients = targets.map((id) => draft.sheet(id));
    for (const patient of patients) {
      insist(isBleeding(patient), `${draft.nameForAll(patient)} is not bleeding out.`);
      draft.change(patient.id, stabilize);
    }
    const isOutOfTurn = !!helper && isAnothersTurn(draft, helper.id);
    draft.tell({ type: 'stabilize', ...(isOutOfTurn && { isOutOfTurn }) }, { actor: helper, targets: patients });
    if (endsTurn) passTheTurn(draft, actor);
  },
  words: {
    stabilize: ({ actor, others, isOutOfTurn }) =>
      actor
        ? ['stabilize', `${others || 'an ally'}${isOutOfTurn ? ', out of turn' : ''}`]
        : ['', `${others} is stabilized`],
    ...TURN_WORDS,
  },
  seat: { playersPart: ({ endsTurn }) => ({ endsTurn }), turn: ({ endsTurn }) => (endsTurn ? 'own' : 'seen') },
  isForThisTurn: ({ endsTurn }) => !!endsTurn,
};
