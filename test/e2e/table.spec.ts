import AxeBuilder from '@axe-core/playwright';
import {
  button,
  dialog,
  expect,
  exported,
  field,
  loadDice,
  more,
  openWith,
  press,
  result,
  scrolling,
  title,
} from './app';
import {
  admit,
  badWifi,
  countClicks,
  HEROES,
  hostCampaign,
  knock,
  line,
  order,
  SINGLE_FILE,
  tap,
  test,
  WITH_INSECURE_ORIGIN,
} from './table';

test.use(WITH_INSECURE_ORIGIN);

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
const violations = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
const vitals = ({ name, health, armor, karma, gold }) => ({ name, health, armor: armor?.points, karma, gold });

test('a GM and three players fight seven rounds, with no total typed', async ({ relay, laptop }) => {
  test.setTimeout(400_000);
  const gm = await laptop(relay.url);
  const invitation = await hostCampaign(gm);
  const wren = await laptop(relay.url);
  await openWith(wren, HEROES[0]);
  await knock(wren, invitation);
  await expect(line(wren)).toContainText('Waiting for the GM');
  await expect(wren.locator('body')).not.toContainText('Lanterns');
  await admit(gm, wren, 'Wren');

  const ilvane = await laptop(SINGLE_FILE);
  await openWith(ilvane, HEROES[1]);
  await knock(ilvane, invitation.toLowerCase());
  await admit(gm, ilvane, 'Ilvane');

  const dagna = await laptop(invitation.replace('127.0.0.1', 'table.test'), PHONE);
  expect(await dagna.evaluate(() => isSecureContext)).toBe(false);
  await expect(button(gm, 'Admit a player')).toBeVisible();
  expect(await violations(gm)).toEqual([]);
  await button(gm, 'Admit a player').click();
  await expect(dialog(dagna)).toContainText('Dagna');
  await press(dialog(dagna), 'Dagna');
  await expect(line(dagna)).toHaveText('Connected');
  await button(gm, 'Done').click();
  await button(gm, 'Start').click();

  const players = { Wren: wren, Ilvane: ilvane, Dagna: dagna };
  const pages = Object.values(players);
  const clicks = await Promise.all([gm, ...pages].map(countClicks));
  const clicksOf = async (page) => clicks[[gm, ...pages].indexOf(page)]();
  // An attack is 2d6+2 against 2d6+1. The heroes hit in odd rounds and miss in even ones, and the goblins always hit.
  for (let round = 1; round <= 7; round++) {
    const hits = round % 2 === 1;
    for (const page of pages) {
      await expect(page.getByText('Your turn')).toBeVisible();
      await expect(page).toHaveTitle(/^Your turn/);
      await Promise.all([loadDice(page, ...(hits ? [6, 6, 2] : [1, 1])), loadDice(gm, ...(hits ? [1, 1] : [6, 6]))]);
      await tap(page, /^Attack Goblin 1/);
      for (const screen of [page, gm]) await expect(result(screen)).toContainText(hits ? /success/i : 'Failure');
      await tap(page, hits ? /^Apply, end turn$/ : /^End turn$/);
      await expect(page.getByText('Your turn')).toBeHidden();
      expect(await clicksOf(page)).toBe(2);
    }
    for (const name of ['Wren', round % 2 ? 'Ilvane' : 'Dagna']) {
      await press(gm, `Attack ${name}`);
      await Promise.all([loadDice(players[name], 1, 1), loadDice(gm, 6, 6, 3)]);
      await tap(players[name], /^Defend/);
      await expect(result(players[name])).toContainText('Failure');
      await button(gm, 'Apply, next turn').click();
      expect([await clicksOf(players[name]), await clicksOf(gm)]).toEqual([1, 2]);
    }
    // The hidden lurker lets its turn go by.
    await button(gm, 'Next turn').click();
    await clicksOf(gm);
    if (round === 2) await Promise.all([gm.reload(), ilvane.reload()]);
    if (round === 4) await relay.restart();
    for (const page of pages) await expect(line(page)).toHaveText('Connected');
  }

  // Twelve hits of 2 on the goblin. Wren took seven of 3 off Health, Ilvane four with 5 on armor, and Dagna three.
  await expect(field(gm, 'Health of Goblin 1')).toHaveValue('707');
  for (const [name, health] of [
    ['Wren', 39],
    ['Ilvane', 53],
    ['Dagna', 51],
  ])
    await expect(field(gm, `Health of ${name}`)).toHaveValue(`${health}`);
  const replicas = (await exported(gm)).map(vitals);
  for (const page of pages) expect(replicas).toContainEqual(vitals((await exported(page))[0]));
  expect(await scrolling(wren)).toEqual([]);
  for (const page of [wren, dagna]) expect(await violations(page)).toEqual([]);
  const storedBy = (page) => page.evaluate(() => JSON.stringify(localStorage));
  for (const page of pages) expect(await storedBy(page)).not.toMatch(/Lurker|miller/);
  expect(await storedBy(gm)).not.toContain('the heir');
  for (const { heard } of [gm, ...pages]) {
    expect(heard.join()).toMatch(/ data \w{8} \d+ /);
    expect(heard.join()).not.toMatch(/Lanterns|Goblin|Ilvane/);
  }
});

test('a silent line is noticed and heals, and nothing that arrives disturbs typing', async ({ relay, laptop }) => {
  const [gm, wren, wifi] = [await laptop(relay.url), await laptop(relay.url), await badWifi(relay.port)];
  const invitation = await hostCampaign(gm);
  await button(gm, 'Done').click();
  await openWith(wren, HEROES[0]);
  await knock(wren, invitation.replace(`${relay.port}`, `${wifi.port}`));
  await expect(button(gm, 'Admit Wren')).toBeVisible();
  await admit(gm, wren, 'Wren');
  const wound = async (by) => {
    await field(gm, 'Health of Wren').fill(`-${by}`);
    await gm.keyboard.press('Enter');
  };

  await button(wren, 'Gear & notes').click();
  await field(wren, 'Notes').fill('The ');
  await wound(4);
  await expect(wren.getByText(/60 → 56/)).toBeVisible();
  await wren.keyboard.type('ring');
  await expect(field(wren, 'Notes')).toHaveValue('The ring');
  await button(wren, 'Back to play').click();

  wifi.isUp = false;
  await wound(7);
  await expect(line(wren)).toContainText('Cut off');
  await field(wren, 'Health').fill('-2');
  await wren.keyboard.press('Enter');
  await press(wren, 'Roll Stealth');
  await expect(field(wren, "GM's total")).toBeVisible();
  wifi.isUp = true;
  await expect(line(wren)).toHaveText('Connected', { timeout: 30_000 });
  await expect(field(wren, 'Health')).toHaveValue('47');
  await expect(field(gm, 'Health of Wren')).toHaveValue('47');
  wifi.stop();
});

test('the players’ screen joins from another device, and shows names as text', async ({ relay, laptop }) => {
  const gm = await laptop(relay.url);
  const invitation = await hostCampaign(gm);
  const [screen, rogue] = [await laptop(invitation), await laptop(relay.url)];
  await button(screen, 'Be the players’ screen').click();
  await admit(gm, screen, 'the players’ screen');
  const name = '<img src=x onerror=a()>';
  await openWith(rogue, { name, health: 5 });
  await knock(rogue, invitation);
  await admit(gm, rogue, name);
  await button(gm, 'Done').click();
  await button(gm, 'Start').click();
  await screen.reload();
  await expect(order(screen)).toContainText(name);
  await expect(order(screen).locator('[aria-current=true]')).toContainText('Wren');
  await expect(order(screen)).not.toContainText('Lurker');
  expect(await violations(screen)).toEqual([]);
});

test('a table that cannot be had names its cause', async ({ page, site, relay, laptop }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url())).on('websocket', (socket) => asked.push(socket.url()));
  await openWith(page, HEROES[0]);
  await press(page, 'Roll Stealth');
  await expect(field(page, "GM's total")).toBeVisible();
  expect(asked.filter((url) => !url.includes(site.url) || /at-table/.test(url))).toEqual([]);

  await more(page, 'Host a table');
  await expect(dialog(page)).toContainText('npm start -- --table');
  expect(asked.some((url) => /at-table/.test(url))).toBe(true);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Party')).toHaveCount(0);

  await knock(page, `${site.url}#table=ACD346`);
  await expect(dialog(page).getByRole('alert')).toContainText('No relay answers');
  await field(page, 'Invitation').fill(`127.0.0.1:${relay.port} acd 346`);
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('alert')).toContainText('No table there has that code');
  await page.keyboard.press('Escape');

  await more(page, 'Host a table');
  await field(page, 'Or the address of a relay elsewhere').fill(`127.0.0.1:${relay.port}`);
  await page.keyboard.press('Enter');
  await expect(field(page, 'Invitation')).toHaveValue(new RegExp(`^${relay.url}#table=`));

  const behindProxy = await laptop('about:blank');
  await behindProxy.routeWebSocket(/relay/, (socket) => socket.close());
  await behindProxy.goto(await field(page, 'Invitation').inputValue());
  await expect(dialog(behindProxy).getByRole('alert')).toContainText('blocks its ws: connection');
  await expect(title(behindProxy)).toHaveText('Exterminis');
});
