import { readFileSync } from 'node:fs';
import {
  BRAM,
  button,
  dialog,
  expect,
  exported,
  field,
  fileOf,
  fillStorage,
  importText,
  more,
  openWith,
  press,
  result,
  storage,
  test,
  title,
  WREN,
} from './app';

const fixture = readFileSync(new URL('../fixtures/export-v1.json', import.meta.url), 'utf8');

test('a dropped file is imported, and exports as it came, in any script', async ({ page }) => {
  await page.goto('/');
  await expect(title(page)).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'party.json'));
    return transfer;
  }, fixture);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(title(page)).toHaveText('Łucja Дарья 李雪 ليلى 🗡️');
  expect(await exported(page)).toMatchObject(JSON.parse(fixture).characters);
});

test('an import never replaces a character unasked', async ({ page }) => {
  const levels = async () => (await exported(page)).map(({ name, level }) => [name, level]);
  await openWith(page, WREN);
  await importText(page, fileOf(WREN));
  await expect(page.getByText('Already here, unchanged')).toBeVisible();
  for (const [choice, expected] of [
    ['Cancel', [['Wren', 2]]],
    [
      'Keep both',
      [
        ['Wren', 2],
        ['Wren 2', 4],
      ],
    ],
    [
      'Replace',
      [
        ['Wren', 4],
        ['Wren 2', 4],
      ],
    ],
  ]) {
    await importText(page, fileOf({ ...WREN, id: undefined, level: 4 }));
    await expect(dialog(page)).toContainText('Level 2 4');
    await button(dialog(page), choice).click();
    expect(await levels()).toEqual(expected);
  }
  await button(page, 'Undo').click();
  expect(await levels()).toEqual([
    ['Wren', 2],
    ['Wren 2', 4],
  ]);
});

test('an import is all or nothing', async ({ page }) => {
  await openWith(page, WREN);
  await fillStorage(page, 3000);
  const before = await storage(page);
  await importText(page, fileOf(BRAM, { name: 'Typo', characteristics: { agilty: 2 } }));
  await expect(page.getByRole('alert')).toContainText(/Typo.*agilty/);
  await importText(page, fileOf(BRAM, { name: 'Wordy', notes: 'n'.repeat(5000) }));
  await expect(page.getByRole('alert')).toContainText('does not fit');
  expect(await storage(page)).toEqual(before);
  await expect(title(page)).toHaveText('Wren');
});

test('a link carries a character to another profile, opened or pasted', async ({ page, browser }) => {
  await openWith(page, WREN);
  await more(page, 'Share a link');
  await expect(field(page, 'Share link')).toHaveValue(/#share=/);
  const link = await field(page, 'Share link').inputValue();

  const friend = await browser.newPage();
  await friend.goto(link.slice(0, -20));
  await expect(friend.getByRole('alert')).toContainText('cut off');
  await friend.goto(link);
  await expect(dialog(friend)).toContainText(/Wren.*Stealth 2d6\+2/);
  expect(await storage(friend)).toEqual({});
  await button(friend, 'Cancel').click();
  await button(friend, 'Paste a link').click();
  await field(friend, 'Link or code').fill(link.replace(/:\d+/, ':1'));
  await friend.keyboard.press('Enter');
  await button(friend, 'Add to my characters').click();
  await page.keyboard.press('Escape');
  expect(await exported(friend)).toEqual(await exported(page));
  await friend.close();
});

test('markup is only ever text', async ({ page }) => {
  const markup = '<img src=x><i>Wren</i>';
  await openWith(page, { name: markup, notes: markup, weapons: [{ name: markup }] });
  await expect(title(page)).toHaveText(markup);
  await button(page, 'Print').click();
  await expect(dialog(page).getByRole('article')).toContainText(markup);
  await expect(page.locator('img, i:not(:empty)')).toHaveCount(0);
});

test('a GM refreshes a hero with a paste and Enter, and a good link clears the last one’s banner', async ({
  page,
  browser,
}) => {
  await openWith(page, { ...WREN, gold: 50 });
  await more(page, 'Share a link');
  await expect(field(page, 'Share link')).toHaveValue(/#share=/);
  const link = await field(page, 'Share link').inputValue();
  const gm = await browser.newPage();
  await gm.goto(link.slice(0, -20));
  await openWith(gm, WREN);
  await gm.goto(link.slice(0, -30));
  await expect(gm.getByRole('alert')).toContainText('could not be opened');
  await more(gm, 'Paste a link');
  await gm.keyboard.insertText(link);
  await gm.keyboard.press('Enter');
  await expect(dialog(gm)).toContainText('Gold 0 50');
  await expect(gm.getByRole('alert')).toHaveCount(0);
  await gm.reload();
  await expect(button(gm, 'Replace')).toBeFocused();
  await gm.keyboard.press('Enter');
  expect(await exported(gm)).toMatchObject([{ gold: 50 }]);
  await gm.close();
});

test('six heroes with 5,000 entries each import with progress shown', async ({ page }) => {
  const { log: samples } = JSON.parse(readFileSync(new URL('../fixtures/export-v2.json', import.meta.url), 'utf8'));
  const sample = samples.find(({ sequel }) => sequel);
  const characters = Array.from({ length: 6 }, (_, at) => ({ id: `h${at}`, name: `Hero ${at}` }));
  const log = characters.flatMap((actor) =>
    Array.from({ length: 5000 }, (_, at) => ({
      ...sample,
      id: `${actor.id} ${at}`,
      at: sample.at + at,
      who: [actor.id],
      actor,
    })),
  );
  await page.goto('/');
  await importText(page, JSON.stringify({ characters, log }));
  await expect(page.getByRole('progressbar', { name: 'Importing the log' })).toBeVisible({ timeout: 60_000 });
  await press(page, 'Roll Stealth');
  await expect(result(page)).toContainText('Call out');
  await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 100_000 });
  await button(page, 'Journal').click();
  await expect(page.getByText(/Won 5,000 of 5,000 rolls/).first()).toBeVisible();
});
