import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode } from '../../src/save/import/bundle';
import { UPDATE_ALL } from '../../src/save/import/import-plan';
import { acceptBundle, offerLink } from '../../src/store/files/importing';
import { codeFor } from '../../src/store/files/sharing';
import { edit } from '../../src/store/records/edits';
import { redo, undo } from '../../src/store/records/undo';
import { seeded, valueOf } from '../characters';
import { importText, profile, sheet } from '../play';
import {
  backupOf,
  give,
  HEROES,
  holdings,
  laptops,
  meet,
  noticeOn,
  potions,
  stashOf,
  stow,
  take,
  totalOf,
  update,
  updateAsOneThing,
} from './two-laptops';

// Coins and items that were handed out twice come back, wherever the copies first meet.

const linkOf = async (store, id) => valueOf(await codeFor(store, sheet(store, id), true));

async function send(from, to, id = 'Ada') {
  expect(await offerLink(to, await linkOf(from, id))).toBeUndefined();
  await acceptBundle(to, to.screen.getState().dialog.bundle, UPDATE_ALL, true);
}

const earn = (store, by) => edit(store, 'Ada', 'gold', (ada) => ({ ...ada, gold: ada.gold + by }));

describe('when the copies first meet on the player’s laptop', () => {
  test.each([
    ['coins', { gold: 10 }, [8, 5], ['Ada: 20 gold', 'Bo: 8 gold', 'Cy: 2 gold']],
    ['some of a line', potions(4), [3, 2], ['Ada: 20 gold', 'Bo: 3 Potion', 'Cy: 1 Potion']],
    ['a whole line and some of it', potions(3), [3, 1], ['Ada: 20 gold', 'Bo: 3 Potion']],
    ['a whole line twice', potions(3), [3, 3], ['Ada: 20 gold', 'Bo: 3 Potion']],
  ])('%s: the GM’s backups settle it later', async (_, ada, [first, second], held) => {
    const [[one, two], player] = [await laptops({ ada }), await profile().open()];
    give(one, 'Ada', 'Bo', first);
    give(two, 'Ada', 'Cy', second);
    for (const gm of [one, two]) await send(gm, player);
    earn(player, 20);
    for (const gm of [one, two]) await send(player, gm);
    expect((await meet([one, two])).held).toEqual(held);
    await send(one, player);
    expect([sheet(player, 'Ada').gold, noticeOn(player)]).toEqual([20, undefined]);
  });

  test.each([
    [1, '1 × Potion', '1 × Potion'],
    // With the line gone on both sides, only a log has its name.
    [3, '3 items', '3 × Potion'],
  ])('each device says what it is waiting for, if %i too many went', async (count, toPlayer, toGm) => {
    const [[one, two], player] = [await laptops({ ada: potions(3) }), await profile().open()];
    give(one, 'Ada', 'Bo', 3);
    give(two, 'Ada', 'Cy', count);
    for (const gm of [one, two]) await send(gm, player);
    await send(player, two);
    expect(noticeOn(player)).toMatch(
      new RegExp(`gave ${toPlayer} more than Ada had.*once this reaches the device that handed it out`),
    );
    expect(noticeOn(two)).toMatch(new RegExp(`gave ${toGm} more than Ada had.*import a backup from the other device`));
  });

  test('what the player spent meanwhile is taken back as soon as the giver has her link', async () => {
    const [[gm], player] = [await laptops({ ada: { gold: 10 } }), await profile().open()];
    give(gm, 'Ada', 'Cy', 1);
    await send(gm, player);
    give(gm, 'Ada', 'Bo', 8);
    earn(player, -4);
    await send(gm, player);
    earn(player, 20);
    await send(player, gm);
    expect(holdings(gm)).toEqual(['Ada: 20 gold', 'Bo: 5 gold', 'Cy: 1 gold']);
  });

  test('a player who only spends too much on two devices costs nobody an old gift', async () => {
    const [[gm], laptop, phone] = [
      await laptops({ ada: { gold: 10 } }),
      await profile().open(),
      await profile().open(),
    ];
    give(gm, 'Ada', 'Bo', 2);
    for (const each of [laptop, phone]) await send(gm, each);
    for (const each of [laptop, phone]) earn(each, -7);
    await send(phone, laptop);
    await send(laptop, gm);
    expect([holdings(gm), noticeOn(gm)]).toEqual([['Bo: 2 gold'], undefined]);
  });
});

async function lastPotionTwice() {
  const [one, two] = await laptops({ stash: potions(1) });
  take(one, 'Ada');
  take(two, 'Bo');
  return [one, two];
}

const drink = (store, id) => edit(store, id, 'drink', (hero) => ({ ...hero, items: [] }));

test('two backups that are imported together are settled', async () => {
  const [[one, two], clean] = [await lastPotionTwice(), await profile().open()];
  await importText(clean, await backupOf(one), await backupOf(two));
  expect(holdings(clean)).toEqual(['Ada: 1 Potion']);
});

test('a thing that both takers have handed on comes back from where it is', async () => {
  const [one, two] = await lastPotionTwice();
  give(one, 'Ada', 'Cy');
  give(two, 'Bo', 'Cy');
  expect((await meet([one, two])).held).toEqual(['Cy: 1 Potion']);
});

test('what both takers have spent is told, and is not taken out of a later gain', async () => {
  const [one, two] = await lastPotionTwice();
  drink(one, 'Ada');
  drink(two, 'Bo');
  expect((await meet([one, two])).notice).toContain('Nobody gave back 1 × Potion, since that has been spent.');
  edit(two, 'Bo', 'find', (bo) => ({ ...bo, items: [{ ...stashOf(two).items[0], id: 'found', count: 1 }] }));
  expect((await meet([one, two])).held).toEqual(['Bo: 1 Potion']);
});

test.each([
  ['a count', { ada: { gold: 3 } }],
  ['a whole line', { ada: potions(3) }],
])('%s is settled again when the import is undone and made anew', async (_, campaign) => {
  const [one, two] = await laptops(campaign);
  give(one, 'Ada', 'Bo', 3);
  give(two, 'Ada', 'Cy', 3);
  const backup = await backupOf(one);
  await update(two, backup);
  undo(two);
  undo(two);
  expect(holdings(two)).toEqual([expect.stringMatching(/^Cy: 3/)]);
  await update(two, backup);
  expect(holdings(two)).toEqual([expect.stringMatching(/^Bo: 3/)]);
});

test('nothing is taken from the one taker who is left after Replace', async () => {
  const [one, two] = await laptops({ ada: potions(3) });
  give(one, 'Ada', 'Bo', 3);
  give(two, 'Ada', 'Cy', 3);
  await acceptBundle(one, valueOf(decode(await backupOf(two))), { get: () => 'replace' });
  expect(holdings(one)).toEqual(['Cy: 3 Potion']);
});

test('a gift that the player typed as a payment too costs its taker nothing, once it is called one thing', async () => {
  const [gm, player] = await laptops({ ada: { gold: 10 } });
  give(gm, 'Ada', 'Bo', 8);
  earn(player, -8);
  await updateAsOneThing(gm, await backupOf(player));
  expect([holdings(gm), noticeOn(gm)]).toEqual([['Ada: 2 gold', 'Bo: 8 gold'], undefined]);
});

test('a shortfall that two devices note at different sizes is taken back once', async () => {
  const [[one, two], player] = [await laptops({ ada: { gold: 10 } }), await profile().open()];
  give(one, 'Ada', 'Bo', 8);
  give(two, 'Ada', 'Cy', 5);
  for (const gm of [one, two]) await send(gm, player);
  give(two, 'Ada', 'Cy', 2);
  await update(one, await backupOf(two));
  await send(player, one);
  expect(holdings(one)).toEqual(['Bo: 8 gold', 'Cy: 2 gold']);
});

test('a gift that two of three laptops take back at different sizes makes up for no more than it was', async () => {
  const [[one, two], later] = [await laptops({ ada: { gold: 3 }, stash: { gold: 3 } }), profile()];
  later.time += 120_000;
  const three = await later.open();
  await update(three, await backupOf(one));
  stow(one, 'Ada', 3);
  take(one, 'Ada', 1);
  stow(two, 'Ada', 3);
  give(three, 'Ada', 'Bo', 2);
  for (const each of [one, two]) await update(each, await backupOf(three));
  expect((await meet([one, two])).held).toEqual(['stash: 6 gold']);
});

test.each([
  ['a count', { gold: 3 }, ['Bo: 1 gold']],
  ['a whole line', potions(3), ['Bo: 3 Potion']],
])('a gift out of %s that was undone is not asked back', async (_, ada, held) => {
  const [one, two] = await laptops({ ada });
  edit(two, 'Cy', 'gold', (cy) => ({ ...cy, ...sheet(two, 'Ada'), id: 'Cy', name: 'Cy' }));
  give(one, 'Ada', 'Bo', 3);
  give(two, 'Ada', 'Cy', 3);
  undo(two);
  if (ada.gold) earn(two, -2);
  expect((await meet([one, two])).held).toEqual([...held, `Cy: 3 ${ada.gold ? 'gold' : 'Potion'}`]);
});

test('nothing is taken from a taker whose gift has not reached this laptop', async () => {
  const [one, two] = await laptops({ ada: { gold: 10 } });
  edit(one, 'Cy', 'gold', (cy) => ({ ...cy, gold: 50 }));
  give(one, 'Ada', 'Bo', 8);
  give(two, 'Ada', 'Cy', 5);
  const bundle = valueOf(decode(await backupOf(two)));
  await acceptBundle(one, { ...bundle, characters: bundle.characters.filter(({ id }) => id !== 'Cy') }, UPDATE_ALL);
  expect(holdings(one)).toEqual(['Bo: 8 gold', 'Cy: 50 gold']);
  await send(two, one, 'Cy');
  expect(holdings(one)).toEqual(['Bo: 8 gold', 'Cy: 52 gold']);
});

test('a taker is found who has another id on the other laptop', async () => {
  const [one, two] = await laptops({ ada: { gold: 10 } });
  give(one, 'Ada', 'Bo', 8);
  give(two, 'Ada', 'Cy', 5);
  const renamed = (await backupOf(two)).replace(/"Cy"(?<!"name": ?"Cy")/g, '"other"');
  await update(one, renamed);
  expect(holdings(one)).toEqual(['Bo: 8 gold', 'Cy: 2 gold']);
});

test('a line that its player deletes and brings back is not theirs again if it was given away meanwhile', async () => {
  const [[gm], player] = [await laptops({ ada: potions(3) }), await profile().open()];
  await send(gm, player);
  give(gm, 'Ada', 'Bo', 3);
  drink(player, 'Ada');
  undo(player);
  await send(player, gm);
  expect(holdings(gm)).toEqual(['Bo: 3 Potion']);
});

test('undoing a gift that its taker has spent elsewhere brings back only what is left', async () => {
  const [[gm], player] = [await laptops({ ada: { gold: 10 } }), await profile().open()];
  give(gm, 'Ada', 'Bo', 8);
  await send(gm, player, 'Bo');
  edit(player, 'Bo', 'gold', (bo) => ({ ...bo, gold: 3 }));
  undo(gm);
  await send(player, gm, 'Bo');
  expect(holdings(gm)).toEqual(['Ada: 5 gold']);
});

const isHandOut = (step) => /^(give|put|take \d|take Potion|take Saber)/.test(step?.label);

const allOf = ({ items, gold }) => items.find(({ count }) => count > 0)?.count ?? (gold || 1);

const ACTS = {
  undo: ({ gm }) => isHandOut(gm.history.getState().past.at(-1)) && undo(gm),
  redo: ({ gm }) => isHandOut(gm.history.getState().future.at(-1)) && redo(gm),
  give: ({ gm, hero, other, count }) => give(gm, hero, other, count),
  giveAll: ({ gm, hero, other }) => give(gm, hero, other, allOf(sheet(gm, hero))),
  stowAll: ({ gm, hero }) => stow(gm, hero, allOf(sheet(gm, hero))),
  take: ({ gm, hero, count }) => take(gm, hero, count),
  stow: ({ gm, hero, count }) => stow(gm, hero, count),
  toPlayer: ({ gm, player, hero }) => send(gm, player, hero),
  fromPlayer: ({ gm, player, hero }) => sheet(player, hero) && send(player, gm, hero),
  backup: async ({ gm, otherGm }) => update(gm, await backupOf(otherGm)),
  async crossedBackups({ gm, otherGm }) {
    const own = await backupOf(gm);
    await update(gm, await backupOf(otherGm));
    await update(otherGm, own);
  },
};

const GOODS = {
  coins: (count) => ({ gold: count }),
  items: potions,
  weapons: (count) => ({ weapons: Array(count).fill('Saber') }),
};

/** Ada and the stash begin with 3 each. In the end all copies meet, and there must be 6. */
async function expectSix(goods, steps) {
  const [both, player] = [await laptops({ ada: goods(3), stash: goods(3) }), await profile().open()];
  for (const { act, at, ...rest } of steps) await ACTS[act]({ gm: both[at], otherGm: both[1 - at], player, ...rest });
  for (const id of HEROES) if (sheet(player, id)) await send(player, both[0], id);
  const { held } = await meet(both);
  expect(totalOf(held), held.join()).toBe(6);
}

// `RUNS=2000` plays more of these.
test.each(Object.keys(GOODS))(
  'whatever two laptops hand round, and whichever links go between, %s come to what there was',
  async (kind) => {
    // Mostly one hero gives, and many steps are undone at once, so that the steps get in each other's way.
    const step = fc.record({
      act: fc.constantFrom('give', 'give', 'giveAll', 'giveAll', 'take', 'undo', 'backup', ...Object.keys(ACTS)),
      ...{ hero: fc.constantFrom('Ada', 'Ada', 'Ada', ...HEROES), other: fc.constantFrom(...HEROES) },
      ...{ at: fc.nat(1), count: fc.integer({ min: 1, max: 3 }), isUndone: fc.constantFrom(false, false, true) },
    });
    const histories = fc
      .array(step, { maxLength: 20, size: 'max' })
      .map((steps) => steps.flatMap((each) => (each.isUndone ? [each, { ...each, act: 'undo' }] : each)));
    await fc.assert(
      fc.asyncProperty(histories, (steps) => expectSix(GOODS[kind], steps)),
      process.env.RUNS ? { numRuns: Number(process.env.RUNS) } : seeded(100),
    );
  },
  process.env.RUNS ? 3_600_000 : 60_000,
);

// Each step is: the laptop, the act, how many, by whom, and to whom.
test.each([
  ['a gain makes up for a gift', 'items', '1 give 1 Ada Bo, 0 give 3 Ada Cy, 1 take 1 Ada'],
  ['a taker hands on what goes back', 'items', '0 take 3 Ada, 1 take 1 Bo, 0 backup, 1 give 1 Bo Ada'],
  ['a line goes in two gifts', 'items', '0 stow 3 Ada, 1 give 1 Ada Bo, 1 give 2 Ada Cy'],
  [
    'a line that fell short gains',
    'items',
    '0 give 2 Ada Cy, 1 give 1 Ada Cy, 0 give 1 Ada Bo, 0 backup, 1 take 1 Ada',
  ],
  ['a taker has none left', 'coins', '0 take 3 Ada, 0 give 1 Ada Cy, 0 give 3 Ada Bo, 1 give 3 Ada Bo, 1 take 1 Ada'],
  ['a line outlives its removal', 'items', '0 take 1 Ada, 1 stow 3 Ada, 1 backup, 0 give 2 Ada Cy, 0 take 1 Ada'],
  [
    'a line falls short twice',
    'items',
    '1 give 2 Ada Cy, 0 give 2 Ada Cy, 0 backup, 0 take 2 Ada, 1 backup, 1 give 2 Ada Bo, 0 give 2 Ada Cy',
  ],
  ['a gift that went back is undone', 'coins', '0 give 2 Ada Cy, 1 give 2 Ada Bo, 0 backup, 1 undo, 1 give 3 Ada Bo'],
  ['a line that fell short is restored', 'items', '0 give 3 Ada Bo, 1 stow 1 Ada, 1 backup, 0 undo, 1 take 1 Ada'],
  ['a gift beside one that went back is undone', 'items', '1 take 3 Cy, 0 take 2 Cy, 1 backup, 0 undo'],
  [
    'the rest of a line is restored',
    'items',
    '0 take 1 Ada, 1 give 3 Ada Cy, 0 give 3 Ada Cy, 0 give 1 Ada Cy, 0 undo',
  ],
  [
    'two gifts to one line are undone',
    'items',
    '0 take 1 Cy, 1 backup, 0 give 1 Ada Cy, 0 undo, 0 undo, 1 give 1 Cy Ada',
  ],
  ['a gift that went back is given anew', 'items', '0 give 3 Ada Cy, 1 give 1 Ada Bo, 0 backup, 1 undo, 1 stow 3 Ada'],
  ['a restored line has gained', 'items', '1 take 1 Ada, 1 give 4 Ada Cy, 0 stow 3 Ada, 0 undo, 0 take 1 Ada'],
  ['a whole line that went back is restored', 'items', '0 give 3 Ada Cy, 1 stow 3 Ada, 0 backup, 1 undo'],
  [
    'the end of a line that fell short is restored',
    'items',
    '0 give 3 Ada Cy, 1 stow 2 Ada, 0 backup, 1 stow 1 Ada, 1 undo',
  ],
  [
    'the end of a line is given again',
    'items',
    '1 give 2 Ada Bo, 1 give 1 Ada Bo, 1 undo, 1 give 1 Ada Cy, 0 give 3 Ada Cy',
  ],
  ['both undo a gift, one after it went back', 'items', '0 give 3 Ada Bo, 1 give 3 Ada Cy, 1 undo, 1 backup, 0 undo'],
  ['both undo the end of a line', 'items', '1 stow 3 Ada, 0 give 2 Ada Bo, 0 give 1 Ada Bo, 0 undo, 1 undo'],
  [
    'both give the rest of a line',
    'items',
    '1 give 1 Ada Cy, 0 stow 1 Ada, 0 backup, 1 give 2 Ada Bo, 0 give 1 Ada Bo',
  ],
  [
    'what outlived a gift is given twice',
    'items',
    '1 take 2 Ada, 0 give 3 Ada Bo, 0 backup, 0 give 1 Ada Bo, 1 give 5 Ada Cy',
  ],
  ['a line that outlived a gift is restored', 'items', '1 take 1 Ada, 0 stow 3 Ada, 1 backup, 0 undo, 1 give 1 Ada Cy'],
  [
    'a line is restored and given on',
    'items',
    '0 give 3 Ada Bo, 1 give 3 Ada Cy, 1 undo, 1 backup, 0 undo, 0 give 3 Ada Cy',
  ],
  ['a line that gained is restored', 'items', '0 take 3 Ada, 1 stow 3 Ada, 1 backup, 0 stow 6 Ada, 0 undo'],
])('nothing is copied or lost when %s', (_, kind, story) => {
  const steps = story.split(', ').map((step) => step.split(' '));
  return expectSix(
    GOODS[kind],
    steps.map(([at, act, count, hero, other]) => ({ at: Number(at), act, count: Number(count), hero, other })),
  );
});

test('a line that was given whole is short even if the other laptop gave some and deleted the rest', async () => {
  const [one, two] = await laptops({ ada: potions(3) });
  give(one, 'Ada', 'Bo', 3);
  give(two, 'Ada', 'Cy', 2);
  drink(two, 'Ada');
  expect((await meet([one, two])).held).toEqual(['Bo: 3 Potion']);
});

describe('a line that is given away whole on one laptop and deleted on the other', () => {
  async function givenAndPlayed() {
    const [[one, two], player] = [await laptops({ ada: potions(3) }), await profile().open()];
    await send(one, player);
    give(one, 'Ada', 'Bo', 3);
    earn(player, 1);
    return { one, two, player };
  }

  test.each([0, 1])('stays with its taker, when they meet on laptop %i', async (at) => {
    const { one, two, player } = await givenAndPlayed();
    await send(player, one);
    drink(two, 'Ada');
    expect(await meet(at ? [two, one] : [one, two])).toEqual({
      held: ['Ada: 1 gold', 'Bo: 3 Potion'],
      notice: undefined,
    });
  });

  test('does not come back with what was added before the deletion', async () => {
    const { one, two, player } = await givenAndPlayed();
    edit(two, 'Ada', 'find', (ada) => ({ ...ada, items: [{ ...ada.items[0], count: 5 }] }));
    give(two, 'Ada', 'Cy', 1);
    drink(two, 'Ada');
    await meet([one, two]);
    await send(player, one);
    expect(holdings(one)).toEqual(['Ada: 1 gold', 'Bo: 3 Potion', 'Cy: 1 Potion']);
  });
});

test('a line that was given whole on two laptops is short, though each has had the player’s link since', async () => {
  const [[one, two], player] = [await laptops({ ada: potions(3) }), await profile().open()];
  await send(one, player);
  give(one, 'Ada', 'Bo', 3);
  give(two, 'Ada', 'Cy', 3);
  earn(player, 1);
  for (const gm of [one, two]) await send(player, gm);
  expect((await meet([one, two])).held).toEqual(['Ada: 1 gold', 'Bo: 3 Potion']);
});
