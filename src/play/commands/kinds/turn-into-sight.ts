import * as v from 'valibot';
import { anId } from '../shared/fields';
import { NOT_FOR_SEATS, type CommandKind } from '../shared/kind';
import { bringTurnIntoSight, TURN_WORDS } from '../shared/turns';

const schema = v.object({ kind: v.literal('turnIntoSight'), actor: v.optional(anId) });

/** Follows the hiding of whoever is acting. Their turn stays open for the GM, and the fight in sight goes on. */
export const turnIntoSightKind: CommandKind<v.InferOutput<typeof schema>, 'round'> = {
  schema,
  run: bringTurnIntoSight,
  words: { round: TURN_WORDS.round },
  seat: NOT_FOR_SEATS,
  undoLabel: 'next turn',
};
