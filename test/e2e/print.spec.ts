import { extractText } from 'unpdf';
import { BRAM, button, dialog, expect, field, openAmbush, openWith, test, WREN } from './app';

/** The printed sheet is loaded just after the first frame, and a test is quicker than that. */
const paperLoaded = (page) =>
  page.waitForFunction(() => {
    dispatchEvent(new Event('beforeprint'));
    const paper = document.querySelector('#paper');
    dispatchEvent(new Event('afterprint'));
    return !!paper;
  });

async function pages(page, format) {
  await paperLoaded(page);
  return pagesShown(page, format);
}

async function pagesShown(page, format) {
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
        expect(printed[0]).toMatch(/Darkness \+2 to Stealth, when on; not counted/);
        expect(printed[0]).not.toMatch(/Modifier|Undo/);
      }
    }
  });

  test(`${format}: long notes and lists flow on, with nothing cut off`, async ({ page }) => {
    const items = Array.from({ length: 90 }, (_, at) => ({ name: `Thing-${at}-of-ninety` }));
    await openWith(page, { ...WREN, items, notes: `${'A long story. '.repeat(214)}Lastword` });
    const printed = await pages(page, format);
    expect(printed).toEqual([expect.stringContaining('Wren'), expect.stringContaining('Wren')]);
    for (const text of ['Lastword', ...items.map(({ name }) => name)]) expect(printed.join(' ')).toContain(text);
  });

  test(`${format}: a well-equipped hero fits one page, and the preview counts the pages that are printed`, async ({
    page,
  }) => {
    const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
    const equipped = {
      ...WREN,
      ...ordinary,
      description: '',
      effects: [{ name: 'Unfinished', codes: [] }],
      fate: 'dead',
      health: '0/24',
      weapons: many(4, (at) => `Weapon ${at}`),
      spareArmor: [{ name: 'Coat', points: '2/7' }, 'Plate'],
      items: many(15, (at) => `Item ${at}`),
      skills: many(6, (at) => ({
        name: `Skill ${at}`,
        text: 'Takes up the better part of a line, as a skill with something to say does.',
      })),
    };
    for (const lines of [8, 14, 17, 20, 23, 26, 90]) {
      await openWith(page, {
        ...equipped,
        id: `${lines}`,
        name: `Hero ${lines}`,
        notes: many(lines, (at) => `Line ${at}`).join('\n'),
      });
      await button(page, 'Print').click();
      const counted = await dialog(page)
        .getByText(/^\d+ pages?/)
        .textContent();
      const printed = await pages(page, format);
      expect(printed).toHaveLength(Number(counted.match(/\d+/g).at(format === 'A4' ? -1 : 0)));
      expect(printed.at(-1)).toMatch(/Line \d|How checks/);
      if (lines === 8) expect(printed).toEqual([expect.stringMatching(/^(?!.*Unfinished)Hero 8 Dead.*2 of 7.*Line 7/)]);
      await page.keyboard.press('Escape');
    }
  });

  test(`${format}: an encounter takes one page, with each kind of foe once`, async ({ page }) => {
    await openAmbush(page);
    const printed = await pages(page, format);
    expect(printed).toEqual([expect.stringMatching(/^Ambush.*Wren.*Goblin 5.*Foes Goblin × 5/)]);
    expect(printed[0].match(/Magic Resistance/g)).toHaveLength(2);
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

test('paper is black on white in the dark theme, even if printing began before it had loaded', async ({ page }) => {
  await openWith(page, WREN);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.reload();
  await expect(page.getByRole('article')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.getByRole('main')).toBeHidden();
});

test('all heroes take one tick, and the journal is printed only when asked for', async ({ page }) => {
  await openWith(
    page,
    {
      ...WREN,
      journal: [
        { date: '2026-01-03', text: 'Long ago' },
        { date: '2026-01-10', text: 'Lately' },
      ],
    },
    BRAM,
  );
  await button(page, 'Print').click();
  await field(page, 'All heroes').check();
  const printed = [];
  for (const choice of ['None', 'The last evening', 'All']) {
    await field(page, 'Journal').selectOption(choice);
    printed.push((await pages(page, 'A4')).join().match(/Bram|Long ago|Lately/g));
  }
  expect(printed).toEqual([['Bram'], ['Bram', 'Lately'], ['Bram', 'Long ago', 'Lately']]);
});

test('the Journal view prints the journal, and a sheet has a box for gold', async ({ page }) => {
  await openWith(page, { ...WREN, gold: 1250, journal: [{ date: '2026-01-03', text: 'Long ago' }] });
  await button(page, 'Journal').click();
  await expect(page.getByRole('main')).toContainText('January');
  expect(await pages(page, 'A4')).toEqual([expect.stringMatching(/^Wren Journal.*Long ago/)]);
  await button(page, 'Play').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.coins', { hasText: 'Gold 1,250' }).locator('.now')).toBeVisible();
});

test('the paper stays from the start of printing to its end, as Chromium’s preview comes and goes', async ({
  page,
}) => {
  await openWith(page, WREN);
  const paper = page.locator('#paper');
  await button(page, 'Edit').click();
  await expect(field(page, 'Name')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  for (const media of ['print', 'screen']) {
    await page.emulateMedia({ media });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await expect(paper).toContainText('Wren');
  }
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(paper).toHaveCount(0);
});

test('printed damage breaks only between its terms', async ({ page }) => {
  await openWith(page, { ...WREN, weapons: [{ name: 'Maul', damage: '12d6+11d8+10d100+1200' }] });
  const [text] = await pages(page);
  for (const term of ['12d6', '+11d8', '+10d100', '+1200']) expect(text).toContain(term);
});

test('the players’ screen prints what it shows', async ({ page, context }) => {
  await openAmbush(page);
  const [players] = await Promise.all([context.waitForEvent('page'), button(page, 'Players’ screen').click()]);
  await expect(players.getByText('Goblin 5')).toBeVisible();
  expect((await pagesShown(players, 'A4')).join()).toMatch(/^(?!.*Chief).*Ambush.*Goblin 5/);
});
