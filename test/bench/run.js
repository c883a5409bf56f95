import { readdirSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../browser.js';
import { DIST, serve } from '../serve.js';
import { addStopwatch, firstPaint, scriptWeight, timeFloorClick, timeKey, timeRoll } from './measures.js';
import { card, newProfile, profileWith, throttled } from './stage.js';

const SAMPLES = 21;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Takes the measures in turn, so that a change in the machine's load touches all alike. */
async function sample(...measures) {
  const values = measures.map(() => []);
  for (let round = 0; round < SAMPLES; round++) {
    for (const [at, measure] of measures.entries()) values[at].push(await measure(round));
  }
  return values;
}

function report(what, value, unit, target, beside = '') {
  const figure = `${value.toFixed({ x: 2, kB: 1 }[unit] ?? 0)} ${unit}`;
  const verdict = `${value <= target ? 'meets' : 'MISSES'} ${target}`;
  console.log(`${what.padEnd(54)}${figure.padEnd(10)}${verdict.padEnd(12)}${beside}`);
}

async function buildFloor() {
  const here = (path) => fileURLToPath(new URL(path, import.meta.url));
  const outDir = here('../.output/floor');
  await build({ root: here('floor'), configFile: false, logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  return outDir;
}

const site = async (folder) => ({ folder, ...(await serve(folder)) });
const [app, floor] = [await site(DIST), await site(await buildFloor())];
const browser = await chromium.launch(launchOptions());

async function openSheet(profile, opponent) {
  const page = await profile.newPage();
  await page.addInitScript(addStopwatch);
  await page.goto(app.url);
  await page.getByLabel('Opponent', { exact: true }).fill(opponent);
  return page;
}

async function weights() {
  const profile = await newProfile(browser);
  const own = await scriptWeight(profile, app, async (page) => {
    await page.getByRole('button', { name: 'Wren Ashdown' }).click();
    await card(page).hover();
  });
  report(
    'JavaScript before the first roll, gzip',
    own,
    'kB',
    120,
    `floor ${(await scriptWeight(profile, floor)).toFixed(1)} kB`,
  );
  const fonts = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.woff2'));
  report('All fonts', fonts.reduce((sum, name) => sum + statSync(join(DIST, name)).size, 0) / 1000, 'kB', 100);
}

async function start(profile) {
  const times = await sample(
    () => firstPaint(profile, app.url, '[aria-label^="Roll Stealth"]'),
    () => firstPaint(profile, floor.url, 'button'),
  );
  const [own, bare] = times.map(median);
  report(
    'Start, 50 characters with full logs, 4x',
    own / bare,
    'x',
    1.5,
    `${own.toFixed()} ms, floor ${bare.toFixed()} ms`,
  );
}

/** No click can be quicker than one on the floor, so the times after it are also given as multiples of it. */
async function floorClick(profile) {
  const page = await profile.newPage();
  await page.addInitScript(addStopwatch);
  await page.goto(floor.url);
  const [times] = await throttled(page, 4, () => sample(() => timeFloorClick(page)));
  await page.close();
  console.log(`${'Click to the next frame on the floor, 4x'.padEnd(54)}${median(times).toFixed()} ms`);
  return (ms) => `${(ms / median(times)).toFixed(1)} x the floor's click`;
}

async function rolls(profile, inFloorClicks) {
  for (const [dice, opponent, throttle] of [
    [10, '5d6+3', 4],
    [20, '15d10', 4],
    [20, '15d10', 1],
  ]) {
    const page = await openSheet(profile, opponent);
    const [all] = await throttled(page, throttle, () => sample(() => timeRoll(page)));
    await page.close();
    const of = (key) => all.map((each) => each[key]);
    const setting = `${dice} dice, ${throttle}x`;
    report(
      `Click to the first moving frame, ${setting}`,
      median(of('moving')),
      'ms',
      50,
      throttle === 4 ? inFloorClicks(median(of('moving'))) : '',
    );
    report(`Click to verdict, ${setting}`, median(of('verdict')), 'ms', 700);
    report(
      `Long tasks in the animation, ${setting}`,
      median(of('longTasks')),
      '',
      0,
      `in ${of('longTasks').filter(Boolean).length} of ${SAMPLES} rolls`,
    );
  }
}

const digit = (round) => `${(round % 4) + 1}`;
const KEYSTROKES = [
  {
    what: 'an effect',
    view: 'Play',
    control: 'Blessing +1d4',
    key: () => 'Space',
    shows: '.code-chance',
    isSaved: true,
  },
  { what: 'the modifier', view: 'Play', control: 'Modifier', key: digit, shows: '.code-chance', isSaved: false },
  { what: 'a score', view: 'Edit', control: 'Agility', key: digit, shows: '[aria-label=Pools]', isSaved: true },
];

async function keystrokes(inFloorClicks) {
  const pages = [];
  for (const count of [5, 500]) {
    pages.push(await openSheet(await profileWith(browser, app.url, count, false), 'Hero 1'));
  }
  for (const { what, view, key, ...stroke } of KEYSTROKES) {
    for (const page of pages) await page.getByRole('button', { name: view, exact: true }).click();
    const times = await sample(
      ...pages.map((page) => (round) => throttled(page, 4, () => timeKey(page, { ...stroke, key: key(round) }))),
    );
    const [few, many] = times.map(median);
    report(`Keystroke on ${what}, 4x`, few, 'ms', 50, inFloorClicks(few));
    report('  with 500 characters, against 5', many / few, 'x', 1.5, `${many.toFixed()} ms`);
  }
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, medians of ${SAMPLES}\n`);
  await weights();
  const profile = await profileWith(browser, app.url, 50, true);
  await start(profile);
  const inFloorClicks = await floorClick(profile);
  await rolls(profile, inFloorClicks);
  await keystrokes(inFloorClicks);
} finally {
  await Promise.all([browser.close(), app.stop(), floor.stop()]);
}
