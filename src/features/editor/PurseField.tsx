import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { withChangeMade, type Coin } from '../../rules/character/coins';
import { COINS, parseSetOrChange } from '../../rules/numbers';
import { capitalize } from '../../rules/text';
import { useStore } from '../../store/context';
import { keyPressed } from '../../ui/typing';
import { ChangeOffer, purseAfter, shiftCoins } from '../common/character/ChangeOffer';
import type { CharacterProps } from '../common/character/props';
import { CountField } from '../common/forms/fields';
import { useBinder } from './bind';

const OFFER =
  'absolute top-full z-20 mt-1 grid w-56 gap-2 rounded-lg border border-accent bg-card p-2 text-sm wrap-anywhere shadow-lg';

/** Gold or silver. A payment that needs the other coin too is offered, and Enter accepts it. */
export function PurseField({ character, coin }: CharacterProps & { coin: Coin }): ReactElement {
  const [store, { bind }] = [useStore(), useBinder(character)];
  const payButton = useRef<HTMLButtonElement>(null);
  // An answered offer makes the field anew, without what was typed.
  const [answers, setAnswers] = useState(0);

  function offerFor(text: string): ReactNode {
    const wanted = parseSetOrChange(text, character[coin], COINS);
    const by = wanted.ok ? wanted.value - character[coin] : 0;
    const short = purseAfter(character, coin, by);
    const paid = short[coin] < 0 && withChangeMade(short);
    const close = (): void => setAnswers(answers + 1);
    const pay = (): void => (shiftCoins(store, character, coin, by), close());
    return (
      paid && (
        <div className={`${OFFER} ${coin === 'gold' ? 'left-0' : 'right-0'}`}>
          <ChangeOffer {...{ coin, short, paid }} onCancel={close} onPay={pay} payRef={payButton} />
        </div>
      )
    );
  }

  return (
    <div
      onKeyDown={(event) => {
        if (keyPressed(event) === 'Enter' && event.target instanceof HTMLInputElement) payButton.current?.click();
      }}
    >
      <CountField
        key={answers}
        label={capitalize(coin)}
        className={`w-28 [&_input]:font-bold ${coin === 'gold' ? '[&_input]:text-social' : '[&_input]:text-steel'}`}
        range={COINS}
        offerFor={offerFor}
        {...bind(coin)}
      />
    </div>
  );
}
