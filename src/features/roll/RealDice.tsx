import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Character } from '../../rules/character';
import { formatDice } from '../../rules/dice';
import { planRoll, type Intent } from '../../rules/plan';
import { diceOf } from '../../rules/pool';
import { enterFaces, stopWaiting } from '../../store/rolling';
import { useTable } from '../../store/table';
import { Button } from '../../ui/Button';
import { useEntry } from '../../ui/entry';
import { Labelled } from '../../ui/Labelled';

export function RealDice({ character, intent }: { character: Character; intent: Intent }): ReactElement {
  const { own } = planRoll(intent, character, useTable(character)).check;
  const { sides, bonus } = diceOf(own.terms);
  const { input, error } = useEntry('', enterFaces, false);
  const field = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    field.current?.focus();
    return () => {
      // React puts the focus back where it was during its commit, so this has to come after it.
      queueMicrotask(() => document.activeElement === document.body && opener instanceof HTMLElement && opener.focus());
    };
  }, [intent]);

  return (
    <div
      className="rise shrink-0 rounded-xl border border-accent bg-card p-3"
      onKeyDown={({ key }) => key === 'Escape' && stopWaiting()}
    >
      <div className="mb-1 flex items-center justify-between gap-2">
        <p className="min-w-0 wrap-anywhere">
          {own.name}: throw <strong className="text-accent">{formatDice({ sides, bonus: 0 })}</strong>
        </p>
        <Button look="quiet" className="min-h-6" onClick={stopWaiting}>
          Cancel
        </Button>
      </div>
      <Labelled label="Your dice" error={error}>
        {(control) => <input {...input} {...control} ref={field} className="input text-lg" />}
      </Labelled>
      <p className="caption mt-1">
        Type each face, with spaces between, then Enter.{bonus !== 0 && ' The sheet adds the rest.'}
      </p>
    </div>
  );
}
