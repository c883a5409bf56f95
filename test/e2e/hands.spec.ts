import {
  BRAM,
  button,
  dialog,
  expect,
  exported,
  field,
  loadDice,
  logRows,
  more,
  openWith,
  press,
  result,
  test,
  title,
  WREN,
} from './app';

test.describe('the second half of a double click does nothing', () => {
  test('on a bin, or on Empty the trash', async ({ page }) => {
    await openWith(page, { ...WREN, items: ['Rope', 'Torch', 'Chalk'] }, BRAM, { name: 'Cara' });
    await button(page, 'Gear & notes').click();
    await button(page, 'Remove Rope').dblclick();
    await title(page).dblclick();
    await button(page, 'Delete Bram').dblclick();
    await button(page, 'Empty the trash').dblclick();
    await expect(button(page, 'Restore Bram')).toBeVisible();
    await button(page, 'Take back').click();
    await page.keyboard.press('Escape');
    expect(await exported(page)).toMatchObject([
      { name: 'Bram' },
      { name: 'Cara' },
      { items: [{ name: 'Torch' }, { name: 'Chalk' }] },
    ]);
  });

  test('on a dialog’s button, on Spend 1 karma, or on the guide’s Next', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openWith(page, WREN);
    await button(page, 'Take damage').click();
    await button(page, 'Take 1 damage').dblclick();
    await field(page, 'Opponent').fill('9');
    await loadDice(page, 3, 4);
    await page.getByRole('button', { name: 'Roll Physical Attack' }).dblclick();
    await page.getByRole('button', { name: 'Spend 1 karma' }).dblclick();
    await expect(logRows(page)).toHaveText([/Spend 1 karma/, /Physical Attack 9 vs 9/, /Take 1 damage/]);
    await button(page, 'Edit').click();
    await button(page, 'Open the guide').click();
    await page.getByRole('button', { name: 'Next' }).dblclick();
    await expect(page.locator('[aria-current=step]')).toHaveText('2 Species');
  });

  test('but a stepper counts both', async ({ page }) => {
    await openWith(page, WREN);
    await button(page, 'Lose 1 Health').dblclick();
    await expect(field(page, 'Health')).toHaveValue('8');
  });
});

test('Health typed without Enter outlasts a reload, and a banner that goes away eats no click', async ({ page }) => {
  await openWith(page, { ...WREN, armorFirst: false });
  await field(page, 'Health').fill('0');
  await page.reload();
  await expect(page.getByText('Unconscious and bleeding out').first()).toBeVisible();
  await field(page, 'Health').fill('4');
  await button(page, 'Take damage').click({ delay: 80 });
  await expect(dialog(page)).toContainText('Health 4 → 3');
});

test('keys reach the field that they are meant for', async ({ page }) => {
  await openWith(page, { ...WREN, weapons: [{ name: 'Axe', damage: 2 }, 'Dagger'] });
  await field(page, 'Armor worn').focus();
  await page.keyboard.press('n');
  await page.keyboard.press('p');
  await expect(field(page, 'Armor Points')).toHaveValue('3');
  await field(page, 'Weapon in hand').focus();
  await page.keyboard.press('d');
  await expect(result(page)).toContainText('2 wounds');
  await loadDice(page, 1, 1);
  await page.keyboard.type('5g14\n');
  await expect(result(page)).toContainText('14 is at least twice 4');
  await page.keyboard.type('a');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Adjust')).toBeVisible();
  await page.keyboard.type('x2d6+1\n');
  await expect(result(page)).toContainText('Dice · 2d6+1');
  await field(page, 'Real dice').check();
  await page.keyboard.type('5');
  await field(page, 'Modifier').click();
  await page.keyboard.type('2\n1 4\n');
  await expect(result(page)).toContainText('Call out 9');
});

test('shortcuts work on Russian and French keyboards', async ({ page }) => {
  const strike = (key, code, shiftKey = false) => page.dispatchEvent('body', 'keydown', { key, code, shiftKey });
  await openWith(page, WREN);
  await strike('(', 'Digit5');
  await expect(result(page)).toContainText('Stealth');
  await strike('у', 'KeyE');
  await expect(field(page, 'Agility')).toBeVisible();
  await strike('з', 'KeyP');
  await strike('?', 'Digit7', true);
  await expect(dialog(page)).toContainText('Keyboard shortcuts');
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toHaveCount(0);
});

test('Back, Forward and a reload move through views and steps', async ({ page }) => {
  await openWith(page, WREN, { name: 'Rat', health: 3 });
  await field(page, 'Opponent').fill('Rat');
  await button(page, 'Edit').click();
  await button(page, 'Open the guide').click();
  await press(page, 'Next');
  await page.keyboard.press('Enter');
  await page.reload();
  const step = page.locator('[aria-current=step]');
  await expect(step).toHaveText('3 Archetype');
  await page.goBack();
  await expect(step).toHaveText('2 Species');
  await page.goForward();
  await expect(step).toHaveText('3 Archetype');
  await page.evaluate(() => history.go(-4));
  await expect(field(page, 'Opponent')).toHaveAccessibleDescription('Health 3/3');
});

test('a page translator crashes nothing, and the numbers stay live', async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest('font, option')) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
  await openWith(page, WREN);
  await loadDice(page, 3, 4);
  await press(page, 'Roll Physical Attack');
  await expect(result(page)).toContainText('Call out 9');
  await translate();
  await field(page, "GM's total").fill('8');
  await page.keyboard.press('Enter');
  await expect(result(page)).toContainText('Success 9 beats 8');
  await translate();
  await field(page, 'Modifier').fill('3');
  await expect(page.locator('.code-pool').first()).toHaveText('2d6+5');
  await button(page, 'Take damage').click();
  await translate();
  await field(page, 'Damage').fill('4');
  await expect(dialog(page)).toContainText('Health 10 → 9, Armor Points 3 → 0');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a name in another direction turns no number round', async ({ page }) => {
  await openWith(page, {
    ...WREN,
    effects: [
      { name: 'חושך', bonus: -2 },
      { name: 'Ring\u202e', bonus: 12 },
    ],
  });
  const places = await page
    .locator('.code-terms span')
    .first()
    .evaluate(({ firstChild: text }) =>
      ['-2', '+12'].map((number) =>
        Array.from(number, (_, at) => {
          const range = new Range();
          range.setStart(text, text.data.indexOf(number) + at);
          range.setEnd(text, text.data.indexOf(number) + at + 1);
          return range.getBoundingClientRect().x;
        }),
      ),
    );
  for (const letters of places) expect(letters).toEqual(letters.toSorted((a, b) => a - b));
});

test('in small windows a roll scrolls nothing, and its result covers neither the window nor what Tab reaches', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await openWith(page, WREN);
  const card = page.getByRole('button', { name: 'Roll Insight' });
  await card.scrollIntoViewIfNeeded();
  const place = await card.boundingBox();
  await card.click();
  await expect(result(page).getByText('Call out')).toBeInViewport();
  expect(await card.boundingBox()).toEqual(place);
  const dock = page.locator('.docked');
  const isClear = async () => (await page.locator(':focus').boundingBox()).y + 20 < (await dock.boundingBox()).y;
  for (let tab = 0; tab < 4; tab++) await page.keyboard.press('Tab');
  await expect.poll(isClear).toBe(true);
  await page.setViewportSize({ width: 546, height: 260 });
  await card.scrollIntoViewIfNeeded();
  await expect(result(page)).not.toBeInViewport();
});

test('a clicked log row stays in sight', async ({ page }) => {
  await openWith(page, WREN);
  await field(page, 'Opponent').fill('20d6');
  for (let times = 0; times < 9; times++) await press(page, 'Roll Stealth');
  await page.reload();
  await logRows(page).nth(4).click();
  await expect(logRows(page).nth(4)).toBeInViewport({ ratio: 0.8 });
});

test('a theme reaches the other tab, and a refusal to keep storage is explained', async ({ page, context }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await openWith(page, WREN);
  await expect(page.getByText('Back up often: this browser may clear its storage.', { exact: true })).toBeVisible();
  const other = await context.newPage();
  await other.goto('/');
  await more(other, 'Theme');
  await field(other, 'Dark').check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('Safari, and no other browser, is warned of its seven days', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  await openWith(page, WREN);
  await expect(page.getByText(/seven days.*Add to Dock/)).toBeVisible();
});

test('the guide’s examples replace all of the armor, and bring a fallen hero to their feet', async ({ page }) => {
  await openWith(page, { ...WREN, health: '0/10', fate: 'stabilized' });
  await button(page, 'Edit').click();
  await button(page, 'Open the guide').click();
  await button(page, '4 Characteristics').click();
  await button(page, 'Warrior').click();
  await button(page, '6 Gear').click();
  await button(page, 'Warrior').click();
  const armors = page.getByRole('switch', { name: /^Worn/ });
  const count = await armors.count();
  await armors.first().uncheck();
  await button(page, 'Warrior').click();
  await expect(armors).toHaveCount(count);
  const [{ fate, health }] = await exported(page);
  expect([fate ?? null, health.current > 0]).toEqual([null, true]);
});

test('Give is offered only with someone to give to, and the focus stays in a list when a row goes', async ({
  page,
}) => {
  await openWith(page, { ...WREN, items: ['Rope', 'Torch'] });
  await button(page, 'Gear & notes').click();
  await press(page, 'Torch');
  await expect(page.getByRole('button', { name: /^Give/ })).toHaveCount(0);
  await button(page, 'Remove Rope').press('Enter');
  await expect(button(page, 'Remove Torch')).toBeFocused();
  await openWith(page, BRAM);
  await button(page, 'Gear & notes').click();
  await expect(button(page, 'Give')).toBeVisible();
  await title(page).click();
  await button(page, 'Delete Bram').press('Enter');
  await expect(button(page, 'Delete Wren')).toBeFocused();
});

test('an earlier version shows a changed action, and warns of gold given away since', async ({ page }) => {
  await openWith(page, { ...WREN, gold: 80, actions: [{ name: 'Bolt', roll: 'dice', dice: '2d6' }] }, BRAM);
  await button(page, 'Edit').click();
  await button(page, 'Level up').click();
  await press(page, 'Rise to');
  await press(page, 'Bolt');
  await field(page, 'Dice').fill('3d6');
  await button(page, 'Save action').click();
  await button(page, 'Gear & notes').click();
  await button(page, 'Give').click();
  await field(page, 'Gold, of 80').fill('+50');
  await button(page, 'Give to Bram').click();
  await button(page, 'Journal').click();
  await press(page, 'Earlier versions');
  await expect(dialog(page)).toContainText(/Gave 50 gold to Bram.*Bolt.*3d6.*2d6/);
  await field(page, 'Count these gifts in the restored sheet').check();
  await button(page, 'Restore this version').click();
  await expect(page.getByRole('list', { name: 'What the sheet saw' })).toHaveText(
    /^\s*Gave 50 gold to Bram\s*Was restored/,
  );
  expect(await exported(page)).toMatchObject([{ gold: 50 }, { gold: 30, level: 2 }]);
});
