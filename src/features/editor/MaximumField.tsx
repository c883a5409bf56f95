import type { ReactElement } from 'react';
import type { Track } from '../../rules/character/character';
import { withMaximum } from '../../rules/character/vitals';
import type { LabelProps } from '../../ui/Labelled';
import { CountField } from '../common/forms/fields';
import type { Binding } from './bind';

/**
 * For each track that a new maximum gave, the track before any of that typing. A maximum passes through 1 on its way to
 * 18, and may be mistyped and corrected; none of that may cost points.
 */
const untouched = new WeakMap<Track, Track>();

export function MaximumField({ value, onValue, ...label }: Binding<Track> & LabelProps): ReactElement {
  return (
    <CountField
      {...label}
      value={value.max}
      onValue={(max, burst) => {
        const before = untouched.get(value) ?? value;
        const after = withMaximum(before, max);
        untouched.set(after, before);
        onValue(after, burst);
      }}
    />
  );
}
