import { Minus, Plus } from 'lucide-react';
import { memo, useId, type ReactElement } from 'react';
import type { Character, Track } from '../../rules/character/character';
import { isDestroyed } from '../../rules/character/gear';
import { rangeOf, trackOf, VITALS, type Vital } from '../../rules/character/vitals';
import { useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { showView } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { REPEATS } from '../../ui/clicks';
import { Meter } from '../../ui/Meter';
import { useVitalEntry } from '../common/character/vital-entry';
import { keyed } from '../common/shortcuts';

interface Props {
  character: Character;
  vital: Vital;
}

const TILE =
  'flex min-w-0 flex-col justify-between gap-0.5 rounded-xl border bg-card p-1 @xl:relative @xl:px-2.5 @xl:pt-1.5 @xl:pb-2';

const STEP = 'min-h-6 w-6 @max-xl:grow @xl:min-h-7 @xl:w-7';

interface CounterProps extends Track {
  characterId: string;
  vital: Vital;
  isBroken: boolean;
  /** A stabilized hero at 0 Health can still be hit. */
  canLose: boolean;
}

const Counter = memo(function Counter({
  characterId,
  vital,
  current,
  max,
  isBroken,
  canLose,
}: CounterProps): ReactElement {
  const id = useId();
  const name = VITALS[vital];
  const track = { current, max };
  const range = rangeOf(track);
  const store = useStore();
  const shift = (by: number): unknown => perform(store, { kind: 'shift', actor: characterId, vital, by });
  const { input, error } = useVitalEntry({ id: characterId }, vital, track);

  return (
    <div data-tone={vital} className={TILE}>
      <div className="caption flex flex-wrap justify-center gap-x-1 whitespace-nowrap @xl:justify-between">
        <label htmlFor={id}>{name}</label>
        {isBroken && <span className="font-semibold text-bad">destroyed</span>}
      </div>
      <div className="flex items-center justify-between gap-x-1 @max-xl:flex-wrap">
        <Button icon={Minus} iconOnly className={STEP} {...REPEATS} aria-disabled={!canLose} onClick={() => shift(-1)}>
          {`Lose 1 ${name}`}
        </Button>
        <div className="flex min-w-0 items-baseline justify-center @max-xl:order-first @max-xl:w-full">
          <input
            {...input}
            id={id}
            title="Type 7 to set, -3 or +2 to change"
            aria-invalid={!!error}
            aria-describedby={error ? `${id}-error` : `${id}-max`}
            ref={vital === 'health' ? keyed('health') : undefined}
            data-app-undo
            style={{ width: `${Math.max(2, `${input.value}`.length) + 0.5}ch` }}
            className={`min-w-0 rounded-md px-0.5 leading-7 font-bold @xl:leading-8 hover:bg-well focus:bg-well ${max > 0 ? 'text-right' : 'text-center'} ${max > 999 ? 'text-base' : 'text-xl @xl:text-2xl'}`}
          />
          <span id={`${id}-max`} className="shrink-0 text-sm whitespace-nowrap text-muted">
            {max > 0 && `/ ${max}`}
          </span>
        </div>
        <Button
          icon={Plus}
          iconOnly
          className={STEP}
          {...REPEATS}
          aria-disabled={current >= range.max}
          onClick={() => shift(1)}
        >
          {`Gain 1 ${name}`}
        </Button>
      </div>
      <Meter share={max > 0 ? current / max : undefined} />
      {error && (
        <p
          id={`${id}-error`}
          role="alert"
          className="absolute top-full left-0 z-10 mt-1 w-full rounded-lg border border-bad bg-card p-2 text-xs wrap-anywhere shadow-lg"
        >
          {error}
        </p>
      )}
    </div>
  );
});

export function VitalTile({ character, vital }: Props): ReactElement {
  const store = useStore();
  const track = trackOf(character, vital);
  if (track)
    return (
      <Counter
        {...track}
        characterId={character.id}
        vital={vital}
        isBroken={vital === 'armor' && !!character.armor && isDestroyed(character.armor)}
        canLose={track.current > 0 || (vital === 'health' && character.fate === 'stabilized')}
      />
    );
  return (
    <div className={TILE}>
      <p className="caption @max-xl:text-center">{VITALS[vital]}</p>
      <Button look="quiet" className="mb-1.5 px-0 whitespace-normal" onClick={() => showView(store, 'gear')}>
        No armor worn
      </Button>
    </div>
  );
}
