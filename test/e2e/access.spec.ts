import AxeBuilder from '@axe-core/playwright';
import { button, dialog, expect, field, loadDice, logRows, more, openWith, result, test, WREN } from './app';
import { tour } from './screens';

const hero = {
  ...WREN,
  items: [{ name: 'Rope' }],
  actions: [{ name: 'Grapple', characteristics: 'strength' }],
  skills: [{ name: 'Climbing' }],
  effects: [{ name: 'Darkness', bonus: 2, lasting: false }],
};

const wcag = (axe) => axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);

/** A theme changes colors alone, so the second needs only the rules that look at them. */
const AUDITS = { dark: wcag, light: (axe) => axe.withRules(['color-contrast', 'link-in-text-block']) };

test('no view or dialog breaks WCAG 2.2 AA in either theme', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await tour(page, hero, async (screen) => {
    for (const [colorScheme, audit] of Object.entries(AUDITS)) {
      await page.emulateMedia({ colorScheme });
      // The usual mode opens a second page for each audit, for the sake of frames. The app has none.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
      const { violations } = await audit(axe).analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
          `${screen}, ${colorScheme}`,
        )
        .toEqual([]);
    }
  });
});

test('no view or dialog scrolls sideways on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await tour(page, { ...hero, name: 'W'.repeat(80) }, async (screen) => {
    const wide = await page.evaluate(
      () =>
        [...document.querySelectorAll('html, dialog > form > div')].filter(
          (each) => each.scrollWidth > each.clientWidth,
        ).length,
    );
    expect.soft(wide, screen).toBe(0);
  });
});

test('a long name and a long pool cover nothing and lose nothing', async ({ page }) => {
  await openWith(page, { ...WREN, name: 'W'.repeat(80), effects: [{ name: 'Might', bonus: '5d8+5d10+5d12' }] });
  const saved = await page.getByText('Saved', { exact: true }).boundingBox();
  expect(saved.x + saved.width).toBeLessThan((await button(page, 'Undo').boundingBox()).x);
  const pool = button(page, 'Roll Stealth, 2d6+5d8+5d10+5d12+2').locator('.code-pool');
  expect(await pool.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
});

test('the verdict lands in sight at 200% zoom', async ({ page }) => {
  await page.setViewportSize({ width: 683, height: 325 });
  await openWith(page, WREN);
  await loadDice(page, 4, 2, 1);
  await page.keyboard.type('o1d6+4\n5');
  await expect(result(page).getByText('8 beats 5')).toBeInViewport({ ratio: 0.9 });
});

test('a number key rolls straight after a weapon is picked', async ({ page }) => {
  await openWith(page, WREN);
  await field(page, 'Weapon in hand').selectOption('Bare hands');
  await field(page, 'Weapon in hand').focus();
  await page.keyboard.type('1');
  await expect(result(page)).toContainText('Physical Attack · 2d6+4');
});

test('the theme follows the system unless one is chosen', async ({ page }) => {
  const [dark, light] = ['rgb(22, 19, 15)', 'rgb(244, 238, 225)'];
  await page.goto('/');
  await expect(page.locator('html')).toHaveCSS('background-color', light);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('background-color', dark);
  await more(page, 'Theme');
  await field(page, 'Light').check();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', light);
});

test('a fight is played without the mouse', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWith(page, WREN);
  await loadDice(page, 3, 3, 6, 6, 9);
  await page.keyboard.type('o9\nm1\n1');
  await expect(result(page)).toContainText('tie goes to the defender');
  await page.keyboard.type('kr');
  await page.keyboard.type('g12\n');
  await expect(result(page)).toContainText('14 beats 12');
  await page.keyboard.press('Shift+Digit2');
  await expect(result(page)).toContainText(/Agility check.*11 falls short of 12/);
  await page.keyboard.press('t');
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.type('4\n');
  await expect(field(page, 'Health')).toHaveValue('9');
  await expect(field(page, 'Armor Points')).toHaveValue('0');
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Health')).toHaveValue('10');
  await expect(field(page, 'Armor Points')).toHaveValue('3');
  await expect(field(page, 'Karma')).toHaveValue('0');
});

test('shortcuts never fire while typing, and can be switched off', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWith(page, WREN);
  await field(page, 'Opponent').pressSequentially('1d6+4');
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await field(page, 'Use single-key shortcuts').uncheck();
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveCount(0);
  await page.keyboard.type('15d');
  await expect(logRows(page)).toHaveCount(0);
});

test('dialogs and the real dice take the focus and give it back', async ({ page }) => {
  await openWith(page, WREN);
  await button(page, 'Take damage').press('Enter');
  await expect(field(page, 'Damage')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Take damage')).toBeFocused();
  await more(page, 'Theme');
  await button(page, 'Close').press('Enter');
  await expect(button(page, 'More')).toBeFocused();
  await field(page, 'Real dice').check();
  await button(page, 'Roll Stealth, 2d6+2').press('Enter');
  await expect(field(page, 'Your dice')).toBeFocused();
  await page.keyboard.type('4 2\n');
  await expect(button(page, 'Roll Stealth, 2d6+2')).toBeFocused();
});

test('a roll reaches screen readers once, when it lands', async ({ page }) => {
  await openWith(page, WREN);
  await result(page).evaluate((status) => {
    window.told = [];
    new MutationObserver(
      () => status.querySelector(':scope > [aria-hidden=true]') || window.told.push(status.textContent),
    ).observe(status, { subtree: true, childList: true, characterData: true });
  });
  await button(page, 'Roll Stealth, 2d6+2').click();
  await expect(logRows(page)).toHaveCount(1);
  await page.getByRole('button', { name: 'Roll Insight' }).hover();
  await button(page, 'Gain 1 Karma').click();
  expect(await page.evaluate(() => window.told)).toEqual([expect.stringContaining('Call out')]);
});
