import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { throttled } from './stage.js';

/** Runs in the page. Clicks at the first paint, and notes when the frame with the click's answer has been drawn. */
function clickAtFirstPaint({ click, until, route }) {
  if (route) sessionStorage.setItem('exterminis-sheet:route', JSON.stringify(route));
  window.started = new Promise((resolve, reject) => {
    let drawnAt = Infinity;
    new MutationObserver((_, observer) => {
      if (!document.querySelector(click)) return;
      drawnAt = performance.now();
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
    new PerformanceObserver((list) => {
      const [painted] = list.getEntriesByName('first-contentful-paint').map(({ startTime }) => startTime);
      if (!painted) return;
      if (drawnAt > painted) return reject(new Error(`The first paint came before ${click} was in the page.`));
      const isAnswered = () => document.querySelector(until);
      const answer = window.timeFrom('click', isAnswered);
      document.querySelector(click).click();
      answer.then(() => resolve({ painted, answered: performance.now() }));
    }).observe({ type: 'paint' });
  });
}

async function opened(profile, { isCached, ...wanted }) {
  const page = await profile.newPage();
  await page.addInitScript(clickAtFirstPaint, wanted);
  const session = await profile.newCDPSession(page);
  if (!isCached) await session.send('Network.enable');
  if (!isCached) await session.send('Network.setCacheDisabled', { cacheDisabled: true });
  return page;
}

/** From navigation in a new tab to the first contentful paint, and to the answer to a click that is made then. */
export async function timeStart(profile, url, wanted) {
  const page = await opened(profile, wanted);
  const times = await throttled(page, 4, async () => {
    await page.goto(url, { waitUntil: 'commit' });
    return page.evaluate(() => window.started);
  });
  await page.close();
  return times;
}

/** The gzipped kB of the scripts that a page has asked for by the time that it answers such a click. */
export async function scriptWeight(profile, { url, folder }, wanted) {
  const page = await opened(profile, wanted);
  await page.goto(url, { waitUntil: 'networkidle' });
  const names = await page.evaluate(async () => {
    const { answered } = await window.started;
    return performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime < answered ? name : []));
  });
  await page.close();
  const scripts = names.map((name) => new URL(name).pathname).filter((path) => path.endsWith('.js'));
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length, 0) / 1000;
}
