import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.js';
import { addStopwatch } from './stopwatch.js';

export const HERO = {
  id: 'hero',
  name: 'Wren',
  level: 5,
  karma: 2,
  health: 20,
  akasha: 8,
  characteristics: { strength: 2, agility: 5, endurance: 2, speed: 4, intelligence: 3, wisdom: 3, charisma: 3 },
  weapons: [
    { name: 'Dagger', size: 'small', damage: '1d6' },
    { name: 'Bow', size: 'ranged' },
  ],
  armor: { name: 'Leather', type: 'light', points: 5 },
  effects: [{ name: 'Blessing', bonus: '1d4', lasting: false }],
  items: Array.from({ length: 10 }, (_, at) => ({ name: `Item ${at}` })),
  notes: 'Owes the ferryman. '.repeat(25),
};

export const card = (page, code = 'Stealth') => page.getByRole('button', { name: `Roll ${code}` });

export const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const oppose = (page, opponent) => page.getByLabel('Opponent', { exact: true }).fill(opponent);

export const browser = await chromium.launch(launchOptions());

const viewport = { width: 1366, height: 650 };
const closers = [];

async function withStopwatch(profile, afterClosing) {
  closers.push(() => profile.close().then(afterClosing));
  await profile.addInitScript(addStopwatch);
  return profile;
}

export const newProfile = async () => withStopwatch(await browser.newContext({ viewport, serviceWorkers: 'block' }));

/** A profile with service workers, and with the caches that only one on disk has. */
export async function diskProfile() {
  const folder = await mkdtemp(join(tmpdir(), 'exterminis-bench-'));
  const profile = await chromium.launchPersistentContext(folder, { ...launchOptions(), viewport });
  return withStopwatch(profile, () => rm(folder, { recursive: true }));
}

export const closeProfiles = () => Promise.all(closers.splice(0).map((close) => close()));

export async function open(profile, url) {
  const page = await profile.newPage();
  await page.goto(url, { waitUntil: 'networkidle' });
  return page;
}

/** Slows a page's processor while `measure` runs. Throttling keeps a core busy, so an idle page must not have it. */
export async function throttled(page, rate, measure) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  const value = await measure();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  return value;
}

export const slowly = (page, measure) => (round) => throttled(page, 4, () => measure(page, round));

export const party = (count) => [
  HERO,
  ...Array.from({ length: count - 1 }, (_, at) => ({ ...HERO, id: `c${at}`, name: `Hero ${at}` })),
];

export const fileOf = (contents) => ({
  name: 'all.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(contents)),
});

/** Runs in the page. Fills logs, to the length given for each owner, with copies of the roll that the app has just stored. */
async function fillLogs(lengths) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('exterminis-sheet'));
  const [sample] = await done(database.transaction('entries').objectStore('entries').getAll());
  for (const [id, length] of Object.entries(lengths)) {
    const transaction = database.transaction('entries', 'readwrite');
    for (let at = 1; at <= length; at++) {
      const entry = {
        ...sample,
        id: `${id} ${at}`,
        at: sample.at - at,
        order: sample.order - at,
        who: [id],
        actor: { ...sample.actor, id },
      };
      transaction.objectStore('entries').put(entry, [id, entry.order, entry.id]);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }
}

async function importInto(page, contents) {
  await page.locator('input[type=file]').setInputFiles(fileOf(contents));
  await page.getByText(/^Imported/).waitFor();
}

/** Imports a file, fills logs to one length for each character or to `lengths` by id, and then imports any `more`. */
export async function fill(profile, url, contents, lengths = 0, more = undefined) {
  const page = await profile.newPage();
  await page.goto(url);
  await importInto(page, contents);
  if (lengths) {
    await oppose(page, '5d6+3');
    await card(page).click();
    await page.getByRole('listitem').waitFor();
    const forEach = () => Object.fromEntries(contents.characters.map(({ id }) => [id, lengths]));
    await page.evaluate(fillLogs, typeof lengths === 'number' ? forEach() : lengths);
  }
  if (more) await page.reload().then(() => importInto(page, more));
  await page.waitForTimeout(500);
  await page.close();
  return profile;
}

/** A page in a new profile that `fill` has filled. */
export const openWith = async (url, ...filling) => open(await fill(await newProfile(), url, ...filling), url);
