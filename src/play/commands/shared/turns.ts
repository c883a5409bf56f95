import { countDown, isTimed } from '../../../rules/character/effects';
import { bleedOneTurn } from '../../../rules/character/vitals';
import { rollTotal } from '../../../rules/dice/dice';
import type { Encounter, TurnStart } from '../../encounter/encounter';
import { withPerceptions } from '../../encounter/minions';
import {
  actingIn,
  actingInOrder,
  actingInSight,
  fightersOf,
  hasTurn,
  hiddenInTurn,
  nextUp,
  openTurnsOf,
  perceptionDice,
  withNextUp,
  withSettled,
  withTurnInSight,
  type Fighter,
} from '../../encounter/turns';
import type { Draft } from './draft';
import type { DeedWords } from './kind';
import { insist } from './refusal';

export type TurnDeed = 'turnPasses' | 'round';

/** The words for the deeds that `passTheTurn` logs. */
export const TURN_WORDS: Record<TurnDeed, DeedWords> = {
  turnPasses: () => ['', 'a turn passes'],
  round: ({ amount }) => ['', `Round ${amount}`],
};

/** The fighters with their sheets as the command has left them so far. */
export const fightersNow = (draft: Draft, encounter: Encounter): Fighter[] =>
  fightersOf(encounter, draft.scene.characters).flatMap((fighter) => {
    if (!draft.hasChanged(fighter.id)) return fighter;
    const sheet = draft.find(fighter.id);
    return sheet ? { ...fighter, sheet } : [];
  });

export const encounterOf = (draft: Draft): Encounter => insist(draft.encounter, 'There is no encounter here.');

/** Ends a turn of the character's own: bleeding and timed conditions count down, unless they began in it. */
export function endTurnOf(draft: Draft, id: string, opening?: TurnStart): void {
  draft.change(id, (each) => {
    const bled = !opening || opening.wasBleeding ? bleedOneTurn(each) : each;
    return bled.effects.some(isTimed)
      ? countDown(bled, (effect) => !opening || opening.effects.includes(effect.id))
      : bled;
  });
}

/** Whether a fight is under way in which they have the turn neither on the GM's screen nor on the players'. */
export function isAnothersTurn(draft: Draft, id: string): boolean {
  const { encounter, characters } = draft.scene;
  if (!encounter?.round) return false;
  const fighters = fightersOf(encounter, characters);
  return actingIn(encounter, fighters)?.id !== id && actingInSight(encounter, fighters)?.id !== id;
}

export function insistSomeoneCanAct(fighters: Fighter[]): void {
  insist(
    fighters.some(hasTurn),
    fighters.length > 0 ? 'Nobody is left to take a turn.' : 'Add someone to the encounter first.',
  );
}

/** Begins the next round, and gives the turn to whoever is first in it. */
export function beginRound(draft: Draft, before: Encounter): void {
  const encounter = withNewOrder(draft, { ...before, round: before.round + 1, acted: [] });
  draft.encounter = withNextUp(encounter, fightersNow(draft, encounter));
}

/** Where the order goes by Perception, everyone rolls it anew. */
function withNewOrder(draft: Draft, encounter: Encounter): Encounter {
  if (draft.rules.turnOrder === 'speed') return encounter;
  // The hidden roll last, so that they change nothing for the others.
  const fighters = fightersNow(draft, encounter).sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const totals = new Map(
    fighters.map(({ id, sheet }) => [id, rollTotal(perceptionDice(draft.rules, sheet), draft.chance.random)]),
  );
  return withPerceptions({ ...encounter, order: [] }, totals);
}

/** Gives the turn to whoever has yet to act, in a new round if nobody has. */
export function moveOn(draft: Draft, encounter: Encounter): void {
  const fighters = fightersNow(draft, encounter);
  draft.encounter = withNextUp(encounter, fighters);
  if (nextUp(encounter, fighters) || !fighters.some(hasTurn)) return;
  beginRound(draft, draft.encounter);
  draft.tell({ type: 'round', amount: encounter.round + 1 }, {});
}

/** If the one acting has been hidden, their turn stays open and the next in sight acts, in a new round if need be. */
export function bringTurnIntoSight(draft: Draft): void {
  const encounter = encounterOf(draft);
  const present = fightersNow(draft, encounter);
  if (hiddenInTurn(encounter, present)) moveOn(draft, withTurnInSight(encounter, present));
}

/**
 * Ends the turn of whoever is acting on the GM's screen. With the id of the one whom the players see acting, it ends
 * theirs, and a hidden turn stays open.
 */
export function passTheTurn(draft: Draft, whose?: string): void {
  insist(encounterOf(draft).round > 0, 'Start the fight first.');
  bringTurnIntoSight(draft);
  const encounter = encounterOf(draft);
  const present = fightersNow(draft, encounter);
  insistSomeoneCanAct(present);
  const inSight = actingInSight(encounter, present);
  const ending = inSight && inSight.id === whose ? inSight : actingIn(encounter, present);
  if (!ending) return moveOn(draft, encounter);

  const open = openTurnsOf(encounter).find(({ id }) => id === ending.id);
  endTurnOf(draft, ending.id, open?.opening ?? (ending.id === encounter.acting ? encounter.opening : undefined));
  if (draft.consequences().length > 0) draft.tell({ type: 'turnPasses' }, { actor: ending.sheet });
  if (!open) return moveOn(draft, { ...encounter, acted: [...encounter.acted, ending.id] });
  draft.encounter = withSettled(encounter, [ending.id], open.round);
  if (!actingInOrder(encounter, present)) moveOn(draft, draft.encounter);
}
