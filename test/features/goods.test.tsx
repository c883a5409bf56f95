import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { GoodsDialog } from '../../src/features/common/gm/GoodsDialog';
import { StashSection } from '../../src/features/editor/StashSection';
import { blankWeapon } from '../../src/rules/character/character';
import { NO_GOODS } from '../../src/rules/character/goods';
import { StoreContext, useSaved } from '../../src/store/context';
import { stashFor } from '../../src/table/view/stash-for-seat';
import { character } from '../characters';
import { importText, profile, tabWith } from '../play';

const show = (store, page) => act(async () => render(<StoreContext value={store}>{page}</StoreContext>));

describe('prepared loot', () => {
  async function openLoot(loot) {
    const store = await profile().open();
    await importText(store, JSON.stringify({ encounters: [{ id: 'fight', name: 'Ambush', loot }] }));
    const Page = () => <GoodsDialog record={useSaved(({ encounters }) => encounters.get('fight'))} />;
    await show(store, <Page />);
    const user = userEvent.setup();
    async function change(name, fields, ending = 'Save changes') {
      await user.click(screen.getByRole('button', { name: `Change ${name}` }));
      for (const [label, text] of Object.entries(fields)) {
        await user.clear(screen.getByLabelText(label));
        await user.keyboard(text);
      }
      await user.click(screen.getByRole('button', { name: ending }));
      return store.repository.encounters.latest('fight').loot;
    }
    return change;
  }

  test('is changed where it is, and keeps what the form does not show', async () => {
    const change = await openLoot({
      weapons: [{ id: 'saber', name: 'Saber', damage: '1d8' }, 'Club'],
      spareArmor: [{ name: 'Mail', points: '3/7' }],
      items: [{ name: 'Potion', count: 2, slots: 3 }],
      actions: [{ name: 'Potion', then: 'healing', amount: '1d8', item: 'Potion', akasha: 1 }],
    });
    await change('Saber', { Damage: '2d6' });
    await change('Mail', { Name: 'Old mail' });
    await change('Club', { Name: 'Stick' }, 'Cancel');
    expect(await change('Potion', { Name: 'Elixir', Count: '5', Healing: '2d8' })).toMatchObject({
      weapons: [{ id: 'saber', name: 'Saber', damage: '2d6' }, { name: 'Club' }],
      spareArmor: [{ name: 'Old mail', points: { current: 3, max: 7 } }],
      items: [{ name: 'Elixir', count: 5, slots: 3 }],
      actions: [{ name: 'Elixir', item: 'Elixir', amount: '2d8', akasha: 1 }],
    });
  });

  test('keeps an action that rolls a check', async () => {
    const throwing = { name: 'Throw', code: 'physical attack', then: 'wounds', amount: '1d6', item: 'Bomb' };
    const change = await openLoot({ items: ['Bomb'], actions: [throwing] });
    const { actions } = await change('Bomb', { Name: 'Grenade' });
    expect(actions).toMatchObject([{ name: 'Throw', roll: 'code', amount: '1d6', item: 'Grenade' }]);
  });
});

test('a seat is told when the stash holds more than it is shown', async () => {
  const wren = character();
  const store = await tabWith(wren);
  const weapons = Array.from({ length: 203 }, (_, at) => blankWeapon(`w${at}`, '1d4'));
  const stash = stashFor({ rules: 'level', stash: { ...NO_GOODS, weapons } });
  store.table.setState({ seat: { heroId: wren.id, status: 'connected', view: { stash } } });
  await show(store, <StashSection character={wren} />);
  expect(screen.getByText('These are the first 200 of 203 things. Ask the GM for the others.')).toBeVisible();
});
