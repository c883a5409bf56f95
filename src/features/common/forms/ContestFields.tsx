import type { ReactElement } from 'react';
import type { Action } from '../../../rules/character/action';
import { CHARACTERISTICS } from '../../../rules/character/characteristics';
import { winsTies } from '../../../rules/checks/opposed';
import type { RuleSet } from '../../../rules/versions/rule-set';
import { capitalize } from '../../../rules/text';
import { Choice } from '../../../ui/Choice';
import { Toggle } from '../../../ui/Toggle';
import { toggled } from '../../../ui/toggled';

type Contest = Pick<Action, 'characteristics' | 'defending'>;

/** An opposed check outside the eight codes: on what, and who defends. */
export function ContestFields({
  rules,
  value,
  onValue,
}: {
  rules: RuleSet;
  value: Contest;
  onValue: (change: Partial<Contest>) => void;
}): ReactElement {
  const { characteristics, defending } = value;
  return (
    <>
      <fieldset className="@container min-w-0">
        <legend className="caption mb-1">The characteristics that the GM names</legend>
        <div className="grid grid-flow-col grid-cols-2 grid-rows-4 gap-1 @md:grid-cols-4 @md:grid-rows-2">
          {CHARACTERISTICS.map((each) => (
            <Toggle
              key={each}
              kind="checkbox"
              checked={characteristics.includes(each)}
              onValue={(on) => onValue({ characteristics: toggled(CHARACTERISTICS, characteristics, each, on) })}
            >
              {capitalize(each)}
            </Toggle>
          ))}
        </div>
      </fieldset>
      <Choice
        label={`Who defends, and so ${winsTies(rules, true) ? 'wins' : 'loses'} a tie`}
        value={defending ? 'me' : 'them'}
        options={[
          ['them', 'They defend'],
          ['me', 'I defend'],
        ]}
        onValue={(defender) => onValue({ defending: defender === 'me' })}
      />
    </>
  );
}
