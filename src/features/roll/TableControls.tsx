import { ChevronDown, Plus, X } from 'lucide-react';
import { memo, useId, type ComponentProps, type ReactElement } from 'react';
import type { Character } from '../../rules/character';
import { EXAMPLES } from '../../rules/examples';
import { canOppose } from '../../rules/opponent';
import { conditionOf } from '../../rules/vitals';
import { useCharacters } from '../../store/characters';
import { stopWaiting } from '../../store/rolling';
import { addExample } from '../../store/roster';
import { openDialog } from '../../store/screen';
import { changeSettings, useSettings } from '../../store/settings';
import { pickOpponent, readModifier, readOpponent, typeOpponent, useTableInputs, useTyped } from '../../store/table';
import { Menu, MenuHeading, MenuItem } from '../../ui/Menu';
import { Toggle } from '../../ui/Toggle';
import { CharacterItems } from '../common/CharacterItems';
import type { CharacterProps } from '../common/props';

function OpponentItems({ character }: CharacterProps): ReactElement {
  const foes = EXAMPLES[character.rules]().filter(({ role }) => role === 'foe');
  return (
    <>
      <MenuItem icon={X} onClick={() => typeOpponent('')}>
        No opponent
      </MenuItem>
      <MenuItem icon={Plus} onClick={() => openDialog('newFoe')}>
        New foe
      </MenuItem>
      <CharacterItems filter={(other) => canOppose(character, other)} onPick={pickOpponent} />
      <MenuHeading>Add an example foe</MenuHeading>
      {foes.map((foe) => (
        <MenuItem key={foe.name} icon={Plus} onClick={() => pickOpponent(addExample(foe))}>
          {foe.name}
        </MenuItem>
      ))}
    </>
  );
}

function stateOf(other: Character): string {
  const { health, armor } = other;
  if (conditionOf(other).kind !== 'standing') return other.fate === 'dead' ? 'Dead' : 'Down at 0 Health';
  return [
    health.max > 0 && `Health ${health.current}/${health.max}`,
    armor?.points.max && `Armor ${armor.points.current}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Enter and Escape leave the field, so that the number keys roll again. */
const SET_AND_LEAVE: ComponentProps<'input'> = {
  type: 'text',
  autoComplete: 'off',
  spellCheck: false,
  onFocus: ({ target }) => target.select(),
  onKeyDown: ({ key, currentTarget }) => (key === 'Enter' || key === 'Escape') && currentTarget.blur(),
};

export const TableControls = memo(function TableControls({ character }: CharacterProps): ReactElement {
  const id = useId();
  const inputs = useTyped();
  const realDice = useSettings((state) => state.realDice);
  const opponent = readOpponent(
    inputs,
    character,
    useCharacters((state) => state.characters),
  );
  const modifier = readModifier(inputs.modifierText);

  const problem = (!opponent.ok && opponent.message) || (!modifier.ok && modifier.message);
  const other = opponent.ok && opponent.value.kind === 'character' ? opponent.value.character : undefined;

  return (
    <div className="grid shrink-0 grid-cols-[minmax(0,1fr)_3.5rem_auto] gap-x-2 gap-y-0.5 max-sm:order-first max-sm:px-3 max-sm:pt-3">
      <div className="caption flex gap-2">
        <label htmlFor={`${id}-opponent`}>Opponent</label>
        {other && (
          <span id={`${id}-state`} title={stateOf(other)} className="ml-auto truncate text-ink">
            {stateOf(other)}
          </span>
        )}
      </div>
      <label htmlFor={`${id}-modifier`} className="caption text-center">
        Modifier
      </label>
      <div className="relative row-2">
        <input
          {...SET_AND_LEAVE}
          id={`${id}-opponent`}
          className="input pr-8"
          placeholder="1d6+4, 14 or a name"
          data-key="o"
          aria-invalid={!opponent.ok}
          aria-describedby={`${id}-${other ? 'state' : 'problem'}`}
          value={inputs.opponentText}
          onChange={({ target }) => typeOpponent(target.value)}
        />
        <Menu
          label="Foes and heroes"
          icon={ChevronDown}
          iconOnly
          look="quiet"
          data-key="f"
          className="absolute! inset-y-px right-px min-h-0"
        >
          <OpponentItems character={character} />
        </Menu>
      </div>
      <input
        {...SET_AND_LEAVE}
        id={`${id}-modifier`}
        className={`input row-2 px-1 text-center ${modifier.ok && modifier.value !== 0 ? 'border-accent font-bold text-accent' : ''}`}
        data-key="m"
        aria-invalid={!modifier.ok}
        aria-describedby={modifier.ok ? undefined : `${id}-problem`}
        value={inputs.modifierText}
        onChange={({ target }) => useTableInputs.setState({ modifierText: target.value })}
      />
      <Toggle
        className="col-3 row-[1/3] flex-col-reverse justify-end gap-2.5 text-xs text-muted"
        title="Roll your own dice on the table, and type their faces"
        checked={realDice}
        onValue={(on) => {
          changeSettings({ realDice: on });
          stopWaiting();
        }}
      >
        Real dice
      </Toggle>
      <p id={`${id}-problem`} aria-live="polite" className="col-span-full text-xs wrap-anywhere text-bad">
        {problem}
      </p>
    </div>
  );
});
