import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeLoot, lootFor, type Loot, type LootItem } from '../../../play/party/loot';
import { nameOf, type Character } from '../../../rules/character/character';
import { COINS, COUNT } from '../../../rules/numbers';
import { Button } from '../../../ui/Button';
import { Select } from '../../../ui/Select';
import { namesApart } from '../character/namesakes';
import { AmountField, TextField } from '../forms/fields';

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
}

export const CoinFields = ({ loot, onLoot, autoFocus }: Omit<Props, 'heroes'>): ReactElement => (
  <div className="grid grid-cols-2 items-start gap-3">
    <AmountField
      label="Gold to split"
      autoFocus={autoFocus}
      range={COINS}
      value={loot.gold}
      onValue={(gold) => onLoot({ ...loot, gold })}
    />
    <AmountField
      label="Silver to split"
      range={COINS}
      value={loot.silver}
      onValue={(silver) => onLoot({ ...loot, silver })}
    />
  </div>
);

export function ItemFields({ loot, onLoot, heroes, autoFocus }: Props): ReactElement {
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
            {heroes.length > 1 && (
              <Select
                label={`Given to${nth}`}
                className="grow basis-28"
                value={item.to}
                options={[['', 'Each of them'], ...heroes.map((each) => [each.id, nameApart(each)] as const)]}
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

/** What each hero will get. */
export function Shares({
  loot,
  heroes,
  sharers,
}: Pick<Props, 'loot' | 'heroes'> & { sharers: readonly string[] }): ReactElement {
  return (
    <ul aria-label="Shares" className="panel py-2 text-sm empty:hidden">
      {heroes.map((hero) => {
        const share = describeLoot(lootFor(loot, sharers, hero.id));
        return share && <li key={hero.id}>{`${nameOf(hero)} gets ${share}.`}</li>;
      })}
    </ul>
  );
}
