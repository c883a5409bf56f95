import { causeIdOf, targetsOf, type NewCommand } from '../../../play/commands/command';
import { kindOf } from '../../../play/commands/kind-table';
import type { PlannedCheck } from '../../../play/commands/shared/checks';
import { participantOf, type RollEntry } from '../../../play/log/entry';
import { rollIn } from '../../../play/log/log';
import { harmOrHelpOf } from '../../../play/log/recipients';
import { priceOf } from '../../../play/plan';
import { isFree } from '../../../rules/character/action';
import { ownerOf } from '../../../rules/character/minion';
import { isOpposed } from '../../../rules/checks/check';
import { NO_OPPONENT } from '../../../rules/checks/opponent';
import { rollDice } from '../../../rules/dice/dice';
import { diceOf } from '../../../rules/dice/pool';
import { ok, refuse, type Result } from '../../../rules/result';
import { ME, type TableView } from '../../../table/view/view';
import { opponentFor, previewChecks, type PreviewParts } from '../../play/roll-inputs';
import type { Store } from '../../store';
import { aliasOf, isStandIn } from './stand-ins';

// Which of a seated hero's commands are for the GM's browser to carry out, and in what form they go there.

const causeOf = ({ repository }: Pick<Store, 'repository'>, command: object): RollEntry | undefined =>
  rollIn(repository.logCache.log, causeIdOf(command));

const CUT_OFF =
  'You are cut off from the table, so that has not been done. Tell the GM, or try again once you are back.';
const ROLLED_AWAY = 'That was rolled away from the table. Tell the GM the number.';

/**
 * A command as the GM is to get it, or the reason why it cannot be sent. It gives nothing for a command that this browser
 * applies itself. There is no `view` while the seat is cut off.
 */
export function commandForGm(
  store: Pick<Store, 'repository'>,
  heroId: string,
  command: NewCommand,
  view: TableView | undefined,
): Result<NewCommand> | undefined {
  const isFighting =
    ownerOf(command.actor ?? '') === heroId && !!view?.fight && view.people.some(({ id }) => id === ME);
  const { duringFight, isAlwaysSent } = kindOf(command).seat;
  if (isAlwaysSent && command.actor === heroId) return view ? ok(withAliases(command, heroId)) : refuse(CUT_OFF);
  if (isFighting && duringFight)
    return duringFight === 'sent' ? ok(withAliases(command, heroId)) : refuse(duringFight.refused);
  const cause = causeOf(store, command);
  // A command that takes no targets concerns those of the roll that it changes.
  const concerned = 'targets' in command ? targetsOf(command) : (cause?.targets.map(({ id }) => id) ?? []);
  const followsTableRoll = cause?.relayed && cause.who.includes(heroId);
  if (!concerned.some(isStandIn) && !followsTableRoll) return undefined;
  if (targetsOf(command).some((id) => ownerOf(id) !== heroId && !isStandIn(id))) return undefined;
  if (cause && !cause.relayed) return refuse(ROLLED_AWAY);
  // Only the GM's browser can follow up a roll made at the table, so that waits until the connection is back.
  if (!view && !cause) return refuse(CUT_OFF);
  return ok(withAliases(command, heroId));
}

/** A seat acts as its hero, unless the command names one of their minions. */
const actorAliasOf = ({ actor = '' }: NewCommand, heroId: string): string =>
  ownerOf(actor) === heroId ? aliasOf(actor, heroId) : ME;

/** A command in the ids by which the GM's end knows the hero and the targets. */
const withAliases = <C extends NewCommand>(command: C, heroId: string): C => ({
  ...command,
  actor: actorAliasOf(command, heroId),
  ...('targets' in command && { targets: targetsOf(command).map((id) => aliasOf(id, heroId)) }),
});

/** The GM's browser reads an action or a skill from its own copy of the sheet. */
function withOnlyIds(intent: NewCommand<'roll'>['intent']): NewCommand<'roll'>['intent'] {
  if (intent.kind === 'skill') return { kind: 'skill', skill: { id: intent.skill.id } };
  return intent.kind === 'action' ? { kind: 'action', action: { id: intent.action.id } } : intent;
}

/** A seated hero's roll, with its dice thrown in this browser. */
export interface RollForGm {
  /** The roll as far as this browser can know it, which the panel shows until the GM's own entry comes. */
  foreseen: Omit<RollEntry, 'id' | 'at'>;
  sent: NewCommand<'roll'>;
}

/**
 * Throws the dice of a roll that already has this tab's inputs. It gives nothing for a roll that this browser makes
 * itself: one against a foe that is saved here, or one that follows from a roll made here.
 */
export function rollForGm(
  store: PreviewParts,
  heroId: string,
  command: NewCommand<'roll'>,
): Result<RollForGm> | undefined {
  const cause = causeOf(store, command);
  const aimedAt = targetsOf(command);
  const isAtTheTable = aimedAt.every((id) => ownerOf(id) === heroId || isStandIn(id));
  if (ownerOf(command.actor) !== heroId || !isAtTheTable || (cause && !cause.relayed)) return undefined;
  const checks = previewChecks(store, command);
  if (!checks.ok) return checks;
  const [{ plan, roller }] = checks.value as [PlannedCheck];
  const pool = plan.check.own;
  const real = command.thrown?.[command.actor];
  const faces = Array.isArray(real) ? real : rollDice(diceOf(pool.terms), store.chance.random);
  const opponent = opponentFor(store, command);
  const seen = opponent?.kind === 'seen' ? store.table.getState().seat?.standIns?.get(opponent.id) : undefined;
  // Help that needs no check is not meant for the foe who is still set as the opponent.
  const isHelp = !isOpposed(plan.check) && !!plan.payload && harmOrHelpOf(plan.payload) === 'help';
  const targets = (seen && !(isHelp && seen.role !== roller.role) ? [seen.id] : aimedAt).map((id) =>
    aliasOf(id, heroId),
  );
  const intent = withOnlyIds(command.intent);
  const foreseen = {
    kind: 'roll' as const,
    who: [heroId],
    actor: participantOf(roller),
    targets: [],
    roll: {
      ...plan.check,
      own: { ...pool, faces },
      against: plan.check.against.kind === 'total' ? plan.check.against : NO_OPPONENT,
    },
    ...(!isFree(priceOf(plan)) && { paid: priceOf(plan) }),
  };
  const actor = actorAliasOf(command, heroId);
  return ok({ foreseen, sent: { ...command, actor, targets, intent, thrown: { [actor]: faces } } });
}
