import { ok, refuse, type Result } from '../../rules/result';
import type { RuleSet } from '../../rules/versions/rule-set';
import type { Applied, Chance, Command, GroupCommand, RollCommand } from './command';
import { amend } from './amend';
import { deliver, stabilizeAlly } from './deliver';
import { give } from './give';
import { throwDice, throwsOf, type Throw } from './roll';
import { keepSheet } from './sheet';
import { leaveFight, takeTurn } from './turn';
import { Draft, Refusal } from './draft';
import type { Scene } from '../scene';

function carryOut(draft: Draft, command: Command): void {
  switch (command.kind) {
    case 'roll':
    case 'groupCheck':
      return throwDice(draft, command);
    case 'answer':
    case 'adjust':
    case 'winTie':
      return amend(draft, command);
    case 'deliver':
      deliver(draft, command);
      return command.endsTurn ? takeTurn(draft, 'nextTurn') : undefined;
    case 'stabilize':
      return stabilizeAlly(draft, command);
    case 'give':
      return give(draft, command);
    case 'start':
    case 'nextTurn':
      return takeTurn(draft, command.kind);
    case 'remove':
      return leaveFight(draft, command.targets);
    default:
      return keepSheet(draft, command);
  }
}

function attempt<T>(work: () => T): Result<T> {
  try {
    return ok(work());
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.message);
    throw error;
  }
}

/** Gives the characters and the log entries that a command leads to, or the reason why it cannot be done. */
export const applyCommand = (scene: Scene, command: Command, rules: RuleSet, chance: Chance): Result<Applied> =>
  attempt(() => {
    const draft = new Draft(scene, rules, chance);
    carryOut(draft, command);
    return draft.applied;
  });

/** The checks that a command would roll, so that real dice can be asked for first. */
export const previewRoll = (
  scene: Scene,
  command: RollCommand | GroupCommand,
  rules: RuleSet,
  chance: Chance,
): Result<Throw[]> => attempt(() => throwsOf(new Draft(scene, rules, chance), command));
