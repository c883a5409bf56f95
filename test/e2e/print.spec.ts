import { extractText } from 'unpdf';
import { BRAM, button, dialog, expect, field, openWith, test, WREN } from './app';

async function pages(page, format) {
  const { text } = await extractText(new Uint8Array(await page.pdf({ format })));
  return text.map((each) => each.replace(/\s+/g, ' '));
}

const ordinary = {
  species: 'human',
  archetype: 'warrior',
  concept: 'A caravan guard with one debt left to pay',
  health: 24,
  akasha: 8,
  weapons: [
    { name: 'Dagger', size: 'small' },
    { name: 'Maul', size: 'large', damage: '1d10' },
    { name: 'Bow', size: 'ranged' },
  ],
  effects: [
    { name: 'Ring', bonus: 1, codes: ['perception'] },
    { name: 'Darkness', bonus: 2, codes: ['stealth'], lasting: false, active: true },
  ],
  items: Array.from({ length: 10 }, (_, at) => ({ name: `Item ${at}` })),
  skills: [
    { name: 'Riding', text: 'Horses and camels.' },
    { name: 'Haggling', text: 'In three tongues.' },
  ],
  description: 'Łucja calls her Дарья.',
  notes: 'Owes the ferryman. '.repeat(12),
};

for (const format of ['A4', 'Letter']) {
  test(`${format}: an ordinary character takes one page, from any view, with lasting bonuses only`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    for (const [who, expected] of [
      [WREN, [/Stealth Level 2: 2d6 · Agility \+2 2d6\+2/, /Ring \+1 2d6\+1/, /Maul large 2d6\+4 1d10/]],
      [BRAM, [/Physical Attack Strength: 1d8 · Agility: 1d10 1d8\+1d10/, /10 of 11 slots/]],
    ]) {
      await openWith(page, { ...who, ...ordinary });
      await field(page, 'Modifier').fill('7');
      for (const view of ['Play', 'Gear & notes']) {
        await button(page, view).click();
        const printed = await pages(page, format);
        expect(printed).toHaveLength(1);
        for (const text of [...expected, new RegExp(who.name), /Łucja calls her Дарья/, /How checks work/])
          expect(printed[0]).toMatch(text);
        expect(printed[0]).not.toMatch(/Darkness|Modifier|Undo/);
      }
    }
  });

  test(`${format}: long notes and lists flow on, with nothing cut off`, async ({ page }) => {
    const items = Array.from({ length: 90 }, (_, at) => ({ name: `Thing-${at}-of-ninety` }));
    await openWith(page, { ...WREN, items, notes: `${'A long story. '.repeat(214)}Lastword` });
    const printed = await pages(page, format);
    expect(printed).toHaveLength(2);
    for (const text of ['Lastword', ...items.map(({ name }) => name)]) expect(printed.join(' ')).toContain(text);
  });

  test(`${format}: several characters and blank sheets each start a page`, async ({ page }) => {
    await openWith(page, WREN, BRAM);
    await button(page, 'Print').click();
    for (const choice of ['Bram', 'Blank sheet, Level rules', 'Blank sheet, Die-code rules'])
      await field(dialog(page), choice).check();
    await expect(dialog(page).getByRole('article')).toHaveCount(4);
    expect(await pages(page, format)).toEqual(
      [/^Bram/, /^Wren/, /^Name.*Level rules/, /^Name.*Strength \+ Agility/].map((text) => expect.stringMatching(text)),
    );
  });
}

test('paper is black on white in the dark theme', async ({ page }) => {
  await openWith(page, WREN);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.getByRole('article')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.getByRole('main')).toBeHidden();
});
