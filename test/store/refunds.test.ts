import { describe, expect, test } from 'vitest';
import { STASH } from '../../src/play/party/loot';
import { edit, editEncounter } from '../../src/store/records/edits';
import { redo, undo } from '../../src/store/records/undo';
import { linesOf, profile, sheet, told } from '../play';
import {
  backupOf,
  endFight,
  give,
  HEROES,
  holdings,
  laptops,
  meet,
  noticeOn,
  potions,
  questionsOn,
  take,
  totalOf,
  update,
  updateAsOneThing,
  withoutLog,
} from './two-laptops';

// One laptop takes back what both handed out, while the other undoes its own hand-out.

const FOE = {
  gold: 3,
  weapons: [{ name: 'Axe', damage: '1d12' }],
  spareArmor: ['Mail'],
  items: [{ name: 'Potion', count: 2, description: 'Bitter' }],
};

/** What is held after one End fight that gives all the foe's things to this taker, in any order. */
const lootedBy = (taker) =>
  ['Ada: 1 gold', 'Bo: 1 gold', 'Cy: 1 gold', `${taker}: 1 Axe`, `${taker}: 1 Mail`, `${taker}: 2 Potion`].sort();

const heldAfterMeeting = async (both) => (await meet(both)).held.sort();
const drink = (store, id) => edit(store, id, 'drink', (hero) => ({ ...hero, items: [{ ...hero.items[0], count: 0 }] }));
const sell = (store, id) => edit(store, id, 'sell', (hero) => ({ ...hero, weapons: [] }));

/** With no log to tell that a gift is one of a double, Update asks. The log comes afterwards. */
async function asOneThing(store, text) {
  await updateAsOneThing(store, withoutLog(text));
  await update(store, text);
}

/** Both end the fight, and then one takes in the other. The later laptop keeps the gear, and gives back the rest. */
async function lootedTwice({ at = 0, takers = ['Bo', 'Cy'], campaign = {}, takeIn = update } = {}) {
  const both = await laptops({ foe: FOE, ...campaign });
  const [settler, other] = [both[at], both[1 - at]];
  endFight(settler, takers[0]);
  endFight(other, takers[1]);
  await takeIn(settler, await backupOf(other));
  return { settler, other, both: [settler, other] };
}

describe.each([0, 1])('a fight that both laptops ended, and that laptop %i has settled', (at) => {
  test.each([
    ['Bo', 'Cy'],
    ['Cy', 'Cy'],
    [STASH, 'Cy'],
  ])('leaves the loot with %s when the other undoes its gift to %s', async (first, second) => {
    for (const isSettlerFirst of [true, false]) {
      const { both, other } = await lootedTwice({ at, takers: [first, second] });
      undo(other);
      const held = await heldAfterMeeting(isSettlerFirst ? both : both.toReversed());
      expect(held).toEqual(lootedBy(first === STASH ? 'stash' : first));
    }
  });

  test('stays right next week, through old backups and in a new browser', async () => {
    const { settler, other, both } = await lootedTwice({ at });
    const old = [await backupOf(settler), await backupOf(other)];
    undo(other);
    await meet(both);
    const [restored, caughtUp] = [await profile().open(), await profile().open()];
    await update(restored, await backupOf(settler));
    for (const store of [settler, restored, caughtUp]) for (const text of old) await update(store, text);
    await update(caughtUp, await backupOf(other));
    for (const store of [settler, restored, caughtUp]) expect(holdings(store).sort()).toEqual(lootedBy('Bo'));
  });

  test('is given back once if both laptops see to it at the same time', async () => {
    const { settler, other, both } = await lootedTwice({ at });
    undo(other);
    const [first, second] = [await backupOf(settler), await backupOf(other)];
    await update(settler, second);
    await update(other, first);
    expect(await heldAfterMeeting(both)).toEqual(lootedBy('Bo'));
  });

  test.each(['Bo', 'Cy'])('counts once through any number of undos and redos of a gift to %s', async (second) => {
    const { settler, other } = await lootedTwice({ at, takers: ['Cy', second] });
    for (const replay of [undo, redo, undo, redo, undo]) {
      replay(other);
      await update(settler, await backupOf(other));
      if (replay === undo) expect(holdings(settler).sort()).toEqual(lootedBy('Cy'));
      else expect(totalOf(holdings(settler))).toBe(7);
    }
  });

  test('counts once if it was called one thing, whatever is undone and redone after', async () => {
    const { settler, other } = await lootedTwice({ at, takers: ['Cy', 'Cy'], takeIn: asOneThing });
    for (const replays of [[undo, redo], [undo], [redo]]) {
      for (const replay of replays) replay(other);
      await update(settler, await backupOf(other));
      expect(holdings(settler).sort()).toEqual(lootedBy('Cy'));
    }
  });
});

test('what an undo hands back to a foe is not taken from loot that has been prepared since', async () => {
  const { both, settler, other } = await lootedTwice({ campaign: { foe: { gold: 3 } } });
  for (const id of HEROES) edit(settler, id, 'spend', (hero) => ({ ...hero, gold: 0 }));
  editEncounter(settler, 'fight', 'loot', (each) => ({ ...each, loot: { ...each.loot, gold: 50 } }));
  undo(other);
  expect(await meet(both)).toEqual({ held: ['loot: 50 gold'], notice: undefined });
});

test('a redo of End fight counts once, though the laptop has learnt of the other’s End fight meanwhile', async () => {
  const campaign = { foe: { gold: 3 } };
  const { both, settler, other } = await lootedTwice({ campaign, takeIn: asOneThing });
  undo(settler);
  expect(told(settler)).toMatch(/^Undone: .* ends/);
  redo(settler);
  undo(other);
  expect(await heldAfterMeeting(both)).toEqual(['Ada: 1 gold', 'Bo: 1 gold', 'Cy: 1 gold']);
});

test('what comes back keeps its rules, and its taker is told', async () => {
  const { both, other, settler } = await lootedTwice();
  undo(other);
  const words = 'Another device has put a double hand-out right too, so Bo gets back Axe.';
  expect((await meet(both)).notice).toContain(words);
  expect(linesOf(settler, 'Bo').join()).toContain(words);
  expect(sheet(other, 'Bo').weapons).toMatchObject([{ name: 'Axe', damage: '1d12' }]);
});

test('an item comes back whole, though its empty line has been deleted', async () => {
  const { both, other, settler } = await lootedTwice({ at: 1 });
  edit(settler, 'Bo', 'tidy', (bo) => ({ ...bo, items: [] }));
  undo(other);
  await meet(both);
  expect(sheet(other, 'Bo').items).toMatchObject([{ name: 'Potion', count: 2, description: 'Bitter' }]);
});

test('a weapon comes back though the other laptop had handed it on, and undid that too', async () => {
  const [one, two] = await laptops({ foe: { weapons: ['Axe'] } });
  endFight(one, 'Bo');
  endFight(two, 'Cy');
  give(two, 'Cy', 'Ada');
  await update(one, await backupOf(two));
  undo(two);
  undo(two);
  expect((await meet([one, two])).held).toEqual(['Bo: 1 Axe']);
});

test.each(['Bo', 'Ada'])(
  'a weapon that its keeper, %s, has sold stays sold when its double is undone',
  async (keeper) => {
    const [one, two] = await laptops({ foe: { weapons: ['Axe'] } });
    endFight(one, 'Cy');
    endFight(two, 'Bo');
    if (keeper === 'Ada') give(two, 'Bo', 'Ada');
    await update(two, await backupOf(one));
    sell(two, keeper);
    undo(one);
    expect((await meet([two, one])).held).toEqual([]);
  },
);

test('a weapon that has come back once does not come back again after it is sold', async () => {
  const { both, settler, other } = await lootedTwice();
  undo(other);
  const undone = await backupOf(other);
  await update(settler, undone);
  sell(settler, 'Bo');
  expect(await heldAfterMeeting(both.toReversed())).not.toContain('Bo: 1 Axe');
});

test('what was drunk before the undo arrived is not given back', async () => {
  const { both, settler, other } = await lootedTwice({ at: 1 });
  edit(settler, 'Cy', 'drink', (cy) => ({ ...cy, items: [{ ...cy.items[0], count: 1 }] }));
  undo(other);
  expect((await heldAfterMeeting(both)).filter((each) => each.endsWith('Potion'))).toEqual(['Bo: 1 Potion']);
});

test('what was let go as drunk is not given back', async () => {
  const [one, two] = await laptops({ foe: potions(2) });
  endFight(one, 'Bo');
  endFight(two, 'Cy');
  drink(one, 'Bo');
  drink(two, 'Cy');
  await update(one, await backupOf(two));
  undo(two);
  undo(two);
  expect((await meet([one, two])).held).toEqual([]);
});

test('a weapon that has been handed on since is not given back as well', async () => {
  const { both, settler, other } = await lootedTwice({ campaign: { foe: { weapons: ['Axe'] } } });
  give(settler, 'Cy', 'Ada');
  undo(other);
  expect(await heldAfterMeeting(both)).toEqual(['Ada: 1 Axe']);
});

test('nothing is given back on a third laptop, if both have undone their End fight', async () => {
  const [both, third] = [await laptops({ foe: FOE }), await profile().open()];
  endFight(both[0], 'Bo');
  endFight(both[1], 'Cy');
  for (const each of both) await update(third, await backupOf(each));
  for (const each of both) undo(each);
  for (const each of both) await update(third, await backupOf(each));
  expect(holdings(third)).toEqual([]);
});

test('an undo and a taking back that are called one thing cost nothing, and earn nothing', async () => {
  const campaign = { ada: potions(10), foe: potions(2) };
  const { settler, other } = await lootedTwice({ takers: ['Bo', 'Ada'], campaign });
  undo(other);
  expect((await meet([other, settler], updateAsOneThing)).held).toEqual(['Ada: 10 Potion', 'Bo: 2 Potion']);
});

test('what was called one thing with no log at hand is given back too', async () => {
  const takeIn = (store, text) => updateAsOneThing(store, withoutLog(text));
  const { both, other } = await lootedTwice({ takers: ['Cy', 'Cy'], campaign: { foe: { gold: 3 } }, takeIn });
  undo(other);
  expect(await heldAfterMeeting(both)).toEqual(['Ada: 1 gold', 'Bo: 1 gold', 'Cy: 1 gold']);
});

test('a gift that one laptop took back and the other undid does not cost its taker their own coins', async () => {
  const [one, two] = await laptops({ ada: { gold: 10 } });
  edit(one, 'Cy', 'earn', (cy) => ({ ...cy, gold: 20 }));
  await update(two, await backupOf(one));
  give(one, 'Ada', 'Bo', 8);
  give(two, 'Ada', 'Cy', 5);
  await update(one, await backupOf(two));
  expect(noticeOn(one)).toContain('Cy gives back 3 gold');
  undo(two);
  await update(two, withoutLog(await backupOf(one)));
  expect(holdings(two)).toEqual(['Ada: 2 gold', 'Bo: 8 gold', 'Cy: 20 gold']);
  expect((await meet([one, two])).held).toEqual(['Ada: 2 gold', 'Bo: 8 gold', 'Cy: 20 gold']);
});

test('coins that two heroes have spent, when the other laptop undoes End fight, both come out of the loot', async () => {
  const [one, two] = await laptops({ loot: { gold: 9 } });
  endFight(one, 'Bo');
  await update(two, await backupOf(one));
  for (const id of ['Ada', 'Bo']) edit(two, id, 'spend', (hero) => ({ ...hero, gold: 0 }));
  undo(one);
  expect((await meet([one, two])).held).toEqual(['loot: 3 gold']);
});

describe.each([
  ['prepared', { loot: { gold: 30 } }],
  ['off the fallen', { foe: { gold: 30 } }],
])('coins %s that both laptops split, when Ada has had 8 more on one', (_, campaign) => {
  const RIGHT = ['Ada: 18 gold', 'Bo: 10 gold', 'Cy: 10 gold'];
  async function apart() {
    const both = await laptops(campaign);
    for (const each of both) endFight(each, 'Bo');
    edit(both[1], 'Ada', 'earn', (ada) => ({ ...ada, gold: ada.gold + 8 }));
    return { both, files: [await backupOf(both[0]), await backupOf(both[1])] };
  }

  test('raise no question', async () => {
    const { both, files } = await apart();
    expect(questionsOn(both[0], files[1])).toEqual([]);
  });

  test.each([0, 1])('come back from Ada alone, if laptop %i has called the others one thing', async (at) => {
    const { both, files } = await apart();
    await asOneThing(both[at], files[1 - at]);
    expect(holdings(both[at])).toEqual(RIGHT);
  });

  test.each([0, 1])('count once, if laptop %i calls them one thing and the other takes them back', async (at) => {
    const { both, files } = await apart();
    await asOneThing(both[at], files[1 - at]);
    await update(both[1 - at], files[at]);
    expect((await meet(both)).held).toEqual(RIGHT);
  });
});

test('items that one laptop calls one thing and the other takes back count once', async () => {
  const [one, two] = await laptops({ stash: potions(3), ada: potions(5) });
  for (const each of [one, two]) take(each, 'Ada', 3);
  const files = [await backupOf(one), await backupOf(two)];
  await asOneThing(one, files[1]);
  await update(two, files[0]);
  expect((await meet([one, two])).held).toEqual(['Ada: 8 Potion']);
});

test('a count that is fixed by hand after its double was taken back earns no refund', async () => {
  const { both, settler, other } = await lootedTwice({ campaign: { foe: { gold: 3 } } });
  await update(other, await backupOf(settler));
  for (const each of both) edit(each, 'Ada', 'earn', (ada) => ({ ...ada, gold: ada.gold + 5 }));
  await updateAsOneThing(settler, await backupOf(other));
  expect(await heldAfterMeeting(both)).toEqual(['Ada: 6 gold', 'Bo: 1 gold', 'Cy: 1 gold']);
});
