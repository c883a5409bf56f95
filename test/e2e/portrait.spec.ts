import { crc32, deflateSync } from 'node:zlib';
import { button, dialog, expect, exported, field, openWith, test, WREN, written } from './app';

/** A black and white PNG whose every row is that byte, over and over. */
function png(width, height, byte) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  }
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(Math.ceil(width / 8), byte)]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.of(1, 0, 0, 0, 0)])),
    chunk('IDAT', deflateSync(Buffer.alloc(row.length * height, row))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

async function pick(page, picture) {
  await openWith(page, WREN);
  await button(page, 'Edit').click();
  await button(page, 'Portrait').click();
  await field(page, 'Portrait picture').setInputFiles(written('face.png', picture));
}

const save = (page) => dialog(page).locator('[type=submit]').click();

test('a small file of too many pixels is refused by its size', async ({ page }) => {
  await pick(page, png(20_000, 20_000, 0));
  await expect(page.getByRole('alert')).toContainText('“face.png” is 20,000 by 20,000 pixels. The most');
});

test('a canvas that reads back stripes is not kept as the portrait', async ({ page }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
      new ImageData(
        Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => 37 * (at % 32)),
        width,
      );
  });
  await pick(page, png(300, 300, 0xf0));
  await save(page);
  await expect(page.getByRole('alert')).toContainText('fingerprinting protection');
  await page.reload();
  expect((await exported(page))[0].portrait).toBeFalsy();
});

test('a portrait is kept, and so is the choice to print it', async ({ page }) => {
  await pick(page, png(2000, 3000, 0xf0));
  await save(page);
  await button(page, 'Print').click();
  await field(dialog(page), 'Portrait').check();
  await page.reload();
  await button(page, 'Print').click();
  await expect(field(dialog(page), 'Portrait')).toBeChecked();
  await page.keyboard.press('Escape');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 224);
});
