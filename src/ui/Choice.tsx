import { useId, type ReactElement } from 'react';
import { Toggle } from './Toggle';

interface Props<T extends string> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onValue: (value: T) => void;
  stacked?: boolean;
}

/** One of a few options, all on show. */
export function Choice<T extends string>({ label, value, options, onValue, stacked }: Props<T>): ReactElement {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="caption mb-1 max-w-full">{label}</legend>
      <div className={`flex gap-x-5 gap-y-1 ${stacked ? 'flex-col' : 'flex-wrap'}`}>
        {options.map(([each, text]) => (
          <Toggle key={each} kind="radio" name={name} checked={each === value} onValue={() => onValue(each)}>
            {text}
          </Toggle>
        ))}
      </div>
    </fieldset>
  );
}
