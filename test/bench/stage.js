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

export const newProfile = (browser) =>
  browser.newContext({ viewport: { width: 1366, height: 650 }, serviceWorkers: 'block' });

/** Slows a page's processor while `measure` runs. Throttling keeps a core busy, so an idle page must not have it. */
export async function throttled(page, rate, measure) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  const value = await measure();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  return value;
}

export const party = (count) => [
  HERO,
  ...Array.from({ length: count - 1 }, (_, at) => ({ ...HERO, id: `c${at}`, name: `Hero ${at}` })),
];

export const fileOf = (contents) => ({
  name: 'all.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(contents)),
});

/** Runs in the page. Fills each character's log with copies of the roll that the app has just stored. */
async function fillLogs([ids, length]) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('exterminis-sheet'));
  const [sample] = await done(database.transaction('entries').objectStore('entries').getAll());
  for (const id of ids) {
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

/** A profile that has imported a file, with a log of that length for each of its characters. */
export async function profileWith(browser, url, contents, logLength = 0) {
  const profile = await newProfile(browser);
  const page = await profile.newPage();
  await page.goto(url);
  await page.locator('input[type=file]').setInputFiles(fileOf(contents));
  await page.getByText(/^Imported/).waitFor();
  if (logLength > 0) {
    await page.getByLabel('Opponent', { exact: true }).fill('5d6+3');
    await card(page).click();
    await page.getByRole('listitem').waitFor();
    await page.evaluate(fillLogs, [contents.characters.map(({ id }) => id), logLength]);
  }
  await page.waitForTimeout(500);
  await page.close();
  return profile;
}
