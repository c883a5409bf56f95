import { exampleHeroes } from '../../src/rules/examples/heroes';
import {
  button,
  dialog,
  expect,
  field,
  importText,
  loadDice,
  more,
  openWith,
  press,
  result,
  scrolling,
  title,
} from './app';
import { admit, knock, test } from './table';

const WREN = { id: 'wren', name: 'Wren', health: '5/12', gold: 15, characteristics: { speed: 9 }, weapons: ['Dagger'] };

const CAMPAIGN = {
  characters: [WREN, { name: 'Goblin', role: 'foe', health: 6 }],
  parties: [{ name: 'The Lanterns', heroes: ['Wren'] }],
  encounters: [
    {
      name: 'Ambush',
      party: 'The Lanterns',
      combatants: ['Wren', 'Goblin'],
      loot: { gold: 30, weapons: [{ name: 'Saber', damage: '1d8' }] },
    },
  ],
};

const region = (page, name) => page.getByRole('region', { name, exact: true });

test('a hero pays with change, makes a potion in one form, and drinks it in one click', async ({ page }) => {
  await page.goto('/');
  await openWith(page, WREN);
  const pack = region(page, 'Pack');
  await field(pack, 'Silver').fill('-3');
  await page.keyboard.press('Enter');
  await expect(button(pack, 'Change and pay')).toBeInViewport({ ratio: 1 });
  await button(pack, 'Change and pay').click();
  await expect(field(pack, 'Gold')).toHaveValue('13');
  await expect(field(pack, 'Silver')).toHaveValue('1');

  await page.getByText('Gear & notes').click();
  await button(page, 'Add item').click();
  await field(page, 'When used').selectOption('It heals');
  await field(page, 'Healing').fill('lots');
  await page.keyboard.press('Tab');
  expect((await page.getByRole('alert').boundingBox()).width).toBeGreaterThan(180);
  await field(page, 'Healing').fill('1d8');
  await field(page, 'Item').fill('Elixir');
  await page.getByText('Play', { exact: true }).click();
  await loadDice(page, 4);
  await button(pack, 'Use Elixir').click();
  await expect(field(page, 'Health')).toHaveValue('9');
  await expect(result(page)).toContainText('Elixir');
  await expect(button(pack, 'Use Elixir')).toBeHidden();
  expect(await scrolling(page)).toEqual([]);
});

test('the bag has a potion heal someone else', async ({ page }) => {
  const drink = { name: 'Potion', then: 'healing', amount: '1d8', item: 'Potion' };
  await openWith(page, { ...WREN, items: ['Potion'], actions: [drink] }, { name: 'Bram', health: '2/12' });
  await button(region(page, 'Pack'), 'What you carry').click();
  await loadDice(page, 4);
  await page.getByText('Use Potion on someone else').click();
  await expect(button(region(page, 'Pack'), 'Use Potion')).toBeHidden();
  await button(page, 'Apply to someone').click();
  await page.locator(':popover-open').getByRole('button', { name: 'Bram' }).click();
  await expect(region(page, 'Log')).toContainText('Wren heals Bram: 4 Health.');
  await expect(field(page, 'Health')).toHaveValue('5');
});

test('loot goes to the stash, and a seated player takes the saber and wields it', async ({ relay, laptop }) => {
  const [gm, wren] = [await laptop(relay.url), await laptop(relay.url)];
  await importText(gm, JSON.stringify(CAMPAIGN));
  await expect(title(gm)).toHaveText('Ambush');
  await more(gm, 'Host a table');
  await openWith(wren, WREN);
  await knock(wren, await field(gm, 'Invitation').inputValue());
  await admit(gm, wren, 'Wren');
  await button(gm, 'Done').click();
  await button(gm, 'Start').click();
  await press(gm, 'End fight');
  await button(dialog(gm), 'End the fight').click();
  await expect(button(region(gm, 'Stash'), 'Take Saber')).toBeVisible();
  await expect(field(region(wren, 'Pack'), 'Gold')).toHaveValue('45');
  await expect(region(wren, 'The fight’s end')).toContainText('30 gold');

  await wren.getByText('Gear & notes').click();
  await button(region(wren, 'Stash'), 'Put in').click();
  await expect(button(dialog(wren), 'Put in')).toBeDisabled();
  await field(wren, 'Gold, of 45').fill('5');
  await button(dialog(wren), 'Put in').click();
  await expect(region(gm, 'Stash')).toContainText('5 gold');
  await button(region(wren, 'Stash'), 'Take Saber').click();
  await expect(region(gm, 'Log')).toContainText('Wren takes Saber from the stash.');
  await button(wren, 'Back to play').click();
  await button(wren, 'Wield Saber').click();
  await expect(field(wren, 'Weapon in hand').locator(':checked')).toHaveText('Saber (medium)');
});

test('the example hero Osric fits a small laptop at 0 Health', async ({ page }) => {
  const osric = exampleHeroes('level').find(({ name }) => name.startsWith('Osric'));
  await openWith(page, { ...osric, health: { ...osric.health, current: 0 } });
  await expect(button(page, 'Stabilize')).toBeVisible();
  await expect(region(page, 'Pack')).toBeVisible();
  expect(await scrolling(page)).toEqual([]);
});
