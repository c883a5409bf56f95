import type { ReactElement } from 'react';
import type { Use } from '../../../rules/character/things';
import { Select } from '../../../ui/Select';
import { AmountField, DiceField } from '../forms/fields';

const AMOUNTS = { nothing: '', healing: 'Healing', wounds: 'Wounds', effect: 'Bonus' };

interface Props {
  use: Use;
  onUse: (change: Partial<Use>, burst?: object) => void;
  /** Tells the fields of one row from those of the next. */
  nth?: string;
}

/** What makes an item a potion. The fields go in a `field-row`. */
export function UseFields({ use: { then, amount, turns }, onUse, nth = '' }: Props): ReactElement {
  return (
    <>
      <Select
        label={`When used${nth}`}
        className="grow basis-36"
        value={then}
        options={[
          ['nothing', 'Nothing is rolled'],
          ['healing', 'It heals'],
          ['wounds', 'It wounds'],
          ['effect', 'It gives an effect'],
        ]}
        onValue={(choice) => onUse({ then: choice })}
      />
      {then !== 'nothing' && (
        <DiceField
          optional
          label={AMOUNTS[then] + nth}
          className="w-28"
          placeholder={then === 'effect' ? 'none' : 'such as 1d8'}
          value={amount}
          onValue={(text, burst) => onUse({ amount: text }, burst)}
        />
      )}
      {then === 'effect' && (
        <AmountField
          label={`Turns (0: no end)${nth}`}
          className="w-26"
          value={turns}
          onValue={(count, burst) => onUse({ turns: count }, burst)}
        />
      )}
    </>
  );
}
