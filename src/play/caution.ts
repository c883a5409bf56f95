import { isFree, type Action } from '../rules/character/action';
import { nameOf, type Character } from '../rules/character/character';
import { conditionsOf } from '../rules/character/effects';
import { isPlainUse } from '../rules/character/pack';
import { stateOf } from '../rules/character/vitals';
import { opposingTotal } from '../rules/checks/check';
import { oddsOf } from '../rules/checks/odds';
import { formatPool } from '../rules/dice/pool';
import { counted, folded } from '../rules/text';
import type { Talent } from '../rules/versions/rule-set';
import type { NewCommand } from './commands/command';
import { rollIn } from './log/log';
import { harmOrHelpOf } from './log/recipients';
import { isCast, obstacleToPaying, payloadOf, spellPrice } from './plan';
import { sheetIn, type Scene } from './scene';

/** A warning that a roll would waste what it costs, or is out of order. It is only advice, and no command is refused for it. */
export interface Caution {
  text: string;
  /** The Akasha for all the targets, when the caster has too little. The GM may then name another price. */
  price?: number;
  /** Set when the warning is about the order of play, and not about the cost. */
  isOutOfOrder?: boolean;
}

function whyNoReroll({ log }: Scene, cause: string | undefined): string | undefined {
  const roll = rollIn(log, cause)?.roll;
  return roll && oddsOf(roll)?.higher === 0n
    ? `${formatPool(roll.own.terms)} cannot reach ${opposingTotal(roll)}, so a reroll cannot succeed.`
    : undefined;
}

/** Why wounds, healing or a condition would do nothing for someone. */
function whyWasted(target: Character, kind: Action['then']): string | undefined {
  const [name, state] = [nameOf(target), stateOf(target).kind];
  const { current, max } = target.health;
  if (state === 'dead') return `${name} is dead.`;
  if (kind === 'healing') return max > 0 && current >= max ? `${name} is at full Health.` : undefined;
  return state === 'down' || (kind === 'wounds' && state === 'bleeding') ? `${name} is already down.` : undefined;
}

/** Why an action that wounds or heals with no check would come to 0. */
function whyEmpty(action: Action): string | undefined {
  const { roll, then, dice, amount } = action;
  const hasNoDice = !amount && (roll === 'none' || (roll === 'dice' && !dice));
  return hasNoDice && (then === 'healing' || then === 'wounds')
    ? `${nameOf(action)} does not say how much it ${then === 'healing' ? 'heals' : 'wounds'}. Type that in ${action.item ? 'Gear & notes' : 'Edit'}.`
    : undefined;
}

/** The warning, if any, to give before a roll is paid for. */
export function cautionFor(
  scene: Scene,
  { actor, targets = [], cause, intent, akasha }: NewCommand<'roll'>,
): Caution | undefined {
  const worded = (text: string | undefined): Caution | undefined => (text ? { text } : undefined);
  if (intent.kind === 'reroll') return worded(whyNoReroll(scene, cause));
  const roller = sheetIn(scene, actor);
  const action = intent.kind === 'action' ? roller?.actions.find(({ id }) => id === intent.action.id) : undefined;
  const kind = intent.kind === 'spell' ? intent.causes : action && !isFree(action) && action.then;
  if (!roller || !kind) return undefined;

  const price =
    action && akasha === undefined && isCast({ kind: 'action', action })
      ? spellPrice(action.akasha, targets.length)
      : 0;
  if (action && targets.length > 1 && price > roller.akasha.current)
    return {
      text: `${action.akasha} Akasha for each of ${targets.length} targets is ${price}, and ${nameOf(roller)} has ${roller.akasha.current}.`,
      price,
    };
  if (action && obstacleToPaying(roller, action)) return undefined;
  const empty = action && whyEmpty(action);
  if (empty) return { text: empty };

  // Outside an encounter the target is whoever is set as the opponent, and help is not meant for them.
  const payload = action ? payloadOf(action) : undefined;
  const isHelp = kind === 'healing' || (payload && harmOrHelpOf(payload) === 'help');
  const aimedAt = targets
    .flatMap((id) => sheetIn(scene, id) ?? [])
    .filter(({ role }) => scene.encounter ?? (!isHelp || role === roller.role));
  // The pack names its owner as the target, unless the use is for someone else.
  const isOnACard = action?.item && (!!scene.encounter || !isPlainUse(roller, action));
  const isDrunk = aimedAt.length === 0 && kind === 'healing' && isOnACard;
  const reasons = (isDrunk ? [roller] : aimedAt).flatMap((each) => whyWasted(each, kind) ?? []);
  return worded(reasons.slice(0, 3).join(' '));
}

/** The warning for a talent that is still running: using it again loses the turns that are left. */
export function whyNotAgain(user: Character, { leaves }: Talent): string | undefined {
  const turns = leaves && conditionsOf(user).find(({ name }) => folded(name) === folded(leaves))?.turns;
  return turns
    ? `${leaves} has ${counted(turns, 'turn')} left. Using it again starts the count anew, and those are lost.`
    : undefined;
}
