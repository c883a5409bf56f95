import { button, dialog, expect, exported, field, fill, loadDice, openWith, test, WREN, written } from './app';

test('an action is made from the Play view, and a house rule reaches the cards', async ({ page }) => {
  await openWith(page, { ...WREN, akasha: 3 }, { name: 'Rat', role: 'foe', health: 9 });
  await button(page, 'Other actions').click();
  await button(page, 'New action').click();
  await page.keyboard.type('Firebolt');
  await field(page, 'It rolls').selectOption('Spellcasting');
  await field(page, 'Then it').selectOption('Deals wounds');
  await fill(page, { Wounds: '2d6', 'Costs Akasha': '2' });
  await button(page, 'Save action').click();
  await button(page, 'Edit').click();
  await field(page, 'Ties').selectOption('Go to the attacker');
  await expect(button(page.getByRole('banner'), 'House rules')).toBeVisible();
  await button(page, 'Play').click();
  await field(page, 'Opponent').fill('Rat');
  // 2d6 falls short of 1d6 in 20 ways of 216.
  await expect(button(page, 'Firebolt, 2d6, 2 Akasha · 90.7% to win')).toBeVisible();
  await loadDice(page, 2, 2, 4, 3, 4);
  await page.keyboard.type('\nqyy');
  await expect(field(page, 'Opponent')).toHaveAccessibleDescription('Health 2/9');
  await expect(field(page, 'Akasha')).toHaveValue('1');
});

test('a name is jotted down with one key, and found again beside the loot', async ({ page }) => {
  await openWith(page, WREN);
  await button(page, 'Gear & notes').click();
  await field(page, 'Gold').fill('+30');
  await page.keyboard.press('Escape');
  await page.keyboard.type('jMet Zoë at the ford');
  await page.reload();
  await field(page, 'Search the journal and the log').fill('ford zoe');
  await expect(page.getByRole('article')).toContainText('Gained 30 gold');
  await expect(field(page, 'Today’s entry')).toHaveValue('Met Zoë at the ford');
});

test('a portrait is stored small, upright and without its metadata', async ({ page }) => {
  await openWith(page, WREN);
  // Noise, red on its left half, with a note that it is to be turned a quarter to the right.
  const jpeg = Buffer.from(
    await page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 900 });
      const image = new ImageData(900, 900);
      image.data.forEach(
        (_, at) => (image.data[at] = at % 4 === 3 || (at % 4 === 0 && at % 3600 < 1800) ? 255 : Math.random() * 120),
      );
      canvas.getContext('2d').putImageData(image, 0, 0);
      return canvas.toDataURL('image/jpeg').split(',')[1];
    }),
    'base64',
  );
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const pick = (name, buffer) => dialog(page).locator('input[type=file]').setInputFiles(written(name, buffer));
  await button(page, 'Edit').click();
  await button(page, 'Portrait').click();
  await pick('notes.jpg', Buffer.from('Not a picture'));
  await expect(page.getByRole('alert')).toContainText('is not a picture');
  await pick('huge.jpg', Buffer.alloc(21 * 1024 * 1024));
  await expect(page.getByRole('alert')).toContainText('larger than 20 MB');
  await pick('wren.jpg', Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]));
  await button(page, 'Use this portrait').click();
  await expect(page.locator('input[type=file]')).toHaveCount(1);

  const stored = Buffer.from((await exported(page))[0].portrait.split(',')[1], 'base64');
  expect([stored.length <= 15_000, stored.includes('Exif')]).toEqual([true, false]);
  const reds = await page
    .getByRole('banner')
    .locator('img')
    .evaluate((portrait) => {
      const context = new OffscreenCanvas(2, 2).getContext('2d');
      context.drawImage(portrait, 0, 0, 2, 2);
      return [...context.getImageData(0, 0, 2, 2).data].filter((_, at) => at % 4 === 0).map((red) => red > 200);
    });
  expect(reds).toEqual([true, true, false, false]);
});
