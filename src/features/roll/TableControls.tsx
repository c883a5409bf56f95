import { ChevronDown, Plus, X } from 'lucide-react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { nameOf, type Character } from '../../rules/character';
import { EXAMPLES } from '../../rules/examples';
import { canOppose } from '../../rules/opponent';
import { conditionOf, describeCondition } from '../../rules/vitals';
import { useCharacters } from '../../store/characters';
import { stopWaiting } from '../../store/rolling';
import { addExample } from '../../store/roster';
import { openDialog } from '../../store/screen';
import { changeSettings, useSettings } from '../../store/settings';
import { pickOpponent, readModifier, readOpponent, typeOpponent, useTableInputs } from '../../store/table';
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

function OpponentState({ character, other }: { character: Character; other: Character }): ReactNode {
  const { health, armor, characteristics } = other;
  const condition = conditionOf(other);
  const lead = character.characteristics.speed - characteristics.speed;
  const order = lead === 0 ? 'equal Speed' : `${lead > 0 ? 'you act' : `${nameOf(other, 20)} acts`} first`;
  return [
    health.max > 0 && `Health ${health.current}/${health.max}`,
    armor?.points.max && `Armor ${armor.points.current}/${armor.points.max}`,
    condition.kind === 'standing' ? order : describeCondition(condition),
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

export function TableControls({ character }: CharacterProps): ReactElement {
  const id = useId();
  const inputs = useTableInputs();
  const realDice = useSettings((state) => state.realDice);
  const opponent = readOpponent(
    inputs,
    character,
    useCharacters((state) => state.characters),
  );
  const modifier = readModifier(inputs.modifierText);

  return (
    <div className="grid shrink-0 grid-cols-[minmax(0,1fr)_4rem] items-end gap-x-2 max-sm:order-first max-sm:px-3 max-sm:pt-3">
      <label htmlFor={`${id}-opponent`} className="caption">
        Opponent
      </label>
      <label htmlFor={`${id}-modifier`} className="caption">
        Modifier
      </label>
      <div className="relative mt-0.5">
        <input
          {...SET_AND_LEAVE}
          id={`${id}-opponent`}
          className="input pr-9"
          placeholder="1d6+4, 14 or a name"
          data-key="o"
          aria-invalid={!opponent.ok}
          aria-describedby={`${id}-note`}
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
        className={`input text-center ${modifier.ok && modifier.value !== 0 ? 'border-accent font-bold text-accent' : ''}`}
        data-key="m"
        aria-invalid={!modifier.ok}
        aria-describedby={modifier.ok ? undefined : `${id}-note`}
        value={inputs.modifierText}
        onChange={({ target }) => useTableInputs.setState({ modifierText: target.value })}
      />
      <div className="col-span-full mt-1 flex items-center justify-between gap-2">
        <p id={`${id}-note`} aria-live="polite" className="caption min-w-0 wrap-anywhere">
          {!modifier.ok && <span className="block text-bad">{modifier.message}</span>}
          {!opponent.ok && <span className="text-bad">{opponent.message}</span>}
          {opponent.ok && opponent.value.kind === 'character' && (
            <OpponentState character={character} other={opponent.value.character} />
          )}
        </p>
        <Toggle
          className="shrink-0"
          title="Roll your own dice on the table, and type their faces"
          checked={realDice}
          onValue={(on) => {
            changeSettings({ realDice: on });
            stopWaiting();
          }}
        >
          Real dice
        </Toggle>
      </div>
    </div>
  );
}
