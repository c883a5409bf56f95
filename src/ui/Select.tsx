import type { ReactElement } from 'react';
import { Labelled, type LabelProps } from './Labelled';

interface Props<T extends string | number> extends LabelProps {
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onValue: (value: T) => void;
  /** Looks like a button, for a bar of them, and leaves letter keys to the shortcuts. */
  inBar?: boolean;
}

export function Select<T extends string | number>({
  value,
  options,
  onValue,
  inBar,
  ...label
}: Props<T>): ReactElement {
  return (
    <Labelled hideLabel={inBar} {...label}>
      {(control) => (
        <select
          {...control}
          title={inBar ? label.label : undefined}
          data-in-bar={inBar}
          className={inBar ? 'button block w-full truncate px-1.5' : 'input h-8.5 px-1.5'}
          value={value}
          onChange={({ target }) => {
            const option = options[target.selectedIndex];
            if (option) onValue(option[0]);
          }}
        >
          {options.map(([each, text]) => (
            <option key={each} value={each}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** Fixed words as options, each with a capital. */
export const optionsOf = <T extends string>(values: readonly T[]): [T, string][] =>
  values.map((each) => [each, each.charAt(0).toUpperCase() + each.slice(1)]);
