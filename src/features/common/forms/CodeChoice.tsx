import type { ReactElement } from 'react';
import { CODES, type Code } from '../../../rules/checks/codes';
import type { RuleSet } from '../../../rules/versions/rule-set';
import { Toggle } from '../../../ui/Toggle';
import { toggled } from '../../../ui/toggled';

interface Props {
  rules: RuleSet;
  value: Code[];
  onValue: (codes: Code[]) => void;
}

/** The codes that a bonus applies to. */
export const CodeChoice = ({ rules, value, onValue }: Props): ReactElement => (
  <fieldset className="@container w-full min-w-0">
    <legend className="sr-only">Applies to</legend>
    <div className="grid grid-cols-2 gap-x-2 @lg:grid-flow-col @lg:grid-cols-[repeat(5,auto)] @lg:grid-rows-2">
      <Toggle
        kind="checkbox"
        className="col-span-2 font-semibold @lg:col-span-1 @lg:row-span-2"
        checked={value.length === CODES.length}
        onValue={(on) => onValue(on ? [...CODES] : [])}
      >
        All
      </Toggle>
      {CODES.map((code) => (
        <Toggle
          key={code}
          kind="checkbox"
          checked={value.includes(code)}
          onValue={(on) => onValue(toggled(CODES, value, code, on))}
        >
          {rules.codes[code].name}
        </Toggle>
      ))}
    </div>
  </fieldset>
);
