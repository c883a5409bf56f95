import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { card, throttled } from './stage.js';

/** The gzipped kB of the scripts that are asked for before `selector` is in the page. */
export async function scriptWeight(profile, { url, folder }, selector) {
  const page = await profile.newPage();
  await page.addInitScript((wanted) => {
    new MutationObserver(() => (window.drawnAt ??= document.querySelector(wanted) && performance.now())).observe(
      document,
      { childList: true, subtree: true },
    );
  }, selector);
  await page.goto(url, { waitUntil: 'networkidle' });
  const names = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime < window.drawnAt ? [name] : [])),
  );
  await page.close();
  const scripts = names.map((name) => new URL(name).pathname).filter((path) => path.endsWith('.js'));
  if (scripts.length === 0) throw new Error(`No script came before ${selector}.`);
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length, 0) / 1000;
}

/** From navigation to the first contentful paint, which must already hold `selector`. */
export async function firstPaint(profile, url, selector) {
  const page = await profile.newPage();
  await page.addInitScript((wanted) => {
    window.painted = new Promise((resolve) => {
      let drawnAt = Infinity;
      new MutationObserver((_, observer) => {
        if (!document.querySelector(wanted)) return;
        drawnAt = performance.now();
        observer.disconnect();
      }).observe(document, { childList: true, subtree: true });
      new PerformanceObserver((list) => {
        for (const { startTime } of list.getEntriesByName('first-contentful-paint')) resolve([drawnAt, startTime]);
      }).observe({ type: 'paint' });
    });
  }, selector);
  const [drawnAt, paintedAt] = await throttled(page, 4, async () => {
    await page.goto(url);
    return page.evaluate(() => window.painted);
  });
  await page.close();
  if (drawnAt > paintedAt) throw new Error(`The first paint came before ${selector} was in the page.`);
  return paintedAt;
}

/** Runs in the page. Gives the milliseconds from an input event to the end of the first frame in which `isDone` holds. */
export function addStopwatch() {
  window.timeFrom = (type, isDone) =>
    new Promise((resolve) => {
      let [start, isDrawn, isOver] = [undefined, false, false];
      function stop() {
        isOver = true;
        resolve(performance.now() - start);
      }
      // The browser may begin the next frame before it delivers a message. This is the first thing that each frame runs.
      const onFrame = () => isOver || (isDrawn ? stop() : requestAnimationFrame(onFrame));
      function begin({ timeStamp }) {
        start = timeStamp;
        requestAnimationFrame(onFrame);
      }
      addEventListener(type, begin, { once: true, capture: true });
      function look() {
        if (start === undefined || !isDone()) return;
        observer.disconnect();
        removeEventListener('input', look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = stop;
        requestAnimationFrame(() => {
          isDrawn = true;
          port2.postMessage(null);
        });
      }
      const observer = new MutationObserver(look);
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
      addEventListener('input', look);
    });
}

/** Long enough for the last verdict's own animation to end. */
const SETTLE_MS = 700;

/** One roll. A long task counts when it overlaps the time between the first moving frame and the verdict. */
export async function timeRoll(page) {
  const { x, y } = await card(page).boundingBox();
  await page.mouse.move(x + 20, y + 10);
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => {
    const result = document.querySelector('[aria-label=Result]');
    const earlier = result.querySelector('.die');
    const isNew = () => result.querySelector('.die') !== earlier;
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

/** One click on the floor's counter: what any click costs on this machine. */
export async function timeFloorClick(page) {
  const { x, y } = await page.getByRole('button').boundingBox();
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => void (window.clicked = window.timeFrom('click', () => true)));
  await page.mouse.click(x + 5, y + 5);
  return page.evaluate(() => window.clicked);
}

/**
 * One key press in `control`, until the element that `shows` names has changed and, if `isSaved`, storage too. With no
 * `shows`, it is until the control's own answer has been drawn.
 */
export async function timeKey(page, { control, typed, key, shows, isSaved }) {
  await page.getByLabel(control, { exact: true }).evaluate((input) => {
    input.focus();
    input.select();
  });
  if (typed) await page.keyboard.type(typed);
  await page.waitForTimeout(250);
  await page.evaluate(
    ([selector, mustSave]) => {
      const input = document.activeElement;
      const shown = () => (selector ? document.querySelector(selector).innerHTML : `${input.value} ${input.checked}`);
      // The time of the save is at the start of the record.
      const stored = () => localStorage.getItem('exterminis-sheet:2:character:hero').slice(0, 80);
      const before = { shown: shown(), stored: stored() };
      window.typed = window.timeFrom(
        'keydown',
        () => shown() !== before.shown && (!mustSave || stored() !== before.stored),
      );
    },
    [shows, isSaved],
  );
  await page.keyboard.press(key);
  return page.evaluate(() => window.typed);
}

/** One click on Next turn, made while the forecast of the last one is being worked out. */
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
