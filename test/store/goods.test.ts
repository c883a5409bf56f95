import { describe, expect, test } from 'vitest';
import { differencesBetween } from '../../src/features/common/diff/differences';
import { blankEncounter } from '../../src/play/encounter/lineup';
import { dealOut, spoilsOf } from '../../src/play/encounter/spoils';
import { giftsSince, withGifts } from '../../src/play/log/gifts';
import { STASH } from '../../src/play/party/loot';
import { withChangeMade } from '../../src/rules/character/coins';
import { strikeOf, wield } from '../../src/rules/character/gear';
import { decode } from '../../src/save/import/bundle';
import { perform } from '../../src/store/play/commands';
import { undo } from '../../src/store/records/undo';
import { character, dieCoded, valueOf } from '../characters';
import { importText, linesOf, logOf, profile, sheet, tabWith, told } from '../play';

const potions = (amount, count = 2) => ({
  items: [{ id: 'p', name: 'Potion', count }],
  actions: [{ name: 'Drink', then: 'healing', amount, item: 'Potion' }],
});
const names = (list) => list.map(({ name }) => name);
const usesOf = ({ items, actions }) =>
  items.map(({ id, count }) => [count, ...actions.filter(({ itemId }) => itemId === id).map(({ amount }) => amount)]);

async function afterGift(own, theirs, ...things) {
  const store = await tabWith(character(own), character({ id: 'c2', name: 'Bo', ...theirs }));
  const before = sheet(store, 'c1');
  perform(store, { kind: 'give', actor: 'c1', targets: ['c2'], gold: 0, silver: 0, things });
  return { store, before, giver: sheet(store, 'c1'), taker: sheet(store, 'c2') };
}

describe('a gift', () => {
  test.each([
    ['one of two, to someone with none', 1, {}, [[1, '1d8']], [[1, '1d8']]],
    ['both', 2, {}, [], [[2, '1d8']]],
    ['to someone with the same', 2, potions('1d8'), [], [[4, '1d8']]],
    [
      'to someone with a stronger namesake',
      2,
      potions('3d8', 1),
      [],
      [
        [1, '3d8'],
        [2, '1d8'],
      ],
    ],
  ])('of potions takes their action along: %s', async (_, count, theirs, left, got) => {
    const { giver, taker } = await afterGift(potions('1d8'), theirs, { list: 'items', id: 'p', count });
    expect([usesOf(giver), usesOf(taker)]).toEqual([left, got]);
    expect([giver.actions.length, taker.actions.length]).toEqual([left.length, got.length]);
  });

  const armed = {
    weapons: [{ id: '1', name: 'Saber', damage: '1d8' }],
    armor: { id: '1', name: 'Mail', points: '3/7' },
  };
  const both = ['weapons', 'spareArmor'].map((list) => ({ list, id: '1', count: 1 }));

  test('of what is in hand and worn arrives whole, and leaves the taker’s own in use', async () => {
    const { giver, taker } = await afterGift(armed, { weapons: ['Club'] }, ...both);
    expect(giver).toMatchObject({ weapons: [], armor: null, spareArmor: [] });
    expect(taker).toMatchObject({
      weapons: [
        { name: 'Club', inHand: true },
        { name: 'Saber', damage: '1d8', inHand: false },
      ],
      spareArmor: [{ name: 'Mail', points: { current: 3, max: 7 } }],
    });
  });

  test('that names one weapon twice is refused', async () => {
    const { giver, taker } = await afterGift(armed, {}, both[0], both[0]);
    expect([names(giver.weapons), names(taker.weapons)]).toEqual([['Saber'], []]);
  });

  test('can be counted into an earlier version, so that restoring copies nothing', async () => {
    const { store, before, giver } = await afterGift(armed, {}, ...both);
    expect(withGifts(before, giver, giftsSince(logOf(store, 'c1'), 0))).toMatchObject({ weapons: [], armor: null });
  });
});

test('an item is swung for its own damage, until a weapon is taken up', () => {
  const hero = dieCoded({
    weapons: [{ id: '1', name: 'Axe' }],
    items: [{ id: '1', name: 'Pan', damage: '1d4' }],
    swung: 'pan',
  });
  expect(strikeOf(hero)).toEqual({ name: 'Pan', damage: '1d4' });
  expect(strikeOf(wield(hero, '1')).name).toBe('Axe');
});

test.each([
  [5, -3, { gold: 3, silver: 1 }],
  [-2, 5, { gold: 0, silver: 1 }],
  [1, -3, undefined],
  [-2, 3, undefined],
])('at two silver to the gold, %i gold and %i silver become %j', (gold, silver, purse) => {
  expect(withChangeMade({ gold, silver })).toEqual(purse);
});

const campaign = (loot) =>
  JSON.stringify({
    characters: [
      { id: 'ada', name: 'Ada', gold: 10 },
      { id: 'bo', name: 'Bo', gold: 3, silver: 2 },
      { name: 'Goblin', role: 'foe', health: 6, gold: 2, weapons: [{ name: 'Knife', damage: '1d4' }] },
    ],
    parties: [{ id: 'party', heroes: ['Ada', 'Bo'], stash: { gold: 12 } }],
    encounters: [{ id: 'fight', party: 'party', combatants: ['Ada', 'Bo', { character: 'Goblin', count: 3 }], loot }],
  });

/** A fight in which two of three goblins have fallen. */
async function wonFight() {
  const store = await profile().open();
  await importText(store, campaign({ gold: 30, weapons: ['Saber'], spareArmor: ['Mail'], ...potions('1d8') }));
  const { encounters, parties, characters } = store.repository;
  perform(store, { kind: 'start' });
  for (const { id } of encounters.latest('fight').combatants.slice(2, 4))
    perform(store, { kind: 'shift', actor: id, vital: 'health', by: -6 });
  const now = () => ({
    ada: sheet(store, 'ada'),
    bo: sheet(store, 'bo'),
    stash: parties.latest('party').stash,
    loot: encounters.latest('fight').loot,
  });
  const end = (more) =>
    perform(store, { kind: 'endFight', targets: ['ada', 'bo'], gold: 0, silver: 0, story: 'Won.', lines: [], ...more });
  return { store, now, end, spoils: spoilsOf(encounters.latest('fight'), characters.records) };
}

describe('End fight', () => {
  test('hands out what was prepared and what the fallen carried, and one Undo takes it all back', async () => {
    const { store, now, end, spoils } = await wonFight();
    const before = now();
    expect(spoils.finds.map(({ name, count }) => `${count} ${name}`)).toEqual([
      '1 Saber',
      '1 Mail',
      '2 Potion',
      '2 Knife',
    ]);
    const [saber, , potion, knife] = spoils.finds;
    const items = [...dealOut(saber, 1, ['ada']), ...dealOut(potion, 2, ['ada', 'bo']), ...dealOut(knife, 2, [STASH])];
    end({ gold: spoils.gold, items });
    const { ada, bo, stash, loot } = now();
    expect([ada.gold, bo.gold, stash.gold]).toEqual([10 + 17, 3 + 17, 12]);
    expect([names(ada.weapons), names(stash.weapons)]).toEqual([['Saber'], ['Knife', 'Knife']]);
    expect([usesOf(ada), usesOf(bo)]).toEqual([[[1, '1d8']], [[1, '1d8']]]);
    expect(loot).toMatchObject({ gold: 0, weapons: [], items: [{ count: 0 }], spareArmor: [{ name: 'Mail' }] });
    expect(linesOf(store, 'party').join()).toContain('The stash gets 2 × Knife.');
    undo(store);
    expect(now()).toEqual(before);
  });

  test('does not loot a foe who is standing', async () => {
    const { store, end } = await wonFight();
    const foe = store.repository.encounters.latest('fight').combatants[4].id;
    end({ items: [{ name: 'Knife', count: 1, to: 'ada', source: { list: 'weapons', id: '1', foe } }] });
    expect(told(store)).toBe('Only a foe who has fallen can be looted.');
  });
});

test('the GM’s coins below 0 are paid, with change, and by nobody if one hero cannot', async () => {
  const { store, now } = await wonFight();
  const pay = (gold) => perform(store, { kind: 'loot', targets: ['ada', 'bo'], gold, silver: 0, items: [] });
  pay(-10);
  expect(told(store)).toBe('Bo cannot pay 5 gold, with 3 gold and 2 silver.');
  pay(-8);
  expect(now()).toMatchObject({ ada: { gold: 6 }, bo: { gold: 0, silver: 0 } });
  expect(linesOf(store, 'ada').join()).toContain('Pay 8 gold together. Ada: Gold 10 → 6.');
});

test('a change to the loot is put in the player’s words', () => {
  const [before, after] = [{ gold: 1 }, { gold: 2, weapons: [{ name: 'Saber', damage: '1d8' }] }].map((loot) => ({
    ...blankEncounter('fight', 'level'),
    loot: valueOf(decode(campaign(loot))).encounters[0].loot,
  }));
  expect(differencesBetween(before, after)).toEqual([
    { what: 'Loot gold', from: '1', to: '2' },
    { what: 'Loot weapon: Saber', from: '', to: 'medium · 1d8' },
  ]);
});

test('a file is told of an action in the loot that has no item to go with', () => {
  const { remarks } = valueOf(decode(campaign({ ...potions('1d8'), items: ['Potoin'] })));
  expect(remarks.join()).toMatch(/loot’s action Drink uses up “Potion”, which is not among the items/);
});

test('a file is told of a swung item that the hero does not have', () => {
  const { remarks } = valueOf(decode(JSON.stringify({ characters: [{ name: 'Bram', swung: 'Pan' }] })));
  expect(remarks).toContain('Bram swings “Pan”, which is not among the items.');
});
