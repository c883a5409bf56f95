import { button, dialog, expect, field, more, openWith, test, WREN } from './app';
async function linkOf(page) {
  await more(page, 'Share a link');
  await expect(field(page, 'Share link')).toHaveValue(/#share=/);
  const link = await field(page, 'Share link').inputValue();
  await page.keyboard.press('Escape');
  return link;
}
async function paste(page, text) {
  await more(page, 'Paste a link');
  await field(page, 'Link or code').fill(text);
  await page.keyboard.press('Enter');
}
test('look', async ({ page, browser }) => {
  const gm = await (await browser.newContext({ viewport: { width: 390, height: 760 } })).newPage();
  await openWith(page, { ...WREN, gold: 100, items: [{ name: 'Potion', count: 5 }] });
  await gm.goto(await linkOf(page));
  await button(gm, 'Add to my characters').click();
  await field(gm, 'Health').fill('4');
  await gm.keyboard.press('Enter');
  await gm.setViewportSize({ width: 1280, height: 800 });
  for (const each of [gm, page]) await button(each, 'Gear & notes').click();
  await field(page, 'Gold').fill('-10');
  await page.keyboard.press('Enter');
  await page.screenshot({ path: '/tmp/undo-0.png' });
  await button(page, 'Remove Potion').click({ timeout: 4000 });
  for (let i=0;i<3;i++) await gm.getByRole('button',{name:/(more|add|raise|increase|gain).*Potion|Potion.*(more|\+)/i}).first().click({timeout:4000});
  const [a, b] = [await linkOf(gm), await linkOf(page)];
  await paste(page, a);
  await paste(gm, b);
  await gm.setViewportSize({ width: 390, height: 760 });
  await expect(dialog(page)).toContainText('5 removed here');
  await expect(dialog(gm)).toContainText('5 removed there');
  await page.waitForTimeout(400);
  await dialog(page).screenshot({ path: '/tmp/undo-1.png' });
  await gm.screenshot({ path: '/tmp/undo-2.png' });
});
