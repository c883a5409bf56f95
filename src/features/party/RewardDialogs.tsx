import { useState, type ReactElement } from 'react';
import type { NewCommand } from '../../play/commands/command';
import { describeChange, namesOf } from '../../play/log/words';
import { describeLoot, describePayment } from '../../play/party/loot';
import { nameOf, type Character } from '../../rules/character/character';
import { shiftVital } from '../../rules/character/vitals';
import { BONUS } from '../../rules/numbers';
import { useStore } from '../../store/context';
import { performAndTell } from '../../store/play/commands';
import { closeDialog, untickAll } from '../../store/screen/screen';
import type { Store } from '../../store/store';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { NumberField } from '../common/forms/fields';
import { CoinFields, gapInLoot, ItemFields, lootToGive, noLoot, Shares } from '../common/gm/LootFields';

function reward(store: Store, command: NewCommand<'karma' | 'setLevel' | 'loot'>): void {
  if (!performAndTell(store, command) && command.kind === 'loot') return;
  closeDialog(store);
  untickAll(store);
}

export function KarmaDialog({ heroes }: { heroes: Character[] }): ReactElement {
  const store = useStore();
  const [by, setBy] = useState(1);
  return (
    <AppDialog
      title="Karma"
      about={namesOf(heroes)}
      onSubmit={() => reward(store, { kind: 'karma', targets: heroes.map(({ id }) => id), by })}
      footer={
        <SubmitButton
          whyNot={by === 0 && 'Type a number other than 0.'}
        >{`${by < 0 ? 'Take' : 'Give'} ${Math.abs(by)} karma`}</SubmitButton>
      }
    >
      <NumberField label="Karma for each (-1 takes one)" autoFocus range={BONUS} value={by} onValue={setBy} />
      <ul className="panel py-2 text-sm">
        {heroes.map((hero) => (
          <li
            key={hero.id}
          >{`${nameOf(hero)}: ${describeChange(hero, shiftVital(hero, 'karma', by)) || 'no change'}.`}</li>
        ))}
      </ul>
    </AppDialog>
  );
}

export function LootDialog({ kind, heroes }: { kind: 'coins' | 'item'; heroes: Character[] }): ReactElement {
  const store = useStore();
  const [typed, setTyped] = useState(noLoot());
  const [loot, targets] = [lootToGive(typed, heroes), heroes.map(({ id }) => id)];
  const [given, paid] = [describeLoot(loot), describePayment(loot)];
  const missing = kind === 'coins' ? 'Type how many coins, or -8 to have them pay.' : 'Name the item.';
  return (
    <AppDialog
      title={kind === 'coins' ? 'Split coins' : 'Give an item'}
      about={namesOf(heroes)}
      onSubmit={() => reward(store, { kind: 'loot', targets, ...loot })}
      isUnsaved={loot.items.length > 0}
      footer={
        <SubmitButton whyNot={given || paid ? gapInLoot(loot) : missing}>
          {paid && !given ? 'Pay' : 'Hand out'}
        </SubmitButton>
      }
    >
      {kind === 'coins' ? (
        <CoinFields loot={typed} onLoot={setTyped} autoFocus canPay />
      ) : (
        <ItemFields loot={typed} onLoot={setTyped} heroes={heroes} autoFocus hasStash />
      )}
      <Shares loot={loot} heroes={heroes} sharers={targets} />
    </AppDialog>
  );
}
