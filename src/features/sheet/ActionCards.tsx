import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeAction, describeCost } from '../../rules/character/action';
import { nameOf } from '../../rules/character/character';
import { actionsOnCards } from '../../rules/character/pack';
import { dotted } from '../../rules/text';
import { useSetup, useStore } from '../../store/context';
import { Menu } from '../../ui/Menu';
import { Name } from '../common/character/Name';
import type { CharacterProps } from '../common/character/props';
import { rollsOnClick } from '../common/dice/rolls-on-click';
import { keyed, SHORTCUTS } from '../common/shortcuts';
import { figuresOf, type ActionProps } from './action-figures';
import { sheetParts } from './parts';

const ON_SHOW = SHORTCUTS.action.keys.length;

function ActionCard({ at, ...props }: ActionProps & { at: number }): ReactElement {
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
      <span className="flex flex-wrap justify-between gap-x-2">
        <Name of={action} className="wraps font-semibold" /> <span className="wraps font-bold text-tone">{pool}</span>
      </span>{' '}
      <span className="caption wraps">{dotted(details, action.example && 'example')}</span>
    </button>
  );
}

/** The first saved actions as cards, and the rest one click away. */
export function ActionCards({ character }: CharacterProps): ReactElement {
  const setup = useSetup(character);
  const { ActionItems } = sheetParts.use();
  const actions = actionsOnCards(character);
  const hidden = actions.length - ON_SHOW;
  return (
    <div role="group" aria-label="Saved actions" className="flex min-w-0 grow gap-2 @max-lg:w-full @max-lg:flex-wrap">
      {actions.slice(0, ON_SHOW).map((action, at) => (
        <ActionCard key={action.id} character={character} action={action} setup={setup} at={at} />
      ))}
      {hidden > 0 && (
        <Menu label={`${hidden} more`} icon={ChevronDown} ref={keyed('moreActions')} title="More saved actions">
          {ActionItems && <ActionItems character={character} setup={setup} actions={actions.slice(ON_SHOW)} />}
        </Menu>
      )}
    </div>
  );
}
