import { useState, type ReactElement } from 'react';
import { nameOf, ROLES } from '../../rules/character/character';
import { capitalize, folded, shorten, withCommas } from '../../rules/text';
import { perform } from '../../store/play/commands';
import { useRoster, useStore } from '../../store/context';
import { toast } from '../../store/screen/notices';
import { outOfTrash, sortedByName } from '../../store/sync/saved';
import { closeDialog } from '../../store/screen/screen';
import { Select } from '../../ui/Select';
import { namesApart } from '../common/character/namesakes';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { AmountField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';

export function GiveDialog({ character, itemId }: CharacterProps & { itemId?: string }): ReactElement {
  const store = useStore();
  const others = sortedByName(outOfTrash(useRoster()).filter(({ id }) => id !== character.id)).sort(
    (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
  );
  const nameApart = namesApart([character, ...others]);
  const [takerId, setTakerId] = useState<string>();
  const [coins, setCoins] = useState({ gold: 0, silver: 0 });
  const [items, setItems] = useState<Record<string, number>>(itemId ? { [itemId]: 1 } : {});
  const taker = takerId === undefined ? others[0] : others.find(({ id }) => id === takerId);
  const held = character.items.filter(({ id, count }) => count > 0 && (!itemId || id === itemId));
  const isTwice = (name: string): boolean => held.filter((each) => folded(each.name) === folded(name)).length > 1;

  function handOver(): void {
    const step =
      taker && perform(store, { kind: 'give', actor: character.id, targets: [taker.id], ...coins, items })?.step;
    if (!step) return;
    closeDialog(store);
    toast(store, `Given to ${nameOf(taker)}.`, step);
  }

  return (
    <AppDialog
      title="Give"
      character={character}
      onSubmit={handOver}
      footer={<SubmitButton disabled={!taker}>{taker ? `Give to ${nameOf(taker)}` : 'Give'}</SubmitButton>}
    >
      {others.length === 0 ? (
        <p>There is no other character in this browser to give anything to.</p>
      ) : (
        <>
          <Select
            label="To"
            value={taker?.id ?? ''}
            options={others.map((each) => [each.id, nameApart(each)] as const)}
            onValue={setTakerId}
          />
          <div className="grid grid-cols-2 gap-x-3 gap-y-2">
            {(['gold', 'silver'] as const).map(
              (coin) =>
                !itemId && (
                  <AmountField
                    key={coin}
                    label={`${capitalize(coin)}, of ${withCommas(character[coin])}`}
                    autoFocus={coin === 'gold'}
                    range={{ min: 0, max: character[coin] }}
                    value={coins[coin]}
                    onValue={(amount) => setCoins({ ...coins, [coin]: amount })}
                  />
                ),
            )}
            {held.map(({ id, name, count, description }) => (
              <AmountField
                key={id}
                label={`${nameOf({ name })}${isTwice(name) && description ? ` (${shorten(description)})` : ''}, of ${count}`}
                autoFocus={id === itemId}
                range={{ min: 0, max: count }}
                value={items[id] ?? 0}
                onValue={(amount) => setItems({ ...items, [id]: amount })}
              />
            ))}
          </div>
        </>
      )}
    </AppDialog>
  );
}
