import { button, dialog, expect, field, importText, loadDice, more, openWith, press, result, scrolling } from './app';
import { admit, knock, order, test } from './table';

const OSRIC = {
  id: 'osric',
  name: 'Osric',
  archetype: 'priest',
  health: 12,
  akasha: 6,
  characteristics: { speed: 5 },
  actions: [{ name: 'Bless', then: 'effect', amount: '1d4', akasha: 1 }],
};
const SKELETON = { name: 'Skeleton', cost: 2, health: 6, unarmedDamage: '1d4', characteristics: { speed: 4 } };
const GOBLIN = { name: 'Goblin', role: 'foe', health: 9 };

test('a priest saves a minion, summons it, and rolls and takes a hit for it without leaving Play', async ({
  relay,
  laptop,
}) => {
  const page = await laptop(relay.url);
  await openWith(page, OSRIC, GOBLIN);
  await button(page, 'Summon').click();
  await press(page, 'Save a minion');
  await button(page, 'Add minion').click();
  await page.keyboard.type('Skeleton');
  for (const [label, value] of Object.entries({ Health: '6', 'Cost in Akasha': '2', Damage: '1d4' }))
    await field(page, label).fill(value);
  await button(page, 'Play').click();
  await expect(page.getByRole('list', { name: 'Minions' })).toHaveCount(0);
  await button(page, 'Summon').click();
  await button(dialog(page), 'Summon Skeleton for 2 Akasha').click();
  await expect(field(page, 'Akasha')).toHaveValue('4');
  expect(await scrolling(page)).toEqual([]);

  await field(page, 'Opponent').fill('Goblin');
  await loadDice(page, 5, 4, 3);
  await press(page, 'Roll Skeleton’s Physical Attack, 1d6, 41.7% to win');
  await expect(result(page)).toContainText('3 wounds');
  await button(page, 'Apply to Goblin').click();
  await loadDice(page, 4, 5);
  await press(page, 'Roll Skeleton’s Physical Defense');
  await button(page, 'Take the hit').click();
  await expect(dialog(page)).toContainText('Skeleton');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(field(page, 'Health of Skeleton')).toHaveValue('5');
  await expect(field(page, 'Health')).toHaveValue('12');
});

test('a seated player summons, runs the minion’s turn in two clicks, and has it while the GM keeps it', async ({
  relay,
  laptop,
}) => {
  const [gm, player, hero] = [await laptop(relay.url), await laptop(relay.url), { ...OSRIC, minions: [SKELETON] }];
  await importText(
    gm,
    JSON.stringify({
      format: 'exterminis-sheet',
      version: 4,
      characters: [hero, GOBLIN],
      parties: [{ name: 'The Lanterns', heroes: ['Osric'] }],
      encounters: [{ name: 'Ambush', party: 'The Lanterns', combatants: ['Osric', 'Goblin'] }],
    }),
  );
  await expect(button(gm, 'Start')).toBeVisible();
  await more(gm, 'Host a table');
  await openWith(player, hero);
  await knock(player, await field(gm, 'Invitation').inputValue());
  await admit(gm, player, 'Osric');
  await button(gm, 'Done').click();
  await button(gm, 'Start').click();
  await expect(player.getByText('Your turn')).toBeVisible();

  await button(player, 'Summon').click();
  await field(player, 'How many').fill('2');
  await button(player, 'Summon Skeleton ×2 for 4 Akasha').click();
  await expect(field(gm, 'Health of Skeleton 2')).toHaveValue('6');
  await button(player, 'End turn').click();
  await expect(player.getByText('as Skeleton 1')).toBeVisible();
  // The hero's own card asks for the hero's target, and there is a way back to the minion whose turn it is.
  await press(player, 'Roll Physical Attack');
  await expect(player.getByText('On whom?')).toBeVisible();
  await button(player, 'Act as Skeleton 1 instead').click();
  await expect(button(player, 'Act as Skeleton 1 instead')).toBeHidden();
  await loadDice(player, 5, 3);
  await loadDice(gm, 4);
  await press(order(player), 'Attack Goblin');
  await button(player, 'Apply, end turn').click();
  await expect(field(gm, 'Health of Goblin')).toHaveValue('6');
  await expect(player.getByText('as Skeleton 2')).toBeVisible();

  await button(gm, 'End fight').click();
  await gm.getByRole('checkbox', { name: 'Keep Skeleton 2' }).check();
  await button(gm, 'End the fight').click();
  await expect(gm.getByRole('table', { name: 'Party' })).not.toContainText('Skeleton');
  await expect(player.getByRole('list', { name: 'Minions' }).getByRole('listitem')).toHaveText([/Skeleton 2/]);
});
