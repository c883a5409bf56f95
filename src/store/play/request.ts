import { previewRoll } from '../../play/commands/apply';
import type { Address, FollowUp, GroupCommand, RollCommand } from '../../play/commands/command';
import type { Throw } from '../../play/commands/throws';
import type { RollEntry } from '../../play/log/entry';
import { MODIFIER, type Intent } from '../../play/plan';
import { withKarmaBonus } from '../../rules/checks/check';
import type { Result } from '../../rules/result';
import type { Store } from '../store';
import { modifierOf, readOpponent, typeOpponent } from './next-roll';
import { commandOf, sceneFor } from './scene';

/** A roll as it is asked for. The next roll's inputs are added at the moment that it is made. */
export type RollRequest = Address &
  ((Omit<RollCommand, 'targets' | 'intent'> & { targets?: string[]; intent: Intent | FollowUp }) | GroupCommand);

export function commandFor(store: Store, request: RollRequest): RollCommand | GroupCommand {
  const inputs = store.nextRoll.getState();
  const modifier = modifierOf(inputs);
  if (request.kind === 'groupCheck') return { modifier, ...request };
  const command = { modifier, karmaBonus: inputs.karmaBonus, ...request, targets: request.targets ?? [] };
  const roller = store.repository.characters.latest(request.actor);
  if (request.targets || request.cause !== undefined || !roller || store.screen.getState().view === 'encounter')
    return command;
  const opponent = readOpponent(inputs, roller, store.repository.characters.records);
  if (!opponent.ok || opponent.value.kind === 'seen') return command;
  return opponent.value.kind === 'character'
    ? { ...command, targets: [opponent.value.character.id] }
    : { ...command, against: opponent.value };
}

/** The checks that a request would roll now. */
export function previewRequest(store: Store, request: RollRequest): Result<Throw[]> {
  const command = commandOf(store, commandFor(store, request));
  return previewRoll(sceneFor(store, command), command, store.chance);
}

/** The modifier, a karma bonus and a typed total each serve one roll. Says whether any did. */
export function spendInputs(store: Store, command: RollCommand | GroupCommand, { roll }: RollEntry): boolean {
  const usedModifier = !!command.modifier && roll.own.terms.some(({ label }) => label === MODIFIER);
  const usedKarma = withKarmaBonus(roll, 0).own.terms.length < roll.own.terms.length;
  const usedTotal = command.kind === 'roll' && command.against?.kind === 'total' && roll.against.kind === 'total';
  if (usedModifier) store.nextRoll.setState({ modifierText: '0' });
  if (usedKarma) store.nextRoll.setState({ karmaBonus: 0 });
  if (usedTotal) typeOpponent(store, '');
  return usedModifier || usedKarma || usedTotal;
}
