import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeLoot, describePayment, lootFor, STASH, type Loot, type LootItem } from '../../../play/party/loot';
import { nameOf, type Character } from '../../../rules/character/character';
import { describeChangeMade, describePurse, withChangeMade } from '../../../rules/character/coins';
import { gapInUse, NO_USE } from '../../../rules/character/things';
import { COINS, COUNT } from '../../../rules/numbers';
import { Button } from '../../../ui/Button';
import { Select } from '../../../ui/Select';
import { namesApart } from '../character/namesakes';
import { AmountField, CountField, TextField } from '../forms/fields';
import { UseFields } from '../goods/UseFields';

const EITHER_WAY = { min: -COINS.max, max: COINS.max };

const BLANK_ITEM: LootItem = { name: '', count: 1, to: '' };

/** Loot as it is being typed. An item that is for nobody in particular goes to each hero. */
export const noLoot = (to = ''): Loot => ({ gold: 0, silver: 0, items: [{ ...BLANK_ITEM, to }] });

/** What is to be handed out: the items that have a name, each for one hero. */
export const lootToGive = (loot: Loot, heroes: readonly Character[]): Loot => ({
  ...loot,
  items: loot.items
    .filter(({ name }) => name)
    .flatMap((item) => (item.to ? [item] : heroes.map(({ id }) => ({ ...item, to: id })))),
});

interface Props {
  loot: Loot;
  onLoot: (loot: Loot) => void;
  heroes: readonly Character[];
  autoFocus?: boolean;
  hasStash?: boolean;
}

/** With `canPay`, a number below 0 has the heroes pay. Otherwise the fields hold what was found, which `+20` adds to. */
export function CoinFields({
  loot,
  onLoot,
  autoFocus,
  canPay,
}: Omit<Props, 'heroes'> & { canPay?: boolean }): ReactElement {
  const [Coins, range] = canPay ? [AmountField, EITHER_WAY] : [CountField, COINS];
  return (
    <div className="grid grid-cols-2 items-start gap-3">
      <Coins
        label="Gold to split"
        autoFocus={autoFocus}
        range={range}
        value={loot.gold}
        onValue={(gold) => onLoot({ ...loot, gold })}
      />
      <Coins
        label="Silver to split"
        range={range}
        value={loot.silver}
        onValue={(silver) => onLoot({ ...loot, silver })}
      />
    </div>
  );
}

export function ItemFields({ loot, onLoot, heroes, autoFocus, hasStash }: Props): ReactElement {
  const { items } = loot;
  const nameApart = namesApart(heroes);
  const setItems = (next: LootItem[]): void => onLoot({ ...loot, items: next });
  return (
    <div className="grid grid-cols-1 gap-2">
      {items.map((item, at) => {
        const set = (change: Partial<LootItem>): void => setItems(items.with(at, { ...item, ...change }));
        const nth = at > 0 ? ` ${at + 1}` : '';
        return (
          <div key={at} className="field-row">
            <TextField
              label={`Item${nth}`}
              className="grow-3 basis-28"
              autoFocus={autoFocus && at === 0}
              value={item.name}
              onValue={(name) => set({ name })}
            />
            <AmountField
              label={`Count${nth}`}
              className="w-14"
              range={{ ...COUNT, min: 1 }}
              value={item.count}
              onValue={(count) => set({ count })}
            />
            {(heroes.length > 1 || hasStash) && (
              <Select
                label={`Given to${nth}`}
                className="grow basis-28"
                value={item.to}
                options={[
                  ['', 'Each of them'],
                  ...heroes.map((each) => [each.id, nameApart(each)] as const),
                  ...(hasStash ? [[STASH, 'The stash'] as const] : []),
                ]}
                onValue={(to) => set({ to })}
              />
            )}
            {items.length > 1 && (
              <Button
                look="quiet"
                icon={X}
                iconOnly
                className="mt-5"
                onClick={() => setItems(items.toSpliced(at, 1))}
              >{`Remove item ${at + 1}`}</Button>
            )}
            {item.name && (
              <div className="field-row w-full">
                <UseFields
                  nth={nth}
                  use={item.use ?? NO_USE}
                  onUse={(change) => set({ use: { ...NO_USE, ...item.use, ...change } })}
                />
              </div>
            )}
          </div>
        );
      })}
      <Button
        look="quiet"
        icon={Plus}
        className="justify-self-start"
        onClick={() => setItems([...items, { ...BLANK_ITEM, to: items.at(-1)?.to ?? '' }])}
      >
        Another item
      </Button>
    </div>
  );
}

/** What the items that are being typed still lack. */
export const gapInLoot = ({ items }: Loot): string | false =>
  items.map(({ use }) => !!use && gapInUse(use)).find(Boolean) ?? false;

function describeShare(hero: Character, share: Loot): string {
  const [got, paid] = [describeLoot(share), describePayment(share)];
  const short = { gold: hero.gold + share.gold, silver: hero.silver + share.silver };
  const made = withChangeMade(short);
  if (!made) return `${nameOf(hero)} cannot pay ${paid}, with ${describePurse(hero)}.`;
  const change = made.gold === short.gold ? '' : `, changing ${describeChangeMade(short, made)}`;
  const deeds = [got && `gets ${got}`, paid && `pays ${paid}${change}`].filter(Boolean);
  return deeds.length > 0 ? `${nameOf(hero)} ${deeds.join(', and ')}.` : '';
}

/** What each hero will get or pay. */
export function Shares({
  loot,
  heroes,
  sharers,
}: Pick<Props, 'loot' | 'heroes'> & { sharers: readonly string[] }): ReactElement {
  const stashed = describeLoot(lootFor(loot, sharers, STASH));
  return (
    <ul aria-label="Shares" className="panel py-2 text-sm empty:hidden">
      {heroes.map((hero) => {
        const line = describeShare(hero, lootFor(loot, sharers, hero.id));
        return line && <li key={hero.id}>{line}</li>;
      })}
      {stashed && <li>{`The stash gets ${stashed}.`}</li>}
    </ul>
  );
}
