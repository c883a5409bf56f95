import {
  button,
  dialog,
  expect,
  field,
  fill,
  loadDice,
  logRows,
  openAmbush,
  press,
  result,
  scrolling,
  switchTo,
  test,
} from './app';

const order = (page) => page.getByRole('list', { name: 'Turn order' });
const acting = (page) => order(page).locator('[aria-current=true]');
const forecast = (page) => page.getByRole('region', { name: 'Forecast' });

test('ten combatants fit, and a turn is two clicks or two keys', async ({ page }) => {
  await openAmbush(page);
  await expect(forecast(page)).toContainText(/Heroes win \d+%/);
  await button(page, 'Start').click();
  await loadDice(page, 6, 6, 1, 7, 1, 6);
  // 2d6+2 against 1d6+4 is one of the rules' known answers.
  await button(page, 'Attack Goblin 2, 62.5% to hit').click();
  await expect(result(page)).toContainText(/Critical success.*7 wounds.*Health 17 → 12, Armor Points 2 → 0/);
  expect(await scrolling(page, '[aria-label="Turn order"]')).toEqual([]);
  await page.reload();
  await loadDice(page, 1, 6, 6);
  await button(page, 'Apply, next turn').click();
  await expect(field(page, 'Health of Goblin 2')).toHaveValue('12');
  await expect(acting(page)).toContainText('Goblin 1');
  await page.keyboard.type('1\n');
  await expect(acting(page)).toContainText('Goblin 2');
  await field(page, 'Health of Goblin 3').fill('-17');
  await page.keyboard.press('Enter');
  await button(page, 'Next turn').dblclick();
  await page.reload();
  await expect(acting(page)).toContainText('Goblin 4');
  await expect(page.getByText('Round 1', { exact: true })).toBeVisible();
  await switchTo(page, 'Wren');
  await expect(logRows(page).first()).toContainText('Goblin 1 → Wren');
});

test('a GM with no hero builds an encounter from the welcome screen', async ({ page }) => {
  await page.goto('/');
  await button(page, 'New encounter').click();
  await button(page, 'Add heroes and foes').click();
  await button(page, 'New foe').click();
  await fill(dialog(page), {
    Name: 'Skeleton',
    'How many': '2',
    'Health Points': '5',
    Attack: 'Claw',
    'Armor Points': '1',
  });
  await button(page, 'Add foe').click();
  await button(page, 'More for Skeleton 2').click();
  await button(page, 'Put on the heroes’ side').click();
  await expect(order(page).getByRole('listitem')).toContainText(['Skeleton 2', 'Skeleton 1']);
  await expect(forecast(page)).toContainText(/Heroes win \d+%/);
  await page.getByText('Skeleton 1', { exact: true }).dragTo(order(page).getByRole('listitem').first());
  await expect(order(page).getByRole('listitem')).toContainText(['Skeleton 1', 'Skeleton 2']);
});

test('a group check takes two clicks, and ticked rows share a condition and one undo', async ({ page }) => {
  await openAmbush(page);
  await loadDice(page, 1, 1, 3, 4, 5);
  await button(page, 'Group check').click();
  await page.keyboard.type('4');
  await button(page, 'Roll for 4').click();
  await expect(result(page).getByRole('listitem')).toHaveText([
    /Wren 2 vs 4 Failure/,
    /Dagna 3 vs 4 Failure/,
    /Ilvane 4 vs 4, a tie Success/,
    /Osric 5 vs 4 Success/,
  ]);
  for (const name of ['Goblin 1', 'Goblin 2']) await field(page, `Tick ${name}`).check();
  await button(page, 'Condition').click();
  await fill(page, { Condition: 'Dazzled', 'Turns (0: no end)': '2' });
  await page.keyboard.press('Enter');
  await expect(order(page).getByText('Dazzled · 2 turns')).toHaveCount(2);
  await button(page, 'Undo').click();
  await expect(order(page).getByText('Dazzled')).toHaveCount(0);
});

test('the players’ screen follows, and holds nothing that is the GM’s', async ({ page, context }) => {
  await openAmbush(page);
  const [screen] = await Promise.all([context.waitForEvent('page'), button(page, 'Players’ screen').click()]);
  await button(page, 'Start').click();
  await loadDice(page, 3, 3, 1, 5);
  await press(page, 'Attack Goblin 1');
  await button(page, 'Apply, next turn').click();
  await expect(acting(screen)).toHaveText(/Goblin 1\s+Wounded/);
  await expect(result(screen)).toContainText('Wren: Physical Attack against Goblin 1 Success');
  expect(await screen.locator('body').innerHTML()).not.toMatch(/Chief|Forecast|\b(14|17|23)\b|\dd6/);
});
