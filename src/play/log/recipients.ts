import type { Character } from '../../rules/character/character';
import { changesPools } from '../../rules/character/effects';
import { minionsOf } from '../../rules/character/minion';
import { isPlainUse } from '../../rules/character/pack';
import { keptDice } from '../../rules/dice/notation';
import { sum } from '../../rules/numbers';
import { folded } from '../../rules/text';
import { fightersOf } from '../encounter/turns';
import { sheetIn, type Scene } from '../scene';
import type { Participant, Payload, RollEntry } from './entry';
import { rootOf } from './log';
import type { Next } from './offers';

type Delivery = Next & { kind: 'deliver' };

/** Whether a payload harms or helps. Of a condition with no figure, such as Entangled or Invisible, the sheet cannot tell. */
export function harmOrHelpOf(payload: Payload): 'harm' | 'help' | 'either' {
  if (payload.kind !== 'effect') return payload.kind === 'wounds' ? 'harm' : 'help';
  if (!changesPools(payload.effect)) return 'either';
  const { sides, bonus } = keptDice(payload.effect.bonus);
  return bonus + sum(sides.map((each) => (each + Math.sign(each)) / 2)) < 0 ? 'harm' : 'help';
}

/** Whether a roll is of a potion from the pack. One that its owner drinks names them as its target. */
const isFromPack = ({ paid, payload }: RollEntry, giver: Character): boolean =>
  payload?.kind === 'healing' &&
  giver.actions.some((each) => folded(each.item) === folded(paid?.item ?? '') && isPlainUse(giver, each));

export interface Recipients {
  /** The most likely recipients. */
  likely: Participant[];
  /** Whoever made the roll, if it gives a condition that could be meant for themselves. */
  maker?: Character | undefined;
  /** Everyone else who could receive it. */
  others: Character[];
}

/** Who is offered what a roll has to hand out. `opponent` stands in for the target of a roll that was made with none. */
export function recipientsOf(scene: Scene, { from, payload, targets }: Delivery, opponent?: Character): Recipients {
  const { encounter, characters, log } = scene;
  const [bent, giver] = [harmOrHelpOf(payload), sheetIn(scene, from.actor.id)];
  const present = targets.flatMap((each) => sheetIn(scene, each.id) ?? (from.relayed ? [each] : []));
  const aimedAt = targets.length === 0 && opponent && opponent.id !== giver?.id ? [opponent] : present;
  const needsIt = ({ health }: Character): boolean => payload.kind !== 'healing' || health.current < health.max;

  // Outside an encounter the target is whoever is set as the opponent, and help that needed no check is not meant for them.
  const isAimed =
    bent !== 'help' || (present.length > 0 && (!!encounter || !!from.relayed || !!rootOf(log, from).sequel));
  const isForAnother = !encounter && !!giver && isFromPack(from, giver);
  const friend = [sheetIn(scene, aimedAt[0]?.id), isForAnother ? undefined : giver].find(
    (each) => each && each.role === giver?.role && needsIt(each),
  );
  const likely = isAimed ? aimedAt : friend ? [friend] : [];
  const isLikely = ({ id }: Participant): boolean => likely.some((each) => each.id === id);
  const maker = bent === 'either' && giver && !rootOf(log, from).sequel && !isLikely(giver) ? giver : undefined;

  const everyone = encounter
    ? fightersOf(encounter, characters).map(({ sheet }) => sheet)
    : [...characters.values()].flatMap((each) => (each.inTrash ? [] : [each, ...minionsOf(each)]));
  const others = everyone.filter(
    (each) =>
      !each.inTrash &&
      each.rules === from.roll.rules &&
      (likely.length > 1 || !isLikely(each)) &&
      (each.id !== giver?.id || (!maker && bent !== 'harm' && needsIt(each))),
  );
  return { likely, maker, others };
}
