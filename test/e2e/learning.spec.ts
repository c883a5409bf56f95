import AxeBuilder from '@axe-core/playwright';
import {
  button,
  dialog,
  expect,
  field,
  loadDice,
  logRows,
  more,
  openWith,
  result,
  scrolling,
  test,
  title,
  WREN,
} from './app';

const HERO = {
  ...WREN,
  archetype: 'warrior',
  akasha: 3,
  weapons: [
    { name: 'Sling', size: 'ranged', damage: '1d4' },
    { name: 'Maul', size: 'large', damage: '1d10' },
  ],
};
const GUARD = {
  name: 'Guard',
  role: 'foe',
  health: 4,
  unarmedDamage: '1d6',
  characteristics: { agility: 4, strength: 4 },
};

const row = (page, table, name) =>
  page.getByRole('table', { name: table }).getByRole('row', { name: new RegExp(`^${name}`) });
const cue = (page) => page.getByRole('status', { name: 'What to try next' });
const stored = (page) =>
  page.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const entries = await done(database.transaction('entries').objectStore('entries').getAll());
    database.close();
    return [
      Object.entries(localStorage).filter(([key]) => key.includes('wren')),
      entries,
      { ...sessionStorage }.opponent,
    ];
  });

async function compare(page, opponent) {
  await field(page, 'Opponent').fill(opponent);
  await button(page, 'Compare').click();
}

test('Compare gives the known answer, equips in one click, and tries things without changing the sheet', async ({
  page,
}) => {
  await openWith(page, HERO, GUARD);
  await expect(button(page, 'Compare')).toHaveCount(0);
  await compare(page, '1d6+4');
  await expect(row(page, 'Weapons', 'Sling')).toContainText(/62\.5%.*1\.56 wounds/);
  await page.keyboard.press('Escape');

  await compare(page, 'Guard');
  await expect(row(page, 'Weapons', 'Sling')).toContainText(/1\.56 wounds.*15\.6%.*3 attacks/);
  const before = await stored(page);
  await field(page, 'Weapon’s damage').fill('2');
  await field(page, 'Size').selectOption('small');
  await expect(row(page, 'Weapons', 'Weapon to try')).toContainText('1.25 wounds');
  await field(page, 'Score to raise').selectOption('agility');
  await expect(row(page, 'Weapons', 'Sling')).toContainText('74.1% was 62.5%');
  expect(await stored(page)).toEqual(before);

  await button(page, 'Equip Maul').dblclick();
  await expect(button(page, 'In hand: Maul')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^Roll Physical Attack, 2d6\+4/ })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('button', { name: /^Roll Physical Attack, 2d6\+2/ })).toBeVisible();
});

test('armor is within reach under a long list of attacks', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openWith(page, { ...HERO, akasha: 12 });
  await compare(page, '1d6+4');
  await expect(row(page, 'Armor', 'Leather')).not.toBeInViewport();
  await button(page, 'Go to armor').click();
  await expect(row(page, 'Armor', 'Leather')).toBeInViewport();
  await field(page, 'Weapon’s damage').fill('2');
  await expect(row(page, 'Weapons', 'Weapon to try')).toBeInViewport();
  await field(page, 'Armor to try').selectOption('heavy');
  await expect(row(page, 'Armor', 'Armor to try')).toBeInViewport();
});

test('Level up shows what the level does to the odds', async ({ page }) => {
  await openWith(page, HERO);
  await field(page, 'Opponent').fill('1d6+4');
  await button(page, 'Other actions').click();
  await button(page, 'Level up').click();
  await expect(page.getByRole('region', { name: 'Odds at the new level' })).toContainText('62.5% → 90.3%');
});

test('Rules at hand is searched, and turns to a topic', async ({ page }) => {
  await openWith(page, HERO);
  await more(page, 'Rules at hand');
  await page.keyboard.type('stabilise');
  await expect(dialog(page).getByRole('article')).toHaveText([/^At 0 Health.*Game supplement.*Our ruling/]);
  await dialog(page).getByRole('button', { name: 'Summon' }).click();
  await expect(dialog(page).getByRole('article', { name: 'Summon' })).toBeInViewport({ ratio: 0.9 });
});

test('the practice fight is played with the real keys, and leaves nothing behind', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWith(page, HERO);
  await field(page, 'Weapon in hand').selectOption({ index: 1 });
  const before = await stored(page);
  await button(page, 'Practice fight').click();
  await expect(title(page)).toHaveText('Practice fight');
  expect(await scrolling(page)).toEqual([]);
  await page.keyboard.press('Control+z');

  const toTry = page.getByRole('list', { name: 'Lessons' }).getByText(', to try');
  const key = page.getByRole('banner').locator('kbd');
  await expect(async () => {
    if (await dialog(page).isVisible()) await page.keyboard.press('Enter');
    else await page.keyboard.press((await key.textContent({ timeout: 4000 })).toLowerCase());
    expect(await toTry.count()).toBe(0);
  }).toPass({ intervals: [50], timeout: 90_000 });

  await button(page, 'Leave practice').click();
  await expect(page.getByRole('button', { name: 'Roll Physical Attack, 2d6+4', exact: true })).toBeVisible();
  await expect(logRows(page)).toHaveCount(0);
  expect(await stored(page)).toEqual(before);
  await page.keyboard.press('1');
  await expect(result(page)).toContainText('Physical Attack');

  await more(page, 'Practice fight');
  await page.keyboard.press('1');
  await page.reload();
  await expect(title(page)).toHaveText('Wren');
  await expect(logRows(page)).toHaveCount(1);
});

test('on a phone, the control that the coach points at is in sight', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWith(page, HERO);
  await button(page, 'Practice fight').click();
  const card = (code) => page.getByRole('button', { name: new RegExp(`^Roll Physical ${code}`) });
  await expect(card('Attack')).toBeInViewport();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await loadDice(page, 1, 1, 6, 6, 6);
  await page.keyboard.press('1');
  await expect(cue(page)).toContainText('Roll Physical Defense');
  await expect(card('Defense')).toBeInViewport();
});

for (const [colorScheme, width] of [
  ['dark', 1366],
  ['light', 320],
]) {
  test(`none of these breaks WCAG 2.2 AA or scrolls sideways, ${colorScheme} and ${width} wide`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 650 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    async function inspect(screen) {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          screen,
        )
        .toEqual([]);
      const wide = await page
        .locator('html, dialog > form > div')
        .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
      expect.soft(wide, screen).toBe(0);
    }
    await openWith(page, { ...HERO, houseRules: { criticalDamage: 'doubled' } }, GUARD);
    await compare(page, 'Guard');
    await field(page, 'Weapon’s damage').fill('2d6');
    await field(page, 'Score to raise').selectOption('agility');
    await inspect('Compare');
    await page.keyboard.press('Escape');
    await more(page, 'Rules at hand');
    await page.keyboard.type('critical');
    await inspect('Rules at hand');
    await button(page, 'Close').click();
    await more(page, 'Practice fight');
    await expect(cue(page)).toContainText('Roll Physical Attack');
    await inspect('Practice');
  });
}
