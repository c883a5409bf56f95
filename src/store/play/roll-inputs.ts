import { cautionFor, type Caution } from '../../play/caution';
import { previewRoll } from '../../play/commands/apply';
import type { NewCommand, RollKindName } from '../../play/commands/command';
import type { PlannedCheck } from '../../play/commands/shared/checks';
import type { RollEntry } from '../../play/log/entry';
import { MODIFIER } from '../../play/plan';
import { ownerOf } from '../../rules/character/minion';
import { withKarmaBonus } from '../../rules/checks/check';
import type { Opponent } from '../../rules/checks/opponent';
import type { Result } from '../../rules/result';
import { isGmView } from '../screen/screen';
import type { Store } from '../store';
import { isAskedFor } from './asked-for';
import { companyNow, modifierOf, opponentNow, typeOpponent } from './next-roll';
import { whyOutOfOrder, type OrderParts } from './order-of-play';
import { commandOf, sceneFor, type SceneParts } from './scene';

// The Opponent, Modifier and karma bonus can still be changed while a roll waits, so they are added only when it is made.

type InputParts = SceneParts & Pick<Store, 'nextRoll' | 'table'>;

/** The parts of the store that it takes to see what a roll would be. */
export type PreviewParts = InputParts & Pick<Store, 'world' | 'chance'>;

/** Whether this tab's Modifier and karma bonus apply to the roll. On a hero's view they do not apply to a foe's damage. */
export function isUsersRoll({ screen }: Pick<Store, 'screen'>, { actor }: NewCommand<'roll'>): boolean {
  const { view, characterId } = screen.getState();
  return isGmView(view) || ownerOf(actor) === characterId;
}

function answersTheGm({ table }: Pick<Store, 'table'>, command: NewCommand<'roll'>): boolean {
  const { heroId, status, view } = table.getState().seat ?? {};
  return status === 'connected' && command.actor === heroId && !!view?.asked && isAskedFor(command, view.asked);
}

/**
 * The Opponent field, where it counts: for a roll on a character's own view that has no targets and no cause. A roll that
 * the GM has asked for is against whatever the GM chose.
 */
export function opponentFor(store: InputParts, command: NewCommand<'roll'>): Opponent | undefined {
  const { actor, targets, cause } = command;
  if (targets || cause !== undefined || isGmView(store.screen.getState().view)) return undefined;
  return answersTheGm(store, command) ? undefined : opponentNow(store, actor);
}

const isAtStandIns = ({ table }: Pick<Store, 'table'>, { targets }: NewCommand<'roll'>): boolean =>
  !!targets?.some((id) => table.getState().seat?.standIns?.has(id));

/** A command with this tab's inputs in the fields that it leaves open. */
export function withInputs(store: InputParts, command: NewCommand<RollKindName>): NewCommand<RollKindName> {
  const inputs = store.nextRoll.getState();
  const modifier = modifierOf(inputs);
  if (command.kind !== 'roll') return { modifier, ...command };
  // A reroll repeats its test as it was, so the inputs are kept for the next roll.
  const takesInputs = isUsersRoll(store, command) && command.intent.kind !== 'reroll';
  const filled = { ...(takesInputs && { modifier, karmaBonus: inputs.karmaBonus }), ...command };
  const opponent = opponentFor(store, command);
  // Someone who is only seen at a live table becomes the target when the roll is sent to the GM.
  if (!opponent || opponent.kind === 'seen') return filled;
  return opponent.kind === 'character'
    ? { ...filled, targets: [opponent.character.id] }
    : { ...filled, against: opponent };
}

/** The warning, if any, that the player should see before a roll is made. */
export function cautionAgainst(store: InputParts & OrderParts, asked: NewCommand<RollKindName>): Caution | undefined {
  const command = withInputs(store, asked);
  if (command.kind !== 'roll') return undefined;
  const [order, waste] = [whyOutOfOrder(store, command), wasteOf(store, command)];
  return order ? { ...waste, text: waste ? `${order} ${waste.text}` : order, isOutOfOrder: true } : waste;
}

function wasteOf(store: InputParts, command: NewCommand<'roll'>): Caution | undefined {
  const [scene, opponent] = [sceneFor(store, command), opponentFor(store, command)];
  if (opponent?.kind !== 'seen' && !isAtStandIns(store, command)) return cautionFor(scene, command);
  const targets = opponent?.kind === 'seen' ? [opponent.id] : command.targets;
  return cautionFor({ ...scene, characters: companyNow(store, command.actor) }, { ...command, targets });
}

/** The checks that a command would roll now, with this tab's inputs. */
export function previewChecks(store: PreviewParts, asked: NewCommand<RollKindName>): Result<PlannedCheck[]> {
  // A seat lacks the sheets of the others at the table, and previews only its own side.
  const known = asked.kind === 'roll' && isAtStandIns(store, asked) ? { ...asked, targets: [] } : asked;
  const command = commandOf(store, withInputs(store, known));
  return previewRoll(sceneFor(store, command), command, store.chance);
}

/** Clears the modifier, karma bonus or typed total that a roll used, since each serves once. Says whether it used any. */
export function spendInputs(store: Store, command: NewCommand<RollKindName>, { roll }: RollEntry): boolean {
  const usedModifier = !!command.modifier && roll.own.terms.some(({ label }) => label === MODIFIER);
  const usedKarma = withKarmaBonus(roll, 0).own.terms.length < roll.own.terms.length;
  const usedTotal = command.kind === 'roll' && command.against?.kind === 'total' && roll.against.kind === 'total';
  if (usedModifier) store.nextRoll.setState({ modifierText: '0' });
  if (usedKarma) store.nextRoll.setState({ karmaBonus: 0 });
  if (usedTotal) typeOpponent(store, '');
  return usedModifier || usedKarma || usedTotal;
}
