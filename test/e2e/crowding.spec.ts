import { exampleHeroes } from '../../src/rules/examples/heroes';
import { button, expect, field, importText, more, openWith, scrolling } from './app';
import { admit, knock, order, test } from './table';

const SKILLS = ['Climbing', 'Picking pockets', 'Herb lore', 'Grave digging', 'Reading faces', 'Swimming', 'Riding'].map(
  (name) => ({ name, characteristics: ['agility'], dice: '2' }),
);
const DRINKS = ['Healing potion', 'Elixir of life'].map((name) => ({
  name,
  then: 'healing',
  amount: '1d8',
  item: name,
}));

/** An example hero, a few evenings on. */
function richer(rules, name, fields = {}) {
  const hero = exampleHeroes(rules).find((each) => each.name.startsWith(name));
  const actions = [...hero.actions.filter(({ item }) => !item), ...DRINKS];
  return { ...hero, id: name, gold: 120, silver: 14, items: DRINKS.map(({ name }) => name), actions, ...fields };
}

async function expectToFit(page) {
  await field(page, 'Opponent').fill('2d6+4');
  await expect(page.getByRole('button', { name: /^Roll Stealth.*to win/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Pack' })).toBeInViewport({ ratio: 1 });
  expect(await scrolling(page, '[data-crowded]')).toEqual([]);
}

for (const [what, hero] of Object.entries({
  'two skills and a potion': exampleHeroes('level').find(({ name }) => name.startsWith('Wren')),
  'two skills and two potions': richer('level', 'Wren'),
  'many skills': richer('level', 'Wren', { skills: SKILLS }),
  'many skills and twelve minions': richer('level', 'Osric', {
    skills: SKILLS,
    summoned: Array(12).fill('Skeleton'),
  }),
}))
  test(`a hero with ${what} fits a small laptop`, async ({ page }) => {
    await openWith(page, hero);
    await expectToFit(page);
    if (hero.summoned.length === 0) return;
    await expect(field(page, 'Health of Skeleton 2')).toBeInViewport({ ratio: 1 });
    await field(page, 'Health of Skeleton 12').focus();
    await expect(field(page, 'Health')).toBeInViewport({ ratio: 1 });
  });

for (const hero of [
  richer('level', 'Dagna'),
  richer('level', 'Osric', { summoned: Array(3).fill('Skeleton') }),
  richer('die-code', 'Tobin'),
])
  test(`${hero.name} fits a small laptop in a seated fight`, async ({ relay, laptop }) => {
    const [gm, player] = [await laptop(relay.url), await laptop(relay.url)];
    await importText(
      gm,
      JSON.stringify({
        characters: [hero, { name: 'Goblin', role: 'foe', rules: hero.rules }],
        parties: [{ name: 'The Lanterns', heroes: [hero.name] }],
        encounters: [{ name: 'Ambush', party: 'The Lanterns', combatants: [hero.name, 'Goblin'] }],
      }),
    );
    await button(gm, 'Start').click();
    await more(gm, 'Host a table');
    await openWith(player, hero);
    await knock(player, await field(gm, 'Invitation').inputValue());
    await admit(gm, player, hero.name);
    await expect(order(player)).toBeVisible();
    await expectToFit(player);
  });
