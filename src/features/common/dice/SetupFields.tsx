import type { ComponentProps, ReactElement } from 'react';
import { useNextRoll, useSettings, useStore } from '../../../store/context';
import { readModifier } from '../../../store/play/next-roll';
import { stopWaiting } from '../../../store/play/panel';
import { changeSettings } from '../../../store/screen/settings';
import { Toggle } from '../../../ui/Toggle';
import { keyPressed, SELECTS_ALL } from '../../../ui/typing';
import { keyed } from '../shortcuts';

let isEscaping = false;

/** Enter and Escape leave the field, so that the number keys roll again. `onDone` follows any way of leaving but Escape. */
export const setAndLeave = (onDone?: () => unknown): ComponentProps<'input'> => ({
  ...SELECTS_ALL,
  type: 'text',
  autoComplete: 'off',
  spellCheck: false,
  onKeyDown(event) {
    isEscaping = keyPressed(event) === 'Escape';
    if (isEscaping || keyPressed(event) === 'Enter') event.currentTarget.blur();
    isEscaping = false;
  },
  // Turning to another window is not leaving the field.
  onBlur: ({ target }) => isEscaping || document.activeElement === target || onDone?.(),
});

export function useModifierProblem(): string | undefined {
  return useNextRoll(({ modifierText }) => {
    const modifier = readModifier(modifierText);
    return modifier.ok ? undefined : modifier.message;
  });
}

export function ModifierInput({
  id,
  problemId,
  className = '',
}: {
  id: string;
  problemId: string;
  className?: string;
}): ReactElement {
  const { nextRoll } = useStore();
  const text = useNextRoll((state) => state.modifierText);
  const modifier = readModifier(text);
  return (
    <input
      {...setAndLeave()}
      id={id}
      ref={keyed('modifier')}
      className={`input h-8.5 px-1 text-center contain-strict ${modifier.ok && modifier.value !== 0 ? 'border-accent font-bold text-accent' : ''} ${className}`}
      aria-invalid={!modifier.ok}
      aria-describedby={modifier.ok ? undefined : problemId}
      value={text}
      onChange={({ target }) => nextRoll.setState({ modifierText: target.value })}
    />
  );
}

export function RealDiceSwitch({ className }: { className: string }): ReactElement {
  const store = useStore();
  return (
    <Toggle
      className={`text-xs text-muted ${className}`}
      title="Roll your own dice on the table, and type their faces"
      checked={useSettings((state) => state.realDice)}
      onValue={(realDice) => {
        changeSettings(store, { realDice });
        stopWaiting(store);
      }}
    >
      Real dice
    </Toggle>
  );
}
