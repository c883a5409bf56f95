import * as v from 'valibot';
import { applyCommand } from '../../../play/commands/apply';
import { rollAskedOf } from '../../../play/commands/kinds/group-check';
import { withDice, type PlannedCheck } from '../../../play/commands/shared/checks';
import { digestOf } from '../../../save/records/digest';
import { isObject } from '../../../play/is-object';
import { MOST_PURPOSE_LETTERS } from '../../../play/log/entry';
import type { RollableCheck } from '../../../play/plan';
import { nameOf } from '../../../rules/character/character';
import { totalOf } from '../../../rules/checks/check';
import { counterpart } from '../../../rules/checks/codes';
import { diceOf } from '../../../rules/dice/pool';
import { shorten } from '../../../rules/text';
import type { SeatThrow } from '../../../table/channel/messages';
import type { Asked, Sight } from '../../../table/view/view';
import { neededDice, type NeededDice } from '../../play/needed-dice';
import { withInputs } from '../../play/roll-inputs';
import { supplyDice } from '../../play/rolling';
import { commandOf, sceneFor } from '../../play/scene';
import type { WaitingRoll } from '../../state/rolling';
import type { Store } from '../../store';

// When the GM's roll needs a seated player's dice, as a defense or a group check does, their seat is asked for them.

/** What one seat is asked to roll. */
interface RequestToSeat {
  id: string;
  dice: NeededDice;
  waiting: WaitingRoll;
  /** The total, once the player has answered. */
  rolled: number | undefined;
}

/** The request that a hero's seat has: the first that they have yet to answer, or else one that waits for others. */
function requestTo(store: Store, heroId: string): RequestToSeat | undefined {
  const { waiting, asked = [] } = store.rolling.getState();
  const requests = [...(waiting ? [waiting] : []), ...asked].flatMap((each) => partIn(store, each, heroId) ?? []);
  return requests.find(({ rolled }) => rolled === undefined) ?? requests[0];
}

function partIn(store: Store, waiting: WaitingRoll, heroId: string): RequestToSeat | undefined {
  if (!waiting.seated.includes(heroId)) return undefined;
  const { [heroId]: answer, ...thrown } = waiting.command.thrown ?? {};
  const needed = neededDice(store, { ...waiting, command: { ...waiting.command, thrown } });
  const dice = needed.ok ? needed.value.find(({ party }) => party.id === heroId) : undefined;
  if (!dice) return undefined;
  const rolled = Array.isArray(answer) ? totalOf({ ...dice.pool, faces: answer }) : answer;
  // If the pool changes, so does the id, and an answer with the old dice is ignored.
  return { id: digestOf(`${waiting.id} ${diceOf(dice.pool.terms).sides}`), dice, waiting, rolled };
}

/** The check with which someone resists a roll. */
function resistingCheck({ plan: { check } }: PlannedCheck): RollableCheck {
  if (check.code) return { kind: 'code', code: counterpart(check.code) };
  return { kind: 'contest', characteristics: check.characteristics ?? [], defending: check.test === 'attack' };
}

/** What a hero's seat is told of the roll that waits for it. */
export function askedOf(store: Store, heroId: string, sight: Sight): Asked | undefined {
  const request = requestTo(store, heroId);
  if (!request) return undefined;
  const { id, dice, waiting, rolled } = request;
  const { roller, plan } = dice.check;
  if (roller.id === heroId) {
    const command = withInputs(store, waiting.command);
    if (command.kind !== 'groupCheck') return undefined;
    const { intent, purpose, modifier } = command;
    const own = rollAskedOf(roller, command);
    const text = purpose ? `The GM asks: ${shorten(purpose, MOST_PURPOSE_LETTERS)}` : 'The GM asks you to roll.';
    return {
      id,
      text,
      intent,
      isDefense: false,
      rolled,
      ...(own.kind === 'skill' && { skill: own.skill.id }),
      ...(!!modifier && { modifier }),
    };
  }
  const name = nameOf(sight.of(roller.id) ?? { name: 'Someone' }, 80);
  const isDefense = plan.check.test === 'attack';
  const isAttack = plan.check.code === 'physicalAttack' || plan.check.code === 'magicalAttack';
  return {
    id,
    text: `${name} ${isAttack ? 'attacks' : 'rolls against'} you.`,
    intent: resistingCheck(dice.check),
    isDefense,
    rolled,
  };
}

/** Takes a player's dice for the waiting roll, which is made once nobody else is awaited. */
export function takeThrow(store: Store, heroId: string, { asked, faces, modifier, karmaBonus }: SeatThrow): void {
  const request = requestTo(store, heroId);
  if (request?.id !== asked || request.rolled !== undefined) return;
  const dice = { thrown: { [heroId]: faces }, added: { [heroId]: { modifier, karmaBonus } } };
  // The answer is tried out first, so that impossible faces leave the request open and do not cancel the GM's roll.
  const command = commandOf(store, withInputs(store, withDice(request.waiting.command, dice)));
  const trial = { random: () => 0, stamp: () => ({ id: '', at: 0 }) };
  if (applyCommand(sceneFor(store, command), command, trial).ok) supplyDice(store, request.waiting, dice);
}

const WAITING_KEY = 'waiting';

// Like any command, a stored one is checked when it is rolled.
const storedRoll = v.object({
  id: v.string(),
  command: v.custom<WaitingRoll['command']>(isObject),
  seated: v.array(v.string()),
});
const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ waiting: v.optional(storedRoll), asked: v.array(storedRoll) }),
);

export function storeRequests({ rolling, tabStorage }: Store): void {
  const { waiting: inPanel, asked = [] } = rolling.getState();
  const waiting = inPanel?.seated.length ? inPanel : undefined;
  tabStorage.write(WAITING_KEY, waiting || asked.length > 0 ? JSON.stringify({ waiting, asked }) : null);
}

/** After a reload, the players who were asked to roll still are. */
export function restoreRequests({ rolling, tabStorage }: Store): void {
  const read = v.safeParse(stored, tabStorage.read(WAITING_KEY));
  if (!read.success) return;
  const { waiting, asked } = read.output;
  // JSON drops a blank field, and this one says that the request is outside any encounter.
  rolling.setState({
    waiting,
    asked: asked.map((each) => ({ ...each, command: { encounter: undefined, ...each.command } })),
  });
}
