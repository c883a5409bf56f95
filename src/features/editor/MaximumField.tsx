import { useRef, type ReactElement } from 'react';
import type { Track } from '../../rules/character';
import { COUNT } from '../../rules/numbers';
import { withMaximum } from '../../rules/vitals';
import type { LabelProps } from '../../ui/Labelled';
import { NumberField } from '../common/fields';
import type { Binding } from './bind';

export function MaximumField({ value, onValue, ...label }: Binding<Track> & LabelProps): ReactElement {
  // Typing 18 passes through 1, so the track is judged as it was before the typing began.
  const before = useRef<{ burst: object; track: Track }>(undefined);
  return (
    <NumberField
      {...label}
      range={COUNT}
      value={value.max}
      onValue={(max, burst) => {
        if (before.current?.burst !== burst) before.current = { burst, track: value };
        onValue(withMaximum(before.current.track, max), burst);
      }}
    />
  );
}
