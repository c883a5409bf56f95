import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { EditView } from '../../src/features/editor/EditView';
import { GearView } from '../../src/features/editor/GearView';
import { JournalView } from '../../src/features/journal/JournalView';
import { StoreContext, useOpenCharacter } from '../../src/store/context';
import { showView } from '../../src/store/screen/screen';
import { character } from '../characters';
import { loadDice, profile, rollsOf, seat, sheet } from '../play';

async function open(View, fields) {
  const browser = profile();
  const store = seat(await browser.open(), character(fields));
  const Page = () => <View character={useOpenCharacter()} />;
  await act(async () =>
    render(
      <StoreContext value={store}>
        <Page />
      </StoreContext>,
    ),
  );
  return { browser, store, user: userEvent.setup() };
}

const field = (label) => screen.getByLabelText(label);

test('“Mage slayer” does not take the mage’s talent on its way', async () => {
  const { store, user } = await open(EditView, { talent: 'vanish' });
  await user.type(field('Archetype'), 'Mage slayer');
  expect(sheet(store)).toMatchObject({ archetype: 'Mage slayer', talent: 'vanish' });
});

describe('gear', () => {
  test('Done keeps a row open at dice that it cannot read', async () => {
    const { user } = await open(GearView, { weapons: [{ name: 'Axe', damage: '1d8' }] });
    await user.click(screen.getByText('Axe'));
    await user.clear(field('Damage'));
    await user.keyboard('2dd6');
    await user.click(screen.getByText('Done'));
    expect(field('Damage')).toHaveValue('2dd6');
    expect(field('Damage')).toHaveFocus();
  });

  test('Use rolls the action of an item, and spends one', async () => {
    const { store, user } = await open(GearView, {
      health: '1/20',
      items: [{ name: 'Potion', count: 2 }, 'Rope'],
      actions: [{ name: 'Drink', then: 'healing', amount: '1d8', item: 'Potion' }],
    });
    act(() => showView(store, 'gear'));
    loadDice(store, 5);
    await user.click(screen.getByText('Use'));
    expect([sheet(store).items[0].count, rollsOf(store).length, store.screen.getState().view]).toEqual([1, 1, 'play']);
  });
});

describe('the journal', () => {
  const journal = [{ date: '2026-03-14', text: 'Met Odo' }];

  test('an entry found by search stays while it is edited, with its matches marked', async () => {
    const { store, user } = await open(JournalView, { journal });
    await user.type(field('Search the journal and the log'), 'odo 14 march');
    expect([...document.querySelectorAll('mark')].map((mark) => mark.textContent)).toEqual(['14', 'March', 'Odo']);
    await user.type(field('Entry'), '{Backspace>3/}Pim');
    expect(sheet(store).journal).toMatchObject([{ text: 'Met Pim' }]);
  });

  test('left open for a week, it writes on the new evening', async () => {
    const { browser, store, user } = await open(JournalView);
    await user.keyboard('Old');
    browser.time += 7 * 24 * 3600 * 1000;
    await user.keyboard('New');
    expect(sheet(store).journal).toMatchObject([
      { date: '2026-12-26', text: 'Old' },
      { date: '2027-01-02', text: 'New' },
    ]);
  });
});
