import { card, newProfile, open, slowly } from './stage.js';

/** Long enough for the last verdict's own animation to end. */
const SETTLE_MS = 700;

/** One roll. A long task counts when it overlaps the time between the first moving frame and the verdict. */
export async function timeRoll(page) {
  const { x, y } = await card(page).boundingBox();
  await page.mouse.move(x + 20, y + 10);
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => {
    const result = document.querySelector('[aria-label=Result]');
    const earlier = result.firstElementChild;
    const isNew = () => result.firstElementChild !== earlier;
    const tasks = new PerformanceObserver((list) => seen.push(...list.getEntries()));
    const seen = [];
    tasks.observe({ type: 'longtask' });
    let movingAt;
    window.rolled = Promise.all([
      window
        .timeFrom('click', () => isNew() && result.dataset.tumbling === 'true')
        .finally(() => (movingAt = performance.now())),
      window.timeFrom('click', () => isNew() && result.querySelector('.verdict')),
    ]).then(([moving, verdict]) => {
      const all = [...seen, ...tasks.takeRecords()];
      tasks.disconnect();
      return {
        moving,
        verdict,
        longTasks: all.filter(({ startTime, duration }) => startTime + duration > movingAt).length,
      };
    });
  });
  await page.mouse.click(x + 20, y + 10);
  return page.evaluate(() => window.rolled);
}

/** One click on the floor's counter, after the same pause under the pointer that a roll has. */
async function timeFloorClick(page) {
  const { x, y } = await page.getByRole('button').boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => {
    const button = document.querySelector('button');
    const before = button.value;
    window.clicked = window.timeFrom('click', () => button.value !== before);
  });
  await page.mouse.click(x + 5, y + 5);
  return page.evaluate(() => window.clicked);
}

/** The measure of what any click costs on this machine. */
export const floorClick = async ({ url }) => slowly(await open(await newProfile(), url), timeFloorClick);

/** One key press in `control`, until what `shows` names has changed, nothing is out of date and, if `isSaved`, it is stored. */
export async function timeKey(page, { control, typed, key, shows, isSaved }) {
  await page.getByLabel(control, { exact: true }).evaluate((input) => {
    input.focus();
    input.select();
  });
  if (typed) await page.keyboard.type(typed);
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(
    ([selector, mustSave]) => {
      const shown = () => document.querySelector(selector).innerHTML;
      // The time of the save is at the start of the record.
      const stored = () => localStorage.getItem('exterminis-sheet:2:character:hero').slice(0, 80);
      const before = { shown: shown(), stored: stored() };
      window.typed = window.timeFrom(
        'keydown',
        () =>
          shown() !== before.shown &&
          !document.querySelector('[aria-busy=true]') &&
          (!mustSave || stored() !== before.stored),
      );
    },
    [shows, isSaved],
  );
  await page.keyboard.press(key);
  return page.evaluate(() => window.typed);
}

/** One click on Next turn, until the rows' chances have followed. The last turn's forecast is still being worked out. */
export async function timeNextTurn(page) {
  const { x, y } = await page.getByRole('button', { name: 'Next turn', exact: true }).boundingBox();
  await page.waitForTimeout(SETTLE_MS);
  await page.mouse.click(x + 5, y + 5);
  await page.evaluate(() => {
    const acting = () => document.querySelector('li[aria-current]');
    const before = acting();
    window.turned = window.timeFrom('click', () => acting() !== before);
    return new Promise((started) => setTimeout(started, 120));
  });
  await page.mouse.click(x + 5, y + 5);
  return page.evaluate(() => window.turned);
}

/** One click on the first row's Attack, until its dice move. */
export async function timeAttack(page) {
  const button = page.locator('[data-does=strike]').first();
  await button.scrollIntoViewIfNeeded();
  const { x, y } = await button.boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.waitForTimeout(2 * SETTLE_MS);
  await page.evaluate(() => {
    const result = document.querySelector('[aria-label=Result]');
    window.attacked = window.timeFrom('click', () => result.dataset.tumbling === 'true');
  });
  await page.mouse.click(x + 5, y + 5);
  return page.evaluate(() => window.attacked);
}

/** From a change to the encounter until its forecast is on the page. */
export async function timeForecast(page) {
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => {
    let wasBusy = false;
    const isBusy = () => document.querySelector('[aria-label=Forecast]').ariaBusy === 'true';
    window.ready = window.timeFrom('click', () => (wasBusy ||= isBusy()) && !isBusy());
  });
  await page.getByRole('button', { name: 'Next turn', exact: true }).click();
  return page.evaluate(() => window.ready);
}

/** From picking a file whose characters all differ from their twins, until Keep both has stored them. */
export async function timeKeepBoth(page, file) {
  const start = performance.now();
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: 'Keep both' }).click();
  await page.getByText(/^Imported/).waitFor();
  return performance.now() - start;
}
