import type { ReactElement, Ref } from 'react';
import type { Character } from '../../../rules/character/character';
import {
  describeChangeMade,
  describePurse,
  withChangeMade,
  type Coin,
  type Purse,
} from '../../../rules/character/coins';
import { withCommas } from '../../../rules/text';
import { edit } from '../../../store/records/edits';
import type { Store } from '../../../store/store';
import { Button } from '../../../ui/Button';

/** A purse after a gain or a payment, which may leave it below 0 in that coin. */
export const purseAfter = ({ gold, silver }: Purse, coin: Coin, by: number): Purse => ({
  gold: gold + (coin === 'gold' ? by : 0),
  silver: silver + (coin === 'silver' ? by : 0),
});

/** Gains or pays coins, and changes the other coin if that is needed. */
export function shiftCoins(store: Store, { id }: Character, coin: Coin, by: number): void {
  edit(store, id, `${by < 0 ? 'pay' : 'gain'} ${withCommas(Math.abs(by))} ${coin}`, (each) => ({
    ...each,
    ...withChangeMade(purseAfter(each, coin, by)),
  }));
}

interface Props {
  coin: Coin;
  /** The purse after the payment, before and after the change is made. */
  short: Purse;
  paid: Purse;
  onCancel: () => void;
  onPay: () => void;
  payRef: Ref<HTMLButtonElement>;
}

/** Offers the change for a payment that one coin does not cover. */
export const ChangeOffer = ({ coin, short, paid, onCancel, onPay, payRef }: Props): ReactElement => (
  <>
    <p role="alert">{`Not enough ${coin}. Changing ${describeChangeMade(short, paid)} pays it, and leaves ${describePurse(paid)}.`}</p>
    <div className="flex justify-end gap-2">
      <Button onClick={onCancel}>Cancel</Button>
      <Button look="primary" ref={payRef} onClick={onPay}>
        Change and pay
      </Button>
    </div>
  </>
);
