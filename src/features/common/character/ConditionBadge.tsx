import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf, type Character, type Effect } from '../../../rules/character/character';
import { changesPools, describeAffliction, describeBonus } from '../../../rules/character/effects';
import { rulesOf } from '../../../rules/versions/versions';
import { useStore } from '../../../store/context';
import { perform } from '../../../store/play/commands';

/** A condition, with a way to end it. */
export function ConditionBadge({ bearer, effect }: { bearer: Character; effect: Effect }): ReactElement {
  const store = useStore();
  const detail = changesPools(effect) ? `: ${describeBonus(rulesOf(bearer), effect)}` : '';
  return (
    <span data-row data-tone="magical" title={describeAffliction(effect) + detail} className="badge pr-0">
      <span className="wraps">{describeAffliction(effect)}</span>
      <button
        type="button"
        aria-label={`End ${nameOf(effect)} on ${nameOf(bearer)}`}
        className="-my-px grid size-6 shrink-0 place-items-center rounded-full hover:bg-raised"
        onClick={() => perform(store, { kind: 'endEffect', actor: bearer.id, effectId: effect.id })}
      >
        <X className="size-3!" />
      </button>
    </span>
  );
}
