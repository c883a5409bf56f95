const HERO = {
  id: 'hero',
  name: 'Wren',
  level: 5,
  karma: 2,
  health: 20,
  akasha: 8,
  characteristics: { strength: 2, agility: 5, endurance: 2, speed: 4, intelligence: 3, wisdom: 3, charisma: 3 },
  weapons: [
    { name: 'Dagger', size: 'small' },
    { name: 'Bow', size: 'ranged' },
  ],
  armor: { name: 'Leather', type: 'light', points: 5 },
  effects: [{ name: 'Blessing', bonus: '1d4', lasting: false }],
  items: Array.from({ length: 10 }, (_, at) => ({ name: `Item ${at}` })),
  notes: 'Owes the ferryman. '.repeat(25),
};

const FULL_LOG = 100;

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

/** A profile that holds `count` characters, all with full logs or only the one on show. The app writes the records. */
export async function profileWith(browser, url, count, allHaveLogs) {
  const profile = await newProfile(browser);
  const page = await profile.newPage();
  await page.goto(url);
  const characters = [
    HERO,
    ...Array.from({ length: count - 1 }, (_, at) => ({ ...HERO, id: `c${at}`, name: `Hero ${at}` })),
  ];
  const buffer = Buffer.from(JSON.stringify({ format: 'exterminis-sheet', version: 1, characters }));
  await page.locator('input[type=file]').setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await page.getByLabel('Opponent', { exact: true }).fill('5d6+3');
  await card(page).evaluate((button, rolls) => Array.from({ length: rolls }, () => button.click()), FULL_LOG);
  const entries = await page.evaluate(
    (ids) => {
      const log = localStorage.getItem('exterminis-sheet:log:hero');
      for (const id of ids) localStorage.setItem(`exterminis-sheet:log:${id}`, log);
      return JSON.parse(log).entries.length;
    },
    allHaveLogs ? characters.map(({ id }) => id) : [],
  );
  if (entries !== FULL_LOG) throw new Error(`The log holds ${entries} entries, not ${FULL_LOG}.`);
  await page.close();
  return profile;
}
