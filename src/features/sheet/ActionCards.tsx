import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { obstacleToPaying, planRoll, type Setup } from '../../play/plan';
import { describeAction, describeCost, type Action } from '../../rules/character/action';
import { nameOf, type Character } from '../../rules/character/character';
import { withSign } from '../../rules/character/effects';
import { itemFor } from '../../rules/character/gear';
import { chanceToWin } from '../../rules/checks/odds';
import { formatPool } from '../../rules/dice/pool';
import { dotted } from '../../rules/text';
import { useSetup, useStore } from '../../store/context';
import { roll } from '../../store/play/rolling';
import { Menu, MenuItem } from '../../ui/Menu';
import { Name } from '../common/character/Name';
import type { CharacterProps } from '../common/character/props';
import { rollsOnClick } from '../common/dice/rolls-on-click';
import { keyed, SHORTCUTS } from '../common/shortcuts';

const ON_SHOW = SHORTCUTS.action.keys.length;

interface Props {
  character: Character;
  action: Action;
  setup: Setup;
}

function figuresOf({ character, action, setup }: Props): { pool: string; details: string; isAffordable: boolean } {
  const plan = planRoll({ kind: 'action', action }, character, setup);
  const { terms } = plan.check.own;
  const chance = chanceToWin(plan.check);
  const price = describeCost({ ...plan.cost, item: '' });
  const left = action.item && `uses 1, ${itemFor(character, action)?.count || 'none'} left`;
  return {
    pool:
      terms.length > 0 ? formatPool(terms) : action.then === 'effect' && action.amount ? withSign(action.amount) : '',
    details: dotted(price, left, chance && `${chance} to win`) || describeAction(setup.rules, action),
    isAffordable: !obstacleToPaying(character, plan.cost),
  };
}

function ActionCard({ at, ...props }: Props & { at: number }): ReactElement {
  const store = useStore();
  const { character, action, setup } = props;
  const { pool, details, isAffordable } = figuresOf(props);
  return (
    <button
      type="button"
      ref={keyed('action', at)}
      aria-label={[nameOf(action), pool, details].filter(Boolean).join(', ')}
      title={dotted(
        describeAction(setup.rules, action),
        describeCost(action),
        action.example && 'Our example, not the game’s',
      )}
      data-affordable={isAffordable}
      className="action-card"
      {...rollsOnClick(store, character.id, { kind: 'action', action })}
    >
      <kbd aria-hidden className="key-hint row-span-2">
        {SHORTCUTS.action.keys[at]}
      </kbd>
      <Name of={action} className="truncate font-semibold" />{' '}
      <span className="max-w-24 truncate font-bold text-tone">{pool}</span>{' '}
      <span className="caption col-span-2 truncate">{dotted(details, action.example && 'example')}</span>
    </button>
  );
}

function OtherActions({ character, setup }: Omit<Props, 'action'>): ReactElement[] {
  const store = useStore();
  return character.actions.slice(ON_SHOW).map((action) => {
    const { pool, details } = figuresOf({ character, action, setup });
    return (
      <MenuItem
        key={action.id}
        note={dotted(pool, details)}
        onClick={() => roll(store, character.id, { kind: 'action', action })}
      >
        <Name of={action} />
      </MenuItem>
    );
  });
}

/** The first saved actions as cards, and the rest one click away. */
export function ActionCards({ character }: CharacterProps): ReactElement {
  const setup = useSetup(character);
  const hidden = character.actions.length - ON_SHOW;
  return (
    <div role="group" aria-label="Saved actions" className="flex gap-2 @max-lg:flex-wrap">
      {character.actions.slice(0, ON_SHOW).map((action, at) => (
        <ActionCard key={action.id} character={character} action={action} setup={setup} at={at} />
      ))}
      {hidden > 0 && (
        <Menu label={`${hidden} more`} icon={ChevronDown} ref={keyed('moreActions')} title="More saved actions">
          <OtherActions character={character} setup={setup} />
        </Menu>
      )}
    </div>
  );
}
