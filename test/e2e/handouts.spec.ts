import { extractText } from 'unpdf';
import { button, dialog, expect, field, importText, more, title } from './app';
import { admit, HEROES, knock, test } from './table';

const CAMPAIGN = {
  format: 'exterminis-sheet',
  version: 4,
  characters: [
    ...HEROES.map((hero) => ({ ...hero, gold: 120, silver: 14 })),
    {
      name: 'Shaman',
      role: 'foe',
      archetype: 'mage',
      level: 3,
      health: 30,
      akasha: 12,
      characteristics: { speed: 12, intelligence: 4 },
      unarmedDamage: '1d4',
      notes: 'Bargains once she is hurt.',
      skills: [{ name: 'Herb lore', characteristics: ['intelligence'], dice: '2' }],
    },
    { name: 'Goblin', role: 'foe', health: 16, unarmedDamage: '1d6' },
  ],
  parties: [{ name: 'The Lanterns', heroes: HEROES.map(({ name }) => name) }],
  encounters: [
    {
      name: 'Ambush',
      party: 'The Lanterns',
      notes: 'They flee at two down.',
      handouts: [{ name: 'The forged letter', text: 'Meet me at the mill at midnight, and come alone.' }],
      combatants: [...HEROES.map(({ name }) => name), 'Shaman', { character: 'Goblin', count: 3 }],
    },
  ],
};

/** A picture of 3,000 by 2,000 pixels. */
async function drawnMap(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
    const context = canvas.getContext('2d');
    for (let at = 0; at < 600; at++) {
      context.fillStyle = `hsl(${40 + ((at * 37) % 120)} 35% ${40 + (at % 30)}%)`;
      context.fillRect((at % 30) * 100, Math.floor(at / 30) * 100, 96, 96);
    }
    return canvas.toDataURL();
  });
  return { name: 'map.png', mimeType: 'image/png', buffer: Buffer.from(url.split(',')[1], 'base64') };
}

const widthOf = (image) => expect.poll(() => image.evaluate((each) => each.naturalWidth));
const region = (page, name) => page.getByRole('region', { name, exact: true });

test('a prepared letter with a picture is shown to one player, who whispers back', async ({ relay, laptop }) => {
  const gm = await laptop(relay.url);
  await importText(gm, JSON.stringify(CAMPAIGN));
  await expect(title(gm)).toHaveText('Ambush');
  await button(gm, 'The forged letter').click();
  await field(gm, 'Picture to send').setInputFiles({
    name: 'notes.png',
    mimeType: 'image/png',
    buffer: Buffer.from('no'),
  });
  await expect(dialog(gm).getByRole('alert')).toContainText('“notes.png” is not a picture');
  await field(gm, 'Picture to send').setInputFiles(await drawnMap(gm));
  await widthOf(gm.getByAltText('The picture to send')).toBe(1280);
  await button(gm, 'Keep for later').click();
  await gm.keyboard.press('Escape');

  await more(gm, 'Host a table');
  await expect(field(gm, 'Invitation')).toHaveValue(/#table=/);
  const invitation = await field(gm, 'Invitation').inputValue();
  const wren = await laptop(relay.url, { viewport: { width: 390, height: 740 }, hasTouch: true });
  await importText(
    wren,
    JSON.stringify({ format: 'exterminis-sheet', version: 4, characters: [CAMPAIGN.characters[0]] }),
  );
  await expect(title(wren)).toHaveText('Wren');
  await knock(wren, invitation);
  await admit(gm, wren, 'Wren');
  await gm.reload();
  await field(wren, 'Modifier').focus();

  const [screen] = await Promise.all([gm.context().waitForEvent('page'), button(gm, 'Players’ screen').click()]);
  await expect(screen.getByText('Goblin 3')).toBeVisible();
  await button(gm, 'The forged letter').click();
  await button(gm, 'Only Wren').click();
  await field(gm, 'The players’ screen').check();
  await expect(gm.getByAltText('The picture to send')).toBeVisible();
  await button(gm, 'Send').click();
  await expect(region(wren, 'From the GM')).toBeVisible();
  await expect(field(wren, 'Modifier')).toBeFocused();
  await wren.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(region(wren, 'From the GM')).toBeInViewport({ ratio: 1 });
  await wren.evaluate(() => scrollTo(0, 0));
  const header = await wren.getByRole('banner').boundingBox();
  expect((await region(wren, 'From the GM').boundingBox()).y).toBeGreaterThanOrEqual(header.y + header.height);
  await button(wren, 'Read').click();
  await expect(region(wren, 'From the GM')).toContainText('Meet me at the mill');
  await widthOf(wren.getByAltText('Enlarge the picture')).toBe(1280);
  await widthOf(screen.getByAltText('What the GM shows')).toBe(1280);
  await button(gm, 'Clear the players’ screen').click();
  await expect(screen.getByText('Goblin 3')).toBeVisible();

  await button(wren, 'Put away').click();
  await button(wren, 'Tell the GM').click();
  await field(wren, 'Message').fill('I burn the letter.');
  await button(wren, 'Send').click();
  await button(gm, 'Start').click();
  await expect(region(gm, 'Wren tells you')).toContainText('I burn the letter.');
  await expect(region(gm, 'The foe in view').getByText('Bargains once she is hurt.')).toBeInViewport({ ratio: 1 });
  await expect(region(gm, 'Forecast')).toContainText(/Heroes win \d+% with weapons only or \d+% with talents/);

  await wren.reload();
  await wren.getByRole('navigation').getByText('Journal').click();
  await expect(wren.getByRole('figure')).toHaveText([/Meet me at the mill/, /I burn the letter/]);
  await widthOf(wren.getByAltText('Enlarge the picture')).toBe(1280);
  await expect(region(wren, 'From the GM')).toHaveCount(0);

  const { text } = await extractText(new Uint8Array(await gm.pdf({ format: 'A4' })));
  expect(text.join()).toMatch(/Bargains once.*The forged letter.*Meet me at the mill.*They flee at two down/s);
});

test('an awarded level is the player’s to take, and the party shows its coins', async ({ page }) => {
  await page.goto('/');
  await importText(page, JSON.stringify({ ...CAMPAIGN, encounters: [] }));
  await expect(page.getByRole('row', { name: /Wren/ })).toContainText('120 gold 14 silver');
  await button(page, 'Award a level').click();
  await expect(field(page, 'Level of Wren')).toHaveValue('2');
  await page.getByRole('row', { name: /Wren/ }).getByTitle('Open the sheet').click();
  await expect(button(page, 'Level up')).toBeInViewport();
  await button(page, 'Level up').click();
  await page.getByRole('button', { name: /^Rise to/ }).click();
  await expect(page.getByText('The GM has awarded you')).toHaveCount(0);
});
