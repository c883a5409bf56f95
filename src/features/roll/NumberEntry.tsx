import type { ComponentProps, ReactElement } from 'react';
import { BONUS, parseWhole } from '../../rules/numbers';
import { useEntry } from '../../ui/entry';
import { Labelled } from '../../ui/Labelled';

interface Props extends Pick<ComponentProps<'input'>, 'placeholder' | 'autoFocus' | 'inputMode' | 'ref'> {
  label: string;
  onNumber: (value: number) => void;
}

/** A small field in the row under a roll, which acts on Enter. */
export function NumberEntry({ label, onNumber, ...rest }: Props): ReactElement {
  const { input, error } = useEntry('', (text) => {
    const number = parseWhole(text, BONUS);
    return number.ok ? void onNumber(number.value) : number.message;
  });
  return (
    <Labelled label={label} hideLabel error={error} className="grow basis-24">
      {(control) => <input {...input} {...control} {...rest} className="input py-0.5" />}
    </Labelled>
  );
}
