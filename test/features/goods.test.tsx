import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { CharacterItems } from '../../src/features/common/character/CharacterItems';
import { GoodsDialog } from '../../src/features/common/gm/GoodsDialog';
import { StashSection } from '../../src/features/editor/StashSection';
import { Brief } from '../../src/features/encounter/Brief';
import { EndFightDialog } from '../../src/features/encounter/EndFightDialog';
import { foesAtHand } from '../../src/play/against';
import { fightersOf } from '../../src/play/encounter/turns';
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

/** Osric with a skeleton, who acts before the orc. */
async function openFight() {
  const store = await profile().open();
  const minions = [{ name: 'Skeleton', health: 6, characteristics: { speed: 3 } }];
  const characters = [
    { name: 'Osric', characteristics: { speed: 5 }, minions, summoned: ['Skeleton'] },
    { name: 'Orc', role: 'foe', health: 5 },
  ];
  const encounters = [{ id: 'fight', combatants: ['Osric', 'Orc'], loot: { gold: 100 } }];
  await importText(store, JSON.stringify({ characters, encounters }));
  const scene = {
    encounter: store.repository.encounters.latest('fight'),
    characters: store.repository.characters.records,
  };
  return { store, scene, fighters: fightersOf(scene.encounter, scene.characters) };
}

describe('End fight', () => {
  test.each([
    ['+20', 120],
    ['−10', 90],
    ['20', 20],
  ])('reads %s over 100 gold as %i', async (typed, gold) => {
    const { store, scene } = await openFight();
    await show(store, <EndFightDialog encounter={scene.encounter} />);
    await userEvent.tripleClick(screen.getByLabelText('Gold to split'));
    await userEvent.keyboard(`${typed}{Tab}`);
    expect(screen.getByRole('list', { name: 'Shares' }).textContent).toBe(`Osric gets ${gold} gold.`);
  });

  test('does not drop what was chosen without a word', async () => {
    const { store, scene } = await openFight();
    await show(store, <EndFightDialog encounter={scene.encounter} />);
    await userEvent.click(screen.getByLabelText(/^Keep Skeleton/));
    await userEvent.keyboard('{Escape}');
    expect(screen.getByRole('alert').textContent).toContain('not saved yet');
  });
});

describe('a hero’s minion is no foe', () => {
  test('in a menu', async () => {
    const { store, fighters } = await openFight();
    const among = fighters.map(({ sheet }) => sheet);
    const { container } = await show(
      store,
      <CharacterItems among={among} filter={() => true} note={() => ''} isFriendly />,
    );
    expect(container.textContent).toMatch(/^Heroes ?Osric ?Minions ?Skeleton ?Foes ?Orc ?$/);
  });

  test.each([
    ['Osric', 'Orc'],
    ['Skeleton', 'Skeleton'],
  ])('under the order: in the turn of %s, the GM sees %s', async (acting, seen) => {
    const { store, scene, fighters } = await openFight();
    const actor = fighters.find(({ sheet }) => sheet.name === acting);
    await show(store, <Brief encounter={scene.encounter} fighters={fighters} actor={actor} />);
    expect(screen.getByRole('region', { name: 'The foe in view' }).querySelector('h2').textContent).toBe(seen);
  });

  test('for the GM to roll against', async () => {
    expect(foesAtHand((await openFight()).scene).map(({ name }) => name)).toEqual(['Orc']);
  });
});
