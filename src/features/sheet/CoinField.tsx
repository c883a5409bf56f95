import { useId, useState, type ReactElement } from 'react';
import { describePurse, withChangeMade, type Coin } from '../../rules/character/coins';
import { COINS, parseSetOrChange } from '../../rules/numbers';
import { capitalize, withCommas } from '../../rules/text';
import { useStore } from '../../store/context';
import { useEntry } from '../../ui/entry';
import { ChangeOffer, purseAfter, shiftCoins } from '../common/character/ChangeOffer';
import type { CharacterProps } from '../common/character/props';

const NOTE =
  'absolute right-0 bottom-full z-20 mb-1 grid w-64 gap-2 rounded-lg border bg-card p-2 text-sm wrap-anywhere shadow-lg';

const focus = (button: HTMLElement | null): void => void (button && setTimeout(() => button.focus()));

/** `-8` pays and `+30` earns. A payment that needs the other coin too is offered, and not made unasked. */
export function CoinField({ character, coin }: CharacterProps & { coin: Coin }): ReactElement {
  const [store, id] = [useStore(), useId()];
  const [owed, setOwed] = useState(0);
  function shift(by: number): void {
    setOwed(0);
    shiftCoins(store, character, coin, by);
  }
  const { input, error } = useEntry(withCommas(character[coin]), (text) => {
    const wanted = parseSetOrChange(text, character[coin], COINS);
    if (!wanted.ok) return `${wanted.message} Type -8 to pay, +30 to gain, or 7 to set it.`;
    if (wanted.value > COINS.max) return `A sheet holds at most ${withCommas(COINS.max)} ${coin}.`;
    const by = wanted.value - character[coin];
    if (!withChangeMade(purseAfter(character, coin, by)))
      return `You cannot pay ${withCommas(-by)} ${coin}, with ${describePurse(character)}.`;
    if (wanted.value < 0) setOwed(-by);
    else shift(by);
    return undefined;
  });
  const short = purseAfter(character, coin, -owed);
  const paid = short[coin] < 0 && withChangeMade(short);
  return (
    <div className="flex items-center gap-1">
      <label htmlFor={id} className="caption">
        {capitalize(coin)}
      </label>
      <input
        {...input}
        id={id}
        title="Type -8 to pay, or +30 to gain"
        aria-invalid={!!error}
        data-app-undo
        style={{ width: `calc(${Math.min(12, Math.max(2, `${input.value}`.length))}ch + 1rem)` }}
        className={`input min-h-8 px-1 py-0 text-center font-bold ${coin === 'gold' ? 'text-social' : 'text-steel'}`}
      />
      {error && (
        <p role="alert" className={`${NOTE} border-bad`}>
          {error}
        </p>
      )}
      {paid && (
        <div className={`${NOTE} border-accent`} onKeyDown={({ key }) => key === 'Escape' && setOwed(0)}>
          <ChangeOffer
            {...{ coin, short, paid }}
            onCancel={() => setOwed(0)}
            onPay={() => shift(-owed)}
            payRef={focus}
          />
        </div>
      )}
    </div>
  );
}
