import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, serve } from '../serve.js';
import {
  BRAM,
  button,
  dialog,
  expect,
  exported,
  field,
  loadDice,
  logRows,
  openWith,
  press,
  result,
  test,
  WREN,
} from './app';

/** The release that wrote format 1. */
const RELEASE = '3a173af';

test('with a tab of the released app left open, no character is doubled and no edit is lost', async ({ context }) => {
  const [checkout, source, folder] = [
    join(DIST, '..'),
    test.info().outputPath('source'),
    test.info().outputPath('site'),
  ];
  mkdirSync(source, { recursive: true });
  execFileSync('tar', ['-x', '-C', source], {
    input: execFileSync('git', ['archive', RELEASE], { cwd: checkout, maxBuffer: 1e8 }),
  });
  symlinkSync(join(checkout, 'node_modules'), join(source, 'node_modules'));
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder, '-l', 'error'], {
    cwd: source,
  });
  const site = await serve(folder);

  const old = await context.newPage();
  await old.goto(site.url);
  await openWith(old, WREN, BRAM);
  await loadDice(old, 6, 6);
  await field(old, 'Opponent').fill('7');
  await press(old, 'Roll Stealth');
  await expect(result(old)).toContainText('Critical success');
  await button(old, 'Gear & notes').click();
  await field(old, 'Gold').fill('5');

  const oldPage = readFileSync(join(folder, 'index.html'), 'utf8');
  cpSync(DIST, folder, { recursive: true });
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).not.toBe(oldPage);
  const page = await context.newPage();
  await page.goto(site.url);
  await expect(logRows(page)).toContainText([/14 vs 7 Critical success/]);
  await button(page, 'Gain 1 Karma').click();
  await press(page, 'Roll Insight');

  await button(old, 'Open the trash').click();
  await button(old, 'Restore Wren').click();
  await press(dialog(old), 'Wren');
  await button(old, 'Gear & notes').click();
  await field(old, 'Notes').pressSequentially('From the old tab');
  await button(page, 'Lose 1 Health').click();
  await button(page, 'Gear & notes').click();
  await expect(field(page, 'Notes')).toHaveValue('From the old tab');

  await page.reload();
  expect(await exported(page)).toMatchObject([
    { id: 'bram' },
    { id: 'wren', gold: 5, karma: 2, health: { current: 9 }, notes: 'From the old tab' },
  ]);
  await site.stop();
});
