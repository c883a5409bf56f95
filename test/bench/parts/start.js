import { compare, report } from '../report.js';
import { diskProfile, fill, HERO, newProfile, party } from '../stage.js';
import { scriptWeight, timeStart } from '../starting.js';

const SHEET = { click: '[aria-label^="Roll Stealth"]', until: '[data-tumbling=true] [data-side=own] [role=img]' };
const FLOOR = { click: 'button', until: 'button[value="1"]' };

const pick = (samples, key) => samples.map((each) => each[key]);

/** Visits until the service worker answers and the browser keeps the compiled scripts, as on every later evening. */
async function warmUp(profile, url) {
  const page = await profile.newPage();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (let visit = 0; visit < 3; visit++) await page.goto(url, { waitUntil: 'networkidle' });
  await page.close();
}

export async function start(app, floor) {
  const [cold, warm] = [await newProfile(), await diskProfile()];
  for (const profile of [cold, warm]) await fill(profile, app.url, { characters: party(50) }, 1000);
  for (const { url } of [app, floor]) await warmUp(warm, url);
  return {
    measures: {
      cold: () => timeStart(cold, app.url, SHEET),
      coldFloor: () => timeStart(cold, floor.url, FLOOR),
      warm: () => timeStart(warm, app.url, { ...SHEET, isCached: true }),
      warmFloor: () => timeStart(warm, floor.url, { ...FLOOR, isCached: true }),
    },
    async tell(all) {
      const tellOf = (what, state, key, target) =>
        compare(what, pick(all[state], key), pick(all[`${state}Floor`], key), target);
      tellOf('Start to a first roll, nothing cached, to the floor', 'cold', 'answered', 2);
      tellOf('  its first paint', 'cold', 'painted', 1.6);
      tellOf('Start to a first roll, caches warm, to the floor', 'warm', 'answered', 2);
      const weights = [await scriptWeight(cold, app, SHEET), await scriptWeight(cold, floor, FLOOR)];
      report('Script fetched before that roll, gzip', weights[0], 'kB', 150, `floor ${weights[1].toFixed(1)} kB`);
    },
  };
}

/** A GM's browser with four heroes. Each year has 40 encounters, and 10,000 entries in their logs and the heroes'. */
async function profileAfter(years, url) {
  const [profile, heroes] = [await newProfile(), party(4)];
  const goblin = { ...HERO, id: 'goblin', name: 'Goblin', role: 'foe' };
  const encounters = Array.from({ length: 40 * years }, (_, at) => ({
    id: `fight${at}`,
    name: `Fight ${at}`,
    party: 'Lanterns',
    combatants: [...heroes.map(({ id }) => id), { character: 'Goblin', count: 6 }],
  }));
  const lengths = Object.fromEntries([
    ...heroes.map(({ id }) => [id, 1250 * years]),
    ...encounters.map(({ id }) => [id, 125]),
  ]);
  await fill(profile, url, { characters: [...heroes, goblin] }, lengths, {
    parties: [{ id: 'lanterns', name: 'Lanterns', heroes: heroes.map(({ id }) => id) }],
    encounters,
  });
  return profile;
}

const ORDER = '[aria-label="Turn order"]';

const STARTS = {
  'Start to a first roll': { ...SHEET, route: { view: 'play', characterId: HERO.id } },
  'Start in an encounter': { click: ORDER, until: ORDER, route: { view: 'encounter', encounterId: 'fight0' } },
  'Start in the party': { click: 'thead', until: 'tbody', route: { view: 'party', partyId: 'lanterns' } },
};

export async function years({ url }) {
  const profiles = { one: await profileAfter(1, url), ten: await profileAfter(10, url) };
  const measures = {};
  for (const [what, wanted] of Object.entries(STARTS))
    for (const [age, profile] of Object.entries(profiles))
      measures[`${what} ${age}`] = async () => (await timeStart(profile, url, wanted)).answered;
  return {
    measures,
    tell(all) {
      for (const what of Object.keys(STARTS))
        compare(`${what} after ten years, to one year`, all[`${what} ten`], all[`${what} one`], 1.2);
    },
  };
}
