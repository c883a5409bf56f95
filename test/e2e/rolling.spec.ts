import {
  BRAM,
  button,
  dialog,
  expect,
  field,
  importText,
  loadDice,
  logRows,
  openWith,
  result,
  scrolling,
  switchTo,
  test,
  title,
  WREN,
} from './app';

/** Reads each side's dice as drawn: the number on the die, or its pips. */
const sidesShown = (page) =>
  result(page)
    .locator('[data-side]')
    .evaluateAll((sides) =>
      sides.map((side) => ({
        faces: [...side.querySelectorAll('.die')].map(
          (die) =>
            Number(die.textContent) || die.querySelector('path:last-child').getAttribute('d').split('M').length - 1,
        ),
        bonus: Number(side.querySelector('[data-bonus]')?.textContent ?? 0),
        total: Number(side.querySelector('[data-total]').textContent),
      })),
    );

for (const { rules, scores, card, dice, bonus } of [
  { rules: 'Level rules', scores: { Level: '2', Agility: '2' }, card: 'Roll Stealth, 2d6+2', dice: 2, bonus: 2 },
  {
    rules: 'Die-code rules',
    scores: { Agility: '70', Endurance: '100' },
    card: 'Roll Physical Defense, 2d8+1d10',
    dice: 3,
    bonus: 0,
  },
]) {
  test(`${rules}: enter a character, roll, and find both after a reload`, async ({ page }) => {
    await page.goto('/');
    await button(page, 'Play a hero').click();
    await button(page.getByRole('region', { name: rules }), 'Skip to the editor').click();
    await field(page, 'Name').fill('Wren');
    for (const [label, score] of Object.entries(scores)) await field(page, label).fill(score);
    await button(page, 'Play').click();
    await expect(button(page, card)).toBeVisible();
    await field(page, 'Opponent').fill('1d6+4');
    await page.getByRole('button', { name: card }).click();
    await expect(result(page)).toContainText(/Success|Failure|Critical/);

    const [own, other] = await sidesShown(page);
    expect([own.faces.length, own.bonus, other.faces.length, other.bonus]).toEqual([dice, bonus, 1, 4]);
    for (const side of [own, other]) expect(side.faces.reduce((a, b) => a + b, side.bonus)).toBe(side.total);

    await page.reload();
    await expect(title(page)).toHaveText('Wren');
    await expect(page.getByRole('button', { name: card })).toContainText('to win');
    await expect(logRows(page)).toContainText([`${own.total} vs ${other.total}`]);
  });
}

test('a first roll is two clicks away, and the whole card takes the click', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Wren Ashdown' }).click();
  await page.locator('.code-card').getByText('Charisma +3', { exact: true }).click();
  await expect(result(page)).toContainText(/Social Influence.*Call out/);
});

test('the verdict appears as the dice land, and not before', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openWith(page, WREN);
  await field(page, 'Opponent').fill('1d6');
  await loadDice(page, 6, 6, 1);
  await page.clock.pauseAt(600_000);
  await page.getByRole('button', { name: 'Roll Stealth' }).click();
  await page.clock.runFor(400);
  await expect(result(page).locator('.die')).toHaveCount(3);
  await expect(page.getByText('Critical success')).toHaveCount(0);
  await page.clock.runFor(300);
  await expect(result(page)).toContainText('Critical success 14 is at least twice 1');
});

test('reduced motion shows the result at once', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWith(page, WREN);
  const shown = await button(page, 'Roll Stealth, 2d6+2').evaluate(async (card) => {
    card.click();
    await Promise.resolve();
    return [document.querySelector('[role=status]').textContent, document.getAnimations().length];
  });
  expect(shown).toEqual([expect.stringContaining('Call out'), 0]);
});

test('rolls made while dice are in the air are all logged, to the one who rolled', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openWith(page, WREN, BRAM);
  await page.clock.pauseAt(600_000);
  for (let click = 0; click < 5; click++) await button(page, 'Roll Stealth, 2d6+2').click();
  await switchTo(page, 'Bram');
  await page.clock.resume();
  await expect(logRows(page)).toHaveCount(0);
  await switchTo(page, 'Wren');
  await expect(logRows(page)).toHaveCount(5);
});

const tie = async (page) => {
  await openWith(page, { ...BRAM, karma: 5 });
  await field(page, 'Opponent').fill('8');
  await loadDice(page, 4, 4);
  const card = page.getByRole('button', { name: 'Roll Physical Attack' });
  await card.evaluate((each) => each.scrollIntoView({ block: 'end' }));
  const top = await page.evaluate(() => scrollY);
  await card.click();
  await expect(result(page)).toContainText('Failure tie goes to the defender');
  return top;
};

test('a Die-code tie leaves the log in sight at 1366x650', async ({ page }) => {
  await tie(page);
  await expect(logRows(page).first()).toContainText('8 vs 8, a tie');
  await expect(logRows(page).first()).toBeInViewport({ ratio: 1 });
  expect(await scrolling(page, 'aside')).toEqual([]);
});

test('on a short phone a roll moves nothing, and its verdict and buttons are whole', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 460 });
  const top = await tie(page);
  for (const part of [
    result(page).getByText('Failure'),
    button(page, 'Spend 1 karma to win the tie'),
    button(page, 'Lost'),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(top);
});

test('Y asks whom damage with no target is for', async ({ page }) => {
  await openWith(page, WREN, { name: 'Rat', role: 'foe', health: 9 });
  await page.keyboard.press('d');
  await expect(button(page, 'Apply to someone')).toBeVisible();
  await page.keyboard.press('y');
  await page.keyboard.press('Enter');
  await expect(logRows(page).first()).toContainText('Wren hits Rat: 1 wound.');
});

test('a mistyped total is retyped while its damage is asked for', async ({ page }) => {
  const characters = [
    { ...WREN, unarmedDamage: '1d4', weapons: [] },
    { name: 'Rat', role: 'foe', health: 9 },
  ];
  const encounters = [{ name: 'Cellar', combatants: [{ character: 'Wren', playerRolls: true }, 'Rat'] }];
  await page.goto('/');
  await importText(page, JSON.stringify({ characters, encounters }));
  await button(page, 'Start').click();
  await loadDice(page, 6);
  await page.getByRole('button', { name: /^Attack Rat/ }).click();
  await field(page, "Wren's total").fill('51');
  await page.keyboard.press('Enter');
  await button(page, 'Retype a total').click();
  await page.getByRole('button', { name: "Wren's total 51" }).click();
  await page.keyboard.type('5\n');
  await expect(result(page)).toContainText('Failure 5 loses to 6');
  await expect(field(page, "Wren's total")).toHaveCount(0);
});

test('Other roll makes a contest, or rolls any dice', async ({ page }) => {
  await openWith(page, WREN);
  await field(page, 'Opponent').fill('8');
  await loadDice(page, 1, 2, 20, 7);
  await button(page, 'Other roll').click();
  for (const choice of ['Strength', 'Endurance', 'I defend']) await field(dialog(page), choice).check();
  await button(page, 'Roll opposed check 2d6+5').click();
  await expect(result(page)).toContainText('Success tie goes to the defender');
  await button(page, 'Other roll').click();
  await field(page, 'Any dice').fill('2D20 − 1');
  await page.keyboard.press('Enter');
  await expect(result(page)).toContainText('Total 26');
});

test('the Play view fits 1366x650, even when the hero is down under many effects, with 12 actions', async ({
  page,
}) => {
  const effects = Array.from({ length: 6 }, (_, at) => ({
    name: `A long-named effect ${at}`,
    bonus: 1,
    lasting: false,
    active: true,
  }));
  for (const who of [WREN, BRAM]) {
    await openWith(page, {
      ...who,
      name: who.name.repeat(20),
      karma: 3,
      health: { current: 0, max: 9 },
      effects: [{ name: 'Dazzled', turns: 2 }, ...effects],
      houseRules: { ties: 'attacker' },
      actions: effects.flatMap(({ name }) => [
        { name, code: 'stealth', karma: 1 },
        { name, dice: '2d6' },
      ]),
    });
    await field(page, 'Opponent').fill('20d6');
    await page.getByRole('button', { name: 'Roll Physical Attack' }).click();
    await page.getByRole('button', { name: 'Roll anyway' }).click();
    await expect(result(page)).toContainText(/Success|Failure/);
    expect(await scrolling(page, 'header')).toEqual([]);
  }
});

test('the first script alone rolls, and what follows the roll comes with the rest', async ({ page }) => {
  await openWith(page, WREN);
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route(/assets\/(?!index-).*\.js/, (route) => held.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Roll Stealth' }).click();
  await expect(result(page)).toContainText('Call out');
  letThrough();
  await expect(logRows(page)).toContainText(['Stealth']);
});
