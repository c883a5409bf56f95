import { button, expect, logRows, openWith } from './app';
import { admit, badWifi, HEROES, hostCampaign, knock, line, test } from './table';

test('a line heals though an attempt to reconnect was lost in the silence', async ({ relay, laptop }) => {
  test.setTimeout(120_000);
  const [gm, wren, wifi] = [await laptop(relay.url), await laptop(relay.url), await badWifi(relay.port)];
  const invitation = await hostCampaign(gm);
  await openWith(wren, HEROES[0]);
  await knock(wren, invitation.replace(`${relay.port}`, `${wifi.port}`));
  await admit(gm, wren, 'Wren');

  const before = wifi.sockets.length;
  wifi.isUp = false;
  await expect.poll(() => wifi.sockets[before]?.bytesRead, { timeout: 30_000 }).toBeGreaterThan(0);
  await expect(line(wren)).toContainText('Cut off');
  wifi.isUp = true;
  await expect(line(wren)).toHaveText('Connected', { timeout: 30_000 });
  wifi.stop();
});

test('a roll made the moment that a seated sheet has reloaded reaches the GM', async ({ relay, laptop }) => {
  const [gm, wren] = [await laptop(relay.url), await laptop(relay.url)];
  const invitation = await hostCampaign(gm);
  await openWith(wren, HEROES[0]);
  await knock(wren, invitation);
  await admit(gm, wren, 'Wren');
  for (const name of ['Done', 'Start']) await button(gm, name).click();

  await wren.addInitScript(() =>
    new MutationObserver((_, observer) => {
      const card = document.querySelector('[aria-label^="Roll Insight"]');
      if (card) observer.disconnect();
      card?.click();
    }).observe(document, { childList: true, subtree: true }),
  );
  await wren.reload();
  await expect(logRows(gm).filter({ hasText: 'Insight' })).toHaveCount(1);
});
