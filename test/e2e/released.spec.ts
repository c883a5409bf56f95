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
  openAmbush,
  openWith,
  press,
  result,
  switchTo,
  test,
  WREN,
} from './app';

/** Builds a release and serves it. `upgrade` puts the present build in its place. */
async function serveRelease(commit) {
  const [checkout, source, folder] = [
    join(DIST, '..'),
    test.info().outputPath('source'),
    test.info().outputPath('site'),
  ];
  mkdirSync(source, { recursive: true });
  execFileSync('tar', ['-x', '-C', source], {
    input: execFileSync('git', ['archive', commit], { cwd: checkout, maxBuffer: 1e8 }),
  });
  symlinkSync(join(checkout, 'node_modules'), join(source, 'node_modules'));
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder, '-l', 'error'], {
    cwd: source,
  });
  const page = () => readFileSync(join(folder, 'index.html'), 'utf8');
  function upgrade() {
    const oldPage = page();
    cpSync(DIST, folder, { recursive: true });
    expect(page()).not.toBe(oldPage);
  }
  return { ...(await serve(folder)), upgrade };
}

test('with a tab of format 1 left open, no character is doubled and no edit is lost', async ({ context }) => {
  const site = await serveRelease('3a173af');

  const old = await context.newPage();
  await old.goto(site.url);
  await openWith(old, WREN, BRAM);
  await loadDice(old, 6, 6);
  await field(old, 'Opponent').fill('7');
  await press(old, 'Roll Stealth');
  await expect(result(old)).toContainText('Critical success');
  await button(old, 'Gear & notes').click();
  await field(old, 'Gold').fill('5');

  site.upgrade();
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

test('a fight begun under format 2 is played on, and a tab of that release loses and spoils nothing', async ({
  context,
}) => {
  const site = await serveRelease('dba43b2');
  const old = await context.newPage();
  await old.goto(site.url);
  await openAmbush(old);
  await button(old, 'Start').click();
  await loadDice(old, 6, 6, 1, 7, 1, 6);
  await press(old, 'Attack Goblin 2');
  await expect(result(old)).toContainText('7 wounds');

  site.upgrade();
  const page = await context.newPage();
  await page.goto(site.url);
  await switchTo(page, 'Ambush');
  await button(page, 'Apply, next turn').click();
  await expect(field(page, 'Health of Goblin 2')).toHaveValue('12');
  await expect(page.locator('[aria-label="Turn order"] [aria-current=true]')).toContainText('Goblin 1');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(old.getByRole('alert')).toContainText('newer version');

  await switchTo(old, 'Wren');
  await button(old, 'Gain 1 Karma').click();
  await switchTo(page, 'Wren');
  await expect(field(page, 'Karma')).toHaveValue('2');
  await button(page, 'Lose 1 Health').click();
  await expect(old.getByRole('alert')).toContainText('Wren: It was saved by a newer version');

  await old.reload();
  await switchTo(old, 'Wren');
  await expect(field(old, 'Karma')).toHaveValue('2');
  await expect(logRows(old)).toContainText([/Health 10 → 9/, /Karma 1 → 2/, /Goblin 2/]);
  expect(await exported(old)).toHaveLength(6);
  await site.stop();
});
