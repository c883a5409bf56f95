import { describe, expect, test } from 'vitest';
import { withChange } from '../../src/play/merge/change';
import { STASH } from '../../src/play/party/loot';
import { decode } from '../../src/save/import/bundle';
import { UPDATE_ALL } from '../../src/save/import/import-plan';
import { acceptBundle } from '../../src/store/files/importing';
import { edit } from '../../src/store/records/edits';
import { editParty } from '../../src/store/records/parties';
import { redo, undo } from '../../src/store/records/undo';
import { valueOf } from '../characters';
import { importText, linesOf, profile, sheet, told } from '../play';
import {
  backupOf,
  endFight,
  give,
  holdings,
  laptops,
  meet,
  noticeOn,
  potions,
  questionsOn,
  SABER,
  stashOf,
  stow,
  take,
  totalOf,
  update,
  updateAsOneThing,
  withoutLog,
} from './two-laptops';

describe('a weapon or an armor that two laptops hand out', () => {
  test('to the same hero is one entry, and nobody needs telling', async () => {
    const both = await laptops({ stash: SABER });
    for (const each of both) take(each, 'Ada');
    expect(await meet(both)).toEqual({ held: ['Ada: 1 Saber'], notice: undefined });
  });

  test.each([
    ['the stash', { stash: SABER }, take],
    ['the stash, as armor', { stash: { spareArmor: ['Saber'] } }, take],
    ['the loot', { loot: SABER }, endFight],
    ['a hero', { ada: SABER }, (store, to) => give(store, 'Ada', to)],
  ])('from %s to two heroes stays with one, and the other is told', async (_, campaign, hand) => {
    const both = await laptops(campaign);
    hand(both[0], 'Bo');
    hand(both[1], 'Cy');
    const { held, notice } = await meet(both);
    const [keeper, loser] = held[0].startsWith('Bo') ? ['Bo', 'Cy'] : ['Cy', 'Bo'];
    const words = `Saber was in two places. ${keeper} keeps it, and ${loser} no longer has it.`;
    expect(held).toEqual([`${keeper}: 1 Saber`]);
    expect(notice).toContain(words);
    for (const each of both) expect(linesOf(each, loser).join()).toContain(words);
  });

  test('stays with whoever it was handed on to', async () => {
    const both = await laptops({ stash: SABER });
    take(both[0], 'Ada');
    take(both[1], 'Bo');
    give(both[1], 'Bo', 'Cy');
    expect((await meet(both)).held).toEqual(['Cy: 1 Saber']);
  });

  test.each([0, 1])('is in one place if laptop %i has undone its gift', async (at) => {
    const both = await laptops({ ada: SABER });
    give(both[0], 'Ada', 'Bo');
    give(both[1], 'Ada', 'Cy');
    undo(both[at]);
    expect(totalOf((await meet(both)).held)).toBe(1);
  });

  test('stays with its taker when Replace puts the loot back, to be played for again', async () => {
    const [gm] = await laptops({ loot: SABER });
    const { encounters, ...rest } = valueOf(decode(await backupOf(gm)));
    endFight(gm, 'Bo');
    await acceptBundle(gm, { ...rest, characters: [], parties: [], encounters }, { get: () => 'replace' });
    expect(holdings(gm)).toEqual(['Bo: 1 Saber', 'loot: 1 Saber']);
  });

  test('is twice in a restored backup, if its encounter was played twice', async () => {
    const [[gm], empty] = [await laptops({ loot: SABER }), await profile().open()];
    const { encounters, ...rest } = valueOf(decode(await backupOf(gm)));
    endFight(gm, 'Bo');
    await acceptBundle(gm, { ...rest, characters: [], parties: [], encounters }, { get: () => 'replace' });
    endFight(gm, 'Cy');
    await update(empty, await backupOf(gm));
    expect([holdings(empty), noticeOn(empty)]).toEqual([['Bo: 1 Saber', 'Cy: 1 Saber'], undefined]);
  });

  test('is one thing, if the files of its two takers are imported together', async () => {
    const [[one, two], empty] = [await laptops({ stash: SABER }), await profile().open()];
    take(one, 'Ada');
    take(two, 'Bo');
    const only = async (store, id) => {
      const { characters, ...rest } = JSON.parse(await backupOf(store));
      return JSON.stringify({
        ...rest,
        parties: [],
        encounters: [],
        characters: characters.filter((each) => each.id === id),
      });
    };
    await importText(empty, await only(one, 'Ada'), await only(two, 'Bo'));
    expect(['Ada', 'Bo'].flatMap((id) => sheet(empty, id).weapons)).toHaveLength(1);
  });

  test('is two things once the GM says so, on both laptops', async () => {
    const [one, two] = await laptops({ stash: SABER });
    take(one, 'Ada');
    take(two, 'Bo');
    await update(one, await backupOf(two));
    one.notices.getState().remedy.run();
    expect((await meet([one, two])).held).toEqual(['Ada: 1 Saber', 'Bo: 1 Saber']);
  });

  test('is back as it was after Undo has taken back the settling and the import', async () => {
    const [one, two] = await laptops({ stash: SABER });
    take(one, 'Ada');
    take(two, 'Bo');
    await update(one, await backupOf(two));
    undo(one);
    expect([holdings(one), noticeOn(one)]).toEqual([['Ada: 1 Saber', 'Bo: 1 Saber'], undefined]);
    undo(one);
    expect(told(one)).toMatch(/^Undone: update/);
    expect(holdings(one)).toEqual(['Ada: 1 Saber']);
  });

  test('is not mistaken for its like on a hero who is kept twice', async () => {
    const [one, two] = await laptops({ stash: SABER });
    take(two, 'Ada');
    await update(one, await backupOf(two));
    give(two, 'Ada', 'Bo');
    await update(one, await backupOf(two), new Map());
    const owners = [...one.repository.characters.records.values()].filter(({ weapons }) => weapons.length > 0);
    expect(owners.map(({ name }) => name)).toEqual(['Ada', 'Bo 2']);
  });
});

describe.each([
  ['added up', update],
  ['called one thing', updateAsOneThing],
])('coins and items that two laptops hand out, %s', (_, updateFirst) => {
  test.each([
    ['the last potion', { stash: potions(1) }, [1, 1], ['Ada: 1 Potion'], 'Potion'],
    ['3 and 2 of 4 potions', { stash: potions(4) }, [3, 2], ['Ada: 3 Potion', 'Bo: 1 Potion'], 'Potion'],
    ['70 and 50 of 100 gold', { stash: { gold: 100 } }, [70, 50], ['Ada: 70 gold', 'Bo: 30 gold'], '20 gold'],
  ])('come to what there was: %s', async (_, campaign, [first, second], held, back) => {
    const both = await laptops(campaign);
    take(both[0], 'Ada', first);
    take(both[1], 'Bo', second);
    const met = await meet(both, updateFirst);
    expect(met.held).toEqual(held);
    expect(met.notice).toContain(`more than the stash had, so Bo gives back ${back}.`);
  });

  test.each([
    ['Ada', ['Ada: 10 gold', 'Ada: 2 Potion', 'Bo: 10 gold', 'Cy: 10 gold']],
    [STASH, ['Ada: 10 gold', 'Bo: 10 gold', 'Cy: 10 gold', 'stash: 2 Potion']],
  ])('count once when both end the same fight, and give the potions to %s', async (to, held) => {
    const both = await laptops({ loot: { gold: 30, ...potions(2) } });
    for (const each of both) endFight(each, to);
    expect((await meet(both, updateFirst)).held).toEqual(held);
  });

  test('come to what a hero had to give', async () => {
    const both = await laptops({ ada: { gold: 10 } });
    give(both[0], 'Ada', 'Bo', 8);
    give(both[1], 'Ada', 'Cy', 5);
    expect((await meet(both, updateFirst)).held).toEqual(['Bo: 8 gold', 'Cy: 2 gold']);
  });

  test.each([
    [3, 1, ['Bo: 3 Potion']],
    [1, 3, ['Bo: 1 Potion', 'Cy: 2 Potion']],
  ])('come to what a hero had, who gave %i of 3 here and %i there', async (here, there, expected) => {
    const both = await laptops({ ada: potions(3) });
    give(both[0], 'Ada', 'Bo', here);
    give(both[1], 'Ada', 'Cy', there);
    const { held, notice } = await meet(both, updateFirst);
    expect(held).toEqual(expected);
    expect(notice).toContain('1 × Potion more than Ada had, so Cy gives back Potion.');
  });

  test('come to what a hero had, who gave the whole line on both', async () => {
    const both = await laptops({ ada: potions(3) });
    give(both[0], 'Ada', 'Bo', 1);
    give(both[0], 'Ada', 'Bo', 2);
    give(both[1], 'Ada', 'Cy', 3);
    expect(totalOf((await meet(both, updateFirst)).held)).toBe(3);
  });

  test.each(['Ada', STASH])('count once when both loot the same foe, for %s', async (to) => {
    const both = await laptops({ loot: { gold: 21 }, foe: { gold: 9, ...potions(2) } });
    for (const each of both) endFight(each, to);
    const { held } = await meet(both, updateFirst);
    const potion = `${to === STASH ? 'stash' : to}: 2 Potion`;
    expect(held.sort()).toEqual(['Ada: 10 gold', 'Bo: 10 gold', 'Cy: 10 gold', potion].sort());
  });
});

test.each([
  ['a weapon', SABER],
  ['a potion', potions(1)],
])('%s is not lost when each laptop settles the other’s backup at once', async (_, stash) => {
  const [one, two] = await laptops({ stash });
  take(one, 'Ada');
  take(two, 'Bo');
  const [first, second] = [await backupOf(one), await backupOf(two)];
  await update(one, second);
  await update(two, first);
  expect((await meet([one, two])).held).toEqual([expect.stringMatching(/: 1 /)]);
});

test.each([
  ['a whole line and some of it', { ada: potions(3) }, 3, (store, to) => give(store, 'Ada', to, to === 'Bo' ? 3 : 2)],
  ['a whole line twice', { ada: potions(3) }, 3, (store, to) => give(store, 'Ada', to, 3)],
  ['a foe’s coins and items', { foe: { gold: 9, ...potions(2) } }, 11, endFight],
])('%s: what both laptops take back at once is taken once', async (_, campaign, total, hand) => {
  const [one, two] = await laptops(campaign);
  hand(one, 'Bo');
  hand(two, 'Cy');
  const [first, second] = [await backupOf(one), await backupOf(two)];
  await update(one, second);
  await update(two, first);
  expect(totalOf((await meet([one, two])).held)).toBe(total);
});

test('a stash that both laptops overdrew by the same amount raises no question, unless one typed it', async () => {
  const [one, two] = await laptops({ stash: potions(4), ada: { gold: 10 } });
  take(one, 'Bo', 3);
  take(two, 'Cy', 3);
  give(one, 'Ada', 'Bo', 8);
  edit(two, 'Ada', 'pay', (ada) => ({ ...ada, gold: 2 }));
  expect(questionsOn(one, withoutLog(await backupOf(two)))).toEqual(['Ada gold']);
});

test('a gift that both laptops recorded, with enough for two, is asked about', async () => {
  const [one, two] = await laptops({ ada: { gold: 10 } });
  for (const each of [one, two]) give(each, 'Ada', 'Bo', 4);
  expect(questionsOn(one, await backupOf(two))).toEqual(['Ada gold', 'Bo gold']);
});

test.each([
  ['coins', { gold: 12 }, ['Ada: 10 gold', 'Bo: 2 gold']],
  ['items', potions(12), ['Ada: 10 Potion', 'Bo: 2 Potion']],
])('%s are taken back once, though the import and the taking back are undone and redone', async (_, stash, held) => {
  const [one, two] = await laptops({ stash });
  take(one, 'Ada', 10);
  take(two, 'Bo', 8);
  const files = [await backupOf(one), await backupOf(two)];
  await update(one, files[1]);
  await update(two, files[0]);
  for (const replay of [undo, undo, redo, redo]) replay(one);
  expect((await meet([one, two])).held).toEqual(held);
});

test('many losses are told by loser, with like things counted together', async () => {
  const both = await laptops({ loot: { gold: 30, ...SABER }, foe: potions(2) });
  for (const each of both) endFight(each, 'Bo');
  expect((await meet(both)).notice).toMatch(
    /Two devices handed out the same things\..* Bo gives back 10 gold and 2 × Potion\./,
  );
});

test('a line is settled once, however often the other laptop’s backup comes', async () => {
  const [one, two] = await laptops({ ada: potions(3) });
  give(one, 'Ada', 'Bo', 3);
  give(two, 'Ada', 'Cy', 1);
  await update(one, await backupOf(two));
  edit(two, 'Ada', 'concept', (ada) => ({ ...ada, concept: 'Later' }));
  expect(await meet([one, two])).toEqual({ held: ['Bo: 3 Potion'], notice: undefined });
});

test('a foe who is looted in two fights is looted twice', async () => {
  const [one, two] = await laptops({ foe: potions(2) });
  endFight(one, 'Bo');
  await update(two, withoutLog(await backupOf(one)));
  endFight(two, 'Cy');
  expect(await meet([one, two])).toEqual({ held: ['Bo: 2 Potion', 'Cy: 2 Potion'], notice: undefined });
});

describe('with no log from the other side', () => {
  test('a gift that was made here is taken back, and an older one is not', async () => {
    const [one, two] = await laptops({ ada: { gold: 14 } });
    give(one, 'Ada', 'Cy', 4);
    await update(two, await backupOf(one));
    give(one, 'Ada', 'Bo', 2);
    edit(one, 'Ada', 'gold', (ada) => ({ ...ada, gold: 3 }));
    edit(two, 'Ada', 'gold', (ada) => ({ ...ada, gold: 0 }));
    await update(one, withoutLog(await backupOf(two)));
    expect(holdings(one)).toEqual(['Cy: 4 gold']);
    expect(noticeOn(one)).toContain('7 gold more than Ada had, so Bo gives back 2 gold.');
  });

  test('the sheet says that more went than there was, and takes it back when the log comes', async () => {
    const [one, two] = await laptops({ ada: { gold: 10 } });
    edit(one, 'Ada', 'gold', (ada) => ({ ...ada, gold: 3 }));
    give(two, 'Ada', 'Bo', 8);
    await update(one, withoutLog(await backupOf(two)));
    expect(noticeOn(one)).toContain('Two devices spent or gave 5 gold more than Ada had. Whoever was given too much');
    await update(one, await backupOf(two));
    expect(holdings(one)).toEqual(['Bo: 3 gold']);
  });
});

test.each([0, 3600_000])('an undone gift is not lost to an old sight of its taker, %i ms ahead', async (ahead) => {
  const [one, two] = await laptops({ ada: SABER });
  const rename = { before: sheet(one, 'Bo'), after: { ...sheet(one, 'Bo'), concept: 'Early' } };
  const early = (current, author) => withChange(current, rename, { ...author, now: author.now + ahead });
  one.repository.apply([{ record: rename.after, edit: early }]);
  const only = async (id) => {
    const bundle = valueOf(decode(await backupOf(one)));
    const characters = bundle.characters.filter((each) => each.id === id);
    return { ...bundle, characters, parties: [], encounters: [], log: [], versions: [] };
  };
  give(one, 'Ada', 'Bo');
  const taker = await only('Bo');
  undo(one);
  for (const bundle of [await only('Ada'), taker]) await acceptBundle(two, bundle, UPDATE_ALL);
  expect(holdings(two)).toEqual(['Ada: 1 Saber']);
  expect((await meet([one, two])).held).toEqual(['Ada: 1 Saber']);
});

test('emptied lines make way for a new one in a full stash', async () => {
  const items = Array.from({ length: 500 }, (_, at) => `Thing ${at}`);
  const store = await profile().open();
  const campaign = {
    characters: [{ id: 'Ada', items: ['Rope'] }],
    parties: [{ id: 'party', heroes: ['Ada'], stash: { items } }],
  };
  await importText(store, JSON.stringify(campaign));
  take(store, 'Ada');
  stow(store, 'Ada');
  expect(stashOf(store).items.map(({ name }) => name)).toEqual([...items.slice(1), 'Rope']);
});

test('nothing is taken back when there was enough for both', async () => {
  const both = await laptops({ stash: potions(2) });
  take(both[0], 'Ada');
  take(both[1], 'Bo');
  expect(await meet(both)).toEqual({ held: ['Ada: 1 Potion', 'Bo: 1 Potion'], notice: undefined });
});

test('what the GM spent from the stash counts as gone, and costs nobody what they took long ago', async () => {
  const [one, two] = await laptops({ stash: { gold: 100 } });
  take(one, 'Cy', 40);
  await update(two, await backupOf(one));
  take(one, 'Ada', 60);
  editParty(two, 'party', 'spend', (party) => ({ ...party, stash: { ...party.stash, gold: 35 } }));
  const { held, notice } = await meet([one, two]);
  expect(held).toEqual(['Ada: 35 gold', 'Cy: 40 gold']);
  expect(notice).toContain('25 gold more than the stash had, so Ada gives back 25 gold.');
});
