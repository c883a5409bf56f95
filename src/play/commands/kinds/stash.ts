import * as v from 'valibot';
import { nameOf } from '../../../rules/character/character';
import { clipped } from '../../../rules/text';
import { anId } from '../shared/fields';
import { move, pickFields, sheetAsHolder, stashAsHolder } from '../shared/goods';
import type { CommandKind } from '../shared/kind';
import { insist } from '../shared/refusal';

const schema = v.object({ kind: v.literal('stash'), actor: anId, way: v.picklist(['in', 'out']), ...pickFields });

type Stash = v.InferOutput<typeof schema>;

/** A hero puts coins and things in the party's stash, or takes them out. */
export const stashKind: CommandKind<Stash, 'stow' | 'take'> = {
  schema,
  run(draft, command) {
    const actor = draft.sheet(command.actor);
    insist(draft.party?.heroes.includes(actor.id), `${nameOf(actor)} is not in the party.`);
    const [hero, stash, isIn] = [sheetAsHolder(draft, actor.id), stashAsHolder(draft), command.way === 'in'];
    const isGone = !isIn && command.things.some(({ list, id }) => stash.get()[list].every((each) => each.id !== id));
    insist(!isGone, 'That is no longer in the stash: someone was quicker. The log says who.');
    const moved = isIn ? move(draft, hero, stash, command) : move(draft, stash, hero, command);
    draft.tell({ type: isIn ? 'stow' : 'take', name: clipped(insist(moved, 'Pick something first.'), 300) }, { actor });
  },
  words: {
    stow: ({ actor, name }) => (actor ? ['put', `${name} in the stash`] : ['', `the stash gets ${name}`]),
    take: ({ name }) => ['take', `${name} from the stash`],
  },
  seat: { playersPart: ({ way, gold, silver, things }) => ({ way, gold, silver, things }), isAlwaysSent: true },
};
