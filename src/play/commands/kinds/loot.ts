import * as v from 'valibot';
import { describeLoot, describePayment } from '../../party/loot';
import { pickedIn } from '../shared/group';
import { NOT_FOR_SEATS, type CommandKind } from '../shared/kind';
import { handOutLoot, lootFields } from '../shared/loot';
import { insist } from '../shared/refusal';

const schema = v.object({ kind: v.literal('loot'), ...lootFields });

type Loot = v.InferOutput<typeof schema>;

/** Hands out coins and items to heroes, or has them pay. */
export const lootKind: CommandKind<Loot, 'loot'> = {
  schema,
  run(draft, command) {
    const targets = pickedIn(draft, command);
    insist(handOutLoot(draft, command).size > 0, 'There is nothing to hand out.');
    const [given, paid] = [command.items.length > 0 ? 'loot' : describeLoot(command), describePayment(command)];
    // A player's log shows only their own share beside this.
    const shared = targets.length > 1 ? ' together' : '';
    const name = [given && `hand out ${given}`, paid && `pay ${paid}${shared}`].filter(Boolean).join(', and ');
    draft.tell({ type: 'loot', name }, { targets });
  },
  words: { loot: ({ name }) => ['', name] },
  seat: NOT_FOR_SEATS,
};
