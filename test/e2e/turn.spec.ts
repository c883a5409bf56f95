import { button, expect, field, importText, loadDice, more, openWith, result, scrolling, title } from './app';
import { illegible } from './legibility';
import { admit, countClicks, HEROES, knock, order, tap, test } from './table';

const MAGE = { ...HEROES[0], archetype: 'mage', akasha: 9 };
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };
const THROWS = [
  ['Physical Attack: throw', '6+5'],
  ['Damage: throw', '4'],
];

/** Wren, who acts first, and Dagna against this many goblins. Only Wren has a seat. */
async function fightWith(count, { relay, laptop }, options) {
  const [gm, wren] = [await laptop(relay.url), await laptop(relay.url, options)];
  const characters = [MAGE, HEROES[2], { name: 'Goblin', role: 'foe', health: 9 }];
  const encounters = [{ name: 'Ambush', combatants: ['Wren', 'Dagna', { character: 'Goblin', count }] }];
  await importText(gm, JSON.stringify({ characters, encounters }));
  await expect(title(gm)).toHaveText('Ambush');
  await more(gm, 'Host a table');
  await openWith(wren, MAGE);
  await knock(wren, await field(gm, 'Invitation').inputValue());
  await admit(gm, wren, 'Wren');
  await button(gm, 'Done').click();
  await button(gm, 'Start').click();
  await expect(wren.getByText('Your turn')).toBeVisible();
  return { gm, wren };
}

test('on the smallest phone, a spell on three foes takes four taps and no scrolling', async ({ relay, laptop }) => {
  const { gm, wren } = await fightWith(6, { relay, laptop }, SMALL_PHONE);
  const clicks = await countClicks(wren);
  await Promise.all([loadDice(wren, 6, 6, 4), loadDice(gm, 1, 1, 1)]);
  for (const name of ['Goblin 1', 'Goblin 4']) await field(wren, `Tick ${name}`).click();
  expect(await illegible(wren)).toEqual([]);
  await tap(wren, /^Cast on Goblin 1, Goblin 4, Goblin 6 · 3 Akasha/);
  await expect(button(wren, 'Apply, end turn')).toBeVisible();
  expect(await illegible(wren)).toEqual([]);
  await tap(wren, /^Apply, end turn$/);
  for (const [at, health] of [5, 9, 9, 5, 9, 5].entries())
    await expect(field(gm, `Health of Goblin ${at + 1}`)).toHaveValue(`${health}`);
  expect([await clicks(), await scrolling(wren)]).toEqual([4, []]);
});

test('a laptop shows twenty at once, a fallen ally is stabilized from their row, and keys hit', async ({
  relay,
  laptop,
}) => {
  const { gm, wren } = await fightWith(18, { relay, laptop });
  const rows = order(wren).getByRole('listitem');
  await expect(rows).toHaveCount(20);
  for (const name of ['Deal damage', 'Take damage']) await expect(button(wren, name)).toHaveCount(0);
  for (const shown of [rows.nth(17), button(wren, 'Other roll')]) await expect(shown).toBeInViewport({ ratio: 1 });

  await field(gm, 'Health of Dagna').fill('0');
  await gm.keyboard.press('Enter');
  await expect(rows.nth(1)).toContainText('Bleeding, 2 turns left');
  await button(wren, 'Stabilize Dagna').click();
  await expect(rows.nth(1)).toContainText('Stabilized');
  await expect(rows.nth(2)).toHaveAttribute('aria-current', 'true');
  await button(wren, 'Undo').click();
  await expect(rows.nth(0)).toHaveAttribute('aria-current', 'true');
  await field(gm, 'Health of Dagna').fill('5');
  await gm.keyboard.press('Enter');
  await expect(rows.nth(1)).toContainText('5/60');

  await Promise.all([loadDice(wren, 6, 6, 2), loadDice(gm, 1)]);
  await wren.keyboard.press('1');
  await expect(wren.getByText('Pick a target')).toBeVisible();
  await wren.keyboard.press('Enter');
  await expect(result(wren)).toContainText('2 wounds');
  await expect(button(wren, 'Apply, end turn')).toBeFocused();
  for (const width of [700, 1100, 1366]) {
    await wren.setViewportSize({ width, height: 650 });
    expect(await illegible(wren)).toEqual([]);
  }
  await wren.keyboard.press('Enter');
  await expect(field(gm, 'Health of Goblin 1')).toHaveValue('7');
  await expect(rows.nth(1)).toHaveAttribute('aria-current', 'true');
});

test('on the smallest phone, real dice need no Enter key, and a hit outlasts a reload', async ({ relay, laptop }) => {
  const { gm, wren } = await fightWith(4, { relay, laptop }, { ...SMALL_PHONE, isMobile: true });
  await tap(wren, 'Show the roll’s settings');
  await wren.getByText('Real dice', { exact: true }).click();
  await loadDice(gm, 1);
  await tap(wren, /^Attack Goblin 2/);
  for (const [asked, faces] of THROWS) {
    await expect(wren.getByText(asked)).toBeVisible();
    await expect(wren.getByText('Your turn')).toBeInViewport({ ratio: 1 });
    await field(wren, 'Your dice').fill(faces);
    await tap(wren, /^Enter$/);
  }
  await expect(field(wren, 'Opponent')).toBeHidden();
  await expect(button(wren, 'Skip, end turn')).toBeInViewport({ ratio: 1 });
  await wren.reload();
  await tap(wren, /^Apply, end turn$/);
  await expect(field(gm, 'Health of Goblin 2')).toHaveValue('5');
});

test('a phone on its side has Health, the order, the log and Apply in sight', async ({ relay, laptop }) => {
  const { gm, wren } = await fightWith(4, { relay, laptop }, { viewport: { width: 844, height: 390 }, hasTouch: true });
  for (const shown of [field(wren, 'Health'), order(wren), wren.getByText('Ambush begins.')])
    await expect(shown).toBeInViewport({ ratio: 1 });
  await wren.getByText('Real dice', { exact: true }).click();
  await loadDice(gm, 1);
  await tap(wren, /^Attack Goblin 2/);
  for (const [asked, faces] of THROWS) {
    await expect(wren.getByText(asked)).toBeVisible();
    await expect(field(wren, 'Your dice')).toBeInViewport({ ratio: 1 });
    await field(wren, 'Your dice').fill(faces);
    await tap(wren, /^Enter$/);
  }
  await tap(wren, /^Apply, end turn$/);

  await gm.close();
  await wren.reload();
  await expect(wren.getByText('Waiting for the table.')).toBeVisible();
  await expect(field(wren, 'Opponent')).toHaveAttribute('aria-invalid', 'false');
});

test('Stabilize out of turn advises first', async ({ relay, laptop }) => {
  const { gm, wren } = await fightWith(2, { relay, laptop });
  await field(gm, 'Health of Dagna').fill('0');
  await gm.keyboard.press('Enter');
  await button(gm, 'Next turn').click();
  const dagna = order(wren).getByRole('listitem').nth(1);
  await expect(dagna).toHaveAttribute('aria-current', 'true');
  await button(wren, 'Stabilize Dagna').click();
  await expect(dagna.getByRole('alert')).toHaveText('It is not Wren’s turn.');
  await expect(dagna).toContainText('Bleeding');
  await button(wren, 'Go ahead and stabilize Dagna').click();
  await expect(dagna).toContainText('Stabilized');
  await expect(gm.getByText('Wren stabilizes Dagna, out of turn.').first()).toBeVisible();
});
