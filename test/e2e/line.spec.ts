import { expect, openWith } from './app';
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
