import {
  button,
  dialog,
  expect,
  field,
  importText,
  loadDice,
  logRows,
  more,
  openWith,
  press,
  title,
  WREN,
} from './app';
import { illegible } from './legibility';
import { tour } from './screens';
import { knock, test } from './table';

const WINDOWS = [
  [320, 568],
  [700, 650],
  [1024, 650],
  [1280, 650],
];

const CONDITIONS = ['Poisoned', 'Frightened of the deep water'].map((name) => ({ name, condition: true, turns: 3 }));

const HERO = {
  ...WREN,
  name: 'Seraphina Thistlewood-Blackmoor',
  species: 'mountain halfling',
  archetype: 'mage',
  akasha: 12,
  gold: 1250,
  characteristics: { speed: 5, agility: 2 },
  weapons: [{ name: 'Dagger of the Drowned King', size: 'small', damage: '1d8+2' }],
  armor: { name: 'Studded leather of the marsh', type: 'light', points: 3 },
  items: [{ name: 'Potion of greater healing', count: 2 }],
  skills: [{ name: 'Climbing sheer and icy walls' }],
  effects: CONDITIONS,
  actions: [
    { name: 'Fireball of the Ninth Circle', code: 'magicalAttack', then: 'wounds', amount: '2d6', akasha: 2 },
    { name: 'Drink a healing potion', then: 'healing', amount: '1d8', item: 'Potion of greater healing' },
  ],
  journal: [{ date: '2026-01-03', title: 'The night that the old mill burned down', text: 'Nobody was hurt.' }],
};

const FRIENDS = ['Bartholomew Oakenshield the Younger', 'Osric'].map((name) => ({ ...HERO, id: name, name }));
const FOE = { ...HERO, id: 'foe', name: 'Hobgoblin standard-bearer', role: 'foe', archetype: '', characteristics: {} };
const PARTY = { name: 'The Honorable Company of Lanterns', heroes: [HERO, ...FRIENDS].map(({ name }) => name) };
const FIGHT = {
  name: 'Ambush at the ford below the old mill',
  party: PARTY.name,
  combatants: [...PARTY.heroes, { character: FOE.name, count: 2 }, { character: FOE.name, hidden: true }],
};

/** Looks at what the page shows in a window of each size, and gathers what cannot be read. */
function sweeper(page) {
  const faults = [];
  async function note(place) {
    for (const fault of await illegible(page)) faults.push(`${place}, ${fault}`);
  }
  async function look(place) {
    // A menu is placed when it opens.
    if (await page.locator(':popover-open').count()) return note(place);
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      await note(`${place} at ${width}`);
    }
  }
  async function lookAtPaper(place) {
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('#paper')).toBeVisible();
    await note(`${place} on paper`);
    await page.emulateMedia({ media: null });
  }
  return { faults, look, lookAtPaper };
}

test.use({ reducedMotion: 'reduce' });

test('long names are read whole in every view and dialog, at every width', async ({ page }) => {
  test.slow();
  const { faults, look } = sweeper(page);
  await tour(page, HERO, look);
  expect(faults).toEqual([]);
});

test('long names are read whole in a party, in a fight and on every printed page', async ({ page }) => {
  const { faults, look, lookAtPaper } = sweeper(page);
  await page.goto('/');
  await expect(page.getByRole('main')).toBeVisible();
  await button(page, 'Print').click();
  await expect(dialog(page)).toBeVisible();
  await lookAtPaper('blank sheet');
  await page.keyboard.press('Escape');
  await importText(
    page,
    JSON.stringify({ characters: [HERO, ...FRIENDS, FOE], parties: [PARTY], encounters: [FIGHT] }),
  );
  await button(page, 'Start').click();
  await look('fight');
  await press(page, 'Fireball');
  await look('fight with an action');
  await press(page, 'Physical Attack');
  await loadDice(page, 6, 5, 1, 1, 4);
  await press(page, 'Attack Hobgoblin');
  await expect(button(page, 'Apply, next turn')).toBeVisible();
  await look('hit');
  await lookAtPaper('fight');
  await button(page, 'Party').click();
  await expect(page.getByRole('table', { name: 'Party' })).toBeVisible();
  await look('party');
  await lookAtPaper('party');
  await button(page, 'Journal').click();
  await look('party journal');
  await lookAtPaper('party journal');
  await title(page).click();
  await expect(dialog(page)).toBeVisible();
  await look('list');
  await press(dialog(page), HERO.name);
  await field(page, 'Opponent').fill(FOE.name);
  await loadDice(page, 6, 5, 1, 1, 4);
  await press(page, 'Roll Physical Attack');
  await look('hit alone');
  await lookAtPaper('sheet');
  await button(page, 'Journal').click();
  await lookAtPaper('journal');
  expect(faults).toEqual([]);
});

test('long names are read whole when hosting, and when someone asks to join', async ({ relay, laptop }) => {
  test.slow();
  const gm = await laptop(relay.url);
  const { faults, look } = sweeper(gm);
  await importText(
    gm,
    JSON.stringify({ characters: [...FRIENDS, FOE], parties: [{ ...PARTY, heroes: FRIENDS.map(({ name }) => name) }] }),
  );
  await expect(title(gm)).toHaveText(PARTY.name);
  await more(gm, 'Host a table');
  await expect(field(gm, 'Invitation')).toHaveValue(/#table=/);
  await look('host');
  const invitation = await field(gm, 'Invitation').inputValue();
  // One is new and types the code. The other is known here, and has changed since.
  for (const [hero, given] of [
    [HERO, /#table=(\w+)/.exec(invitation)[1]],
    [{ ...FRIENDS[0], gold: 3, health: 7, species: 'river halfling' }, invitation],
  ]) {
    const player = await laptop(relay.url);
    await importText(player, JSON.stringify(hero));
    await expect(title(player)).toHaveText(hero.name);
    await knock(player, given);
    await expect(dialog(gm)).toContainText(hero.name);
  }
  await expect(dialog(gm).getByRole('button', { name: /^(Admit|Update) / })).toHaveCount(2);
  await look('host with knocks');
  await gm.keyboard.press('Escape');
  await expect(dialog(gm)).toHaveCount(0);
  await look('knocks');
  await button(gm, `Admit ${HERO.name}`).click();
  await more(gm, 'Host a table');
  await look('host with a seat');
  expect(faults).toEqual([]);
});

test('long names are read whole at each lesson of the practice fight', async ({ page }) => {
  test.slow();
  const { faults, look } = sweeper(page);
  await openWith(page, HERO);
  await more(page, 'Practice fight');
  await expect(title(page)).toHaveText('Practice fight');
  const toTry = page.getByRole('list', { name: 'Lessons' }).getByText(', to try');
  const key = page.getByRole('banner').locator('kbd');
  const seen = new Set();
  await expect(async () => {
    const left = await toTry.count();
    if (!seen.has(left)) await look(`practice with ${left} to try`);
    seen.add(left);
    if (left === 0) return;
    if (await dialog(page).isVisible()) await page.keyboard.press('Enter');
    else await page.keyboard.press((await key.textContent({ timeout: 4000 })).toLowerCase());
    expect(left).toBe(0);
  }).toPass({ intervals: [50], timeout: 90_000 });
  expect(faults).toEqual([]);
});

test('on a small phone a toast covers neither the header nor Close, and Adjust is in sight', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWith(page, WREN);
  const toast = page.getByRole('button', { name: 'Take back' }).locator('..');
  const header = await page.getByRole('banner').boundingBox();
  await more(page, 'Duplicate');
  await more(page, 'Delete');
  expect((await toast.boundingBox()).y).toBeGreaterThanOrEqual(header.y + header.height);
  await title(page).click();
  await expect(dialog(page)).toContainText('is in the trash');
  const { x, width } = await toast.boundingBox();
  expect(x + width).toBeLessThanOrEqual((await button(page, 'Close').boundingBox()).x);
  await page.keyboard.press('Escape');
  for (const opponent of ['', '1d6+4']) {
    await field(page, 'Opponent').fill(opponent);
    await loadDice(page, 3, 3, 4);
    await press(page, 'Roll Physical Attack');
    await expect(button(page, 'Adjust')).toBeInViewport({ ratio: 1 });
  }
});

test('a scrolled log says when it has new entries', async ({ page }) => {
  await openWith(page, WREN);
  await page.keyboard.type('5'.repeat(12), { delay: 30 });
  await expect(logRows(page)).toHaveCount(12);
  await page.getByRole('group', { name: 'Entries' }).evaluate(
    (list) =>
      new Promise((scrolled) => {
        list.addEventListener('scroll', scrolled);
        list.scrollTop = list.scrollHeight;
      }),
  );
  await expect(button(page, 'New entries')).toBeHidden();
  await press(page, 'Roll Insight');
  await button(page, 'New entries').click();
  await expect(logRows(page).first()).toBeInViewport();
  await expect(button(page, 'New entries')).toBeHidden();
});

test('a dialog’s button that cannot act says why beside it', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Run a game').click();
  await button(page, 'Example party, Level rules').click();
  await button(page, 'Coins').click();
  await expect(button(page, 'Hand out')).toBeDisabled();
  await expect(page.getByText('Type how many coins, or -8 to have them pay.')).toBeInViewport();
  await expect(button(page, 'Hand out')).toHaveAccessibleDescription('Type how many coins, or -8 to have them pay.');
  await page.keyboard.type('8');
  await expect(button(page, 'Hand out')).toBeEnabled();
  await expect(page.getByText('Type how many coins, or -8 to have them pay.')).toBeHidden();
});
