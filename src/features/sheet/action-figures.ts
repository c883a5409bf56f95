import { obstacleToPaying, planRoll, type Setup } from '../../play/plan';
import { describeAction, describeCost, type Action } from '../../rules/character/action';
import type { Character } from '../../rules/character/character';
import { withSign } from '../../rules/character/effects';
import { usesLeft } from '../../rules/character/pack';
import { chanceToWin } from '../../rules/checks/odds';
import { formatPool } from '../../rules/dice/pool';
import { dotted } from '../../rules/text';

export interface ActionProps {
  character: Character;
  action: Action;
  setup: Setup;
}

export function figuresOf({ character, action, setup }: ActionProps): {
  pool: string;
  details: string;
  isAffordable: boolean;
} {
  const plan = planRoll({ kind: 'action', action }, character, setup);
  const { terms } = plan.check.own;
  const chance = chanceToWin(plan.check);
  const price = describeCost({ ...plan.cost, item: '' });
  const left = action.item && `uses 1, ${usesLeft(character, action) || 'none'} left`;
  return {
    pool:
      terms.length > 0 ? formatPool(terms) : action.then === 'effect' && action.amount ? withSign(action.amount) : '',
    details: dotted(price, left, chance && `${chance} to win`) || describeAction(setup.rules, action),
    isAffordable: !obstacleToPaying(character, plan.cost),
  };
}
