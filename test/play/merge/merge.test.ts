import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withOnlyParts } from '../../../src/play/fields/layouts';
import { cellsOf } from '../../../src/play/merge/cells';
import { withChange } from '../../../src/play/merge/change';
import { onlyMarksOf, withFirstMarks } from '../../../src/play/merge/marks';
import { merge } from '../../../src/play/merge/merge';
import { blankItem } from '../../../src/rules/character/character';
import { wield } from '../../../src/rules/character/gear';
import { newDay, shiftVital } from '../../../src/rules/character/vitals';
import { character, seeded } from '../../characters';

const WREN = character({
  ...{ health: 12, gold: 10, notes: 'First.', weapons: ['Axe', 'Bow', 'Club'] },
  items: [{ id: 'rope', name: 'Rope', count: 2 }],
});
const START = withFirstMarks(WREN, ['wfirst', 1]);

/** Clocks play no part, so each writer's stands still. */
const changed = (marked, writer, change, counting) =>
  withChange(marked, { before: marked.record, after: change(marked.record), counting }, { writer, now: 0 });
const set = (fields) => (hero) => ({ ...hero, ...fields });
const pay = (gold) => (hero) => ({ ...hero, gold: Math.max(0, hero.gold - gold) });
const merged = (one, other) => merge(one, other).marked;
const withItems = (change) => (hero) => ({ ...hero, items: change(hero.items) });

const CHANGES = [
  (n) => [pay(n * 4 - 6)],
  (n) => [(hero) => shiftVital(hero, 'health', -3 * n)],
  () => [newDay, 'refill'],
  (n) => [set({ gold: n }), 'settle'],
  (n) => [set({ name: `Name ${n}` })],
  (n) => [(hero) => ({ ...hero, notes: `${hero.notes}\nLine ${n}` })],
  (n) => [set({ houseRules: n > 1 ? { successAt: n } : {} })],
  (n) => [(hero) => wield(hero, `${n}`)],
  (n, id) => [withItems((items) => items.toSpliced(n, 0, blankItem(id)))],
  (n) => [withItems((items) => items.toSpliced(n, 1))],
  (n) => [withItems((items) => items.map((item, at) => (at === n ? { ...item, count: item.count + 1 } : item)))],
  (n) => [withItems((items) => items.map((item, at) => (at === n ? { ...item, name: `${item.name}!` } : item)))],
  () => [withItems((items) => items.toReversed())],
];

const device = fc.nat(2);
const histories = fc.array(
  fc.oneof(
    fc.record({ device, change: fc.nat(CHANGES.length - 1), n: fc.nat(3) }),
    fc.record({ device, from: device }),
  ),
  { maxLength: 25, size: 'max' },
);

function copiesAfter(steps) {
  const copies = [START, START, START];
  for (const [at, { device: own, change, n, from }] of steps.entries())
    copies[own] =
      from === undefined
        ? changed(copies[own], `w${own}`, ...CHANGES[change](n, `item ${at}`))
        : merged(copies[own], copies[from]);
  return copies;
}

test('a merge is the same from either side, and running it again changes nothing', () => {
  fc.assert(
    fc.property(histories, (steps) => {
      const [a, b] = copiesAfter(steps);
      const both = merged(a, b);
      expect(merged(b, a)).toEqual(both);
      for (const again of [a, b, both]) expect(merged(both, again).record).toEqual(both.record);
    }),
    seeded(),
  );
});

test('three copies that have all met agree', () => {
  fc.assert(
    fc.property(histories, (steps) => {
      const [a, b, c] = copiesAfter(steps);
      const [one, other] = [merged(merged(a, b), c), merged(merged(c, b), a)];
      expect(merged(one, other)).toEqual(merged(other, one));
    }),
    seeded(),
  );
});

test('a side that has seen a change wins over it, whatever their clocks say', () => {
  const early = withChange(START, { before: WREN, after: { ...WREN, name: 'Ahead' } }, { writer: 'wa', now: 9e12 });
  const [later, third] = [changed(early, 'wb', set({ name: 'Later' })), changed(early, 'wc', pay(1))];
  expect(merge(third, later)).toMatchObject({ questions: [], marked: { record: { name: 'Later', gold: 9 } } });
});

test('words that a merge joined are not lost to a third copy that edits one side of them', () => {
  const [a, b] = ['a', 'b'].map((side) => changed(START, `w${side}`, set({ notes: `First.\nFrom ${side}.` })));
  const onlyB = changed(b, 'wc', set({ notes: 'First.\nFrom b.\nFrom c.' }));
  expect(merged(merged(a, b), onlyB).record.notes.split('\n').sort()).toEqual([
    'First.',
    'From a.',
    'From b.',
    'From c.',
  ]);
});

test('a purse that both sides emptied goes on from 0, and what each then gains counts', () => {
  const both = merged(changed(START, 'wa', pay(8)), changed(START, 'wb', pay(9)));
  expect(both.record.gold).toBe(0);
  expect(merged(changed(both, 'wa', pay(-5)), changed(both, 'wb', pay(-7))).record.gold).toBe(12);
});

test('an entry that one side removed stays removed, and one that the other has written in is asked about', () => {
  const removed = changed(START, 'wa', set({ items: [] }));
  expect(merged(removed, changed(START, 'wb', pay(1))).record.items).toEqual([]);
  const described = changed(START, 'wb', set({ items: [{ ...WREN.items[0], description: 'Elven.' }] }));
  expect(merge(removed, described)).toMatchObject({
    questions: [{ key: 'items/rope', kind: 'entry' }],
    marked: { record: { items: [{ description: 'Elven.', count: 0 }] } },
  });
});

test('marks do not grow with time, and hold no text', () => {
  let marked = START;
  const sizes = [];
  for (let evening = 100; evening < 300; evening++) {
    marked = changed(
      marked,
      'wa',
      withItems((items) => [...items, { ...blankItem(`${evening}`), name: 'Secret' }]),
    );
    marked = changed(
      marked,
      'wb',
      withItems((items) => items.with(-1, { ...items.at(-1), count: 3, description: 'Secret' })),
    );
    marked = changed(
      changed(
        marked,
        'wa',
        withItems((items) => items.slice(0, -1)),
      ),
      'wb',
      pay(evening % 2 ? 1 : -1),
    );
    sizes.push(JSON.stringify(marked.marks).length);
  }
  expect(sizes.at(-1)).toBe(sizes[100]);
  expect(JSON.stringify(marked.marks)).not.toContain('Secret');
});

describe('a line of items that is removed after another side has added to it', () => {
  const withRopes = (count) => withItems(([rope]) => [{ ...rope, count }]);
  const three = changed(START, 'wb', withRopes(3));
  const removed = changed(three, 'wa', set({ items: [] }));
  const seven = changed(three, 'wb', withRopes(7));

  test('comes back with only what was added since', () => {
    expect(merged(removed, seven).record.items).toMatchObject([{ name: 'Rope', count: 4 }]);
  });

  test('does so after a merge with a third copy too', () => {
    const both = merged(removed, changed(three, 'wc', pay(1)));
    expect(merged(both, seven).record.items).toMatchObject([{ name: 'Rope', count: 4 }]);
  });

  test('does so however many lines have been removed since, and the marks shrink once the giver knows', () => {
    const ids = Array.from({ length: 60 }, (_, at) => `line${at}`);
    const oneMoreOfEach = withItems((items) => items.map((item) => ({ ...item, count: item.count + 1 })));
    const given = changed(changed(START, 'wa', set({ items: ids.map(blankItem) })), 'wb', oneMoreOfEach);
    const emptied = ids.reduce(
      (marked) =>
        changed(
          marked,
          'wa',
          withItems((items) => items.slice(1)),
        ),
      given,
    );
    const counts = merged(emptied, changed(given, 'wb', oneMoreOfEach)).record.items.map(({ count }) => count);
    expect(counts).toEqual(ids.map(() => 1));
    expect(Object.keys(merged(emptied, changed(emptied, 'wb', pay(1))).marks.sheet.counts)).toEqual(['gold']);
  });

  test('still takes room', () => {
    expect(merged(removed, seven).record.items).toMatchObject([{ slots: 1 }]);
  });

  test('is as it was if two sides remove it and both undo that', () => {
    const undone = (writer) => {
      const gone = changed(three, writer, set({ items: [] }));
      return withChange(gone, { before: gone.record, after: three.record, counting: 'undo' }, { writer, now: 0 });
    };
    expect(merged(undone('wa'), undone('wc')).record.items).toMatchObject([{ count: 3, slots: 1 }]);
  });

  test('holds, on any copy, the gifts that it has heard of and that no removal had seen', () => {
    const copy = fc.nat(3);
    const steps = fc.record({
      at: copy,
      from: copy,
      act: fc.constantFrom('give', 'give', 'remove', 'pay', 'merge', 'merge'),
    });
    const play = (history) => {
      const copies = Array(4).fill({ marked: START, gifts: [{ ropes: 2 }], gone: [] });
      history.forEach(({ at, from, act }, step) => {
        let { marked, gifts, gone } = copies[at];
        const [rope] = marked.record.items;
        if (act === 'merge') {
          marked = merged(marked, copies[from].marked);
          [gifts, gone] = [
            [...new Set([...gifts, ...copies[from].gifts])],
            [...new Set([...gone, ...copies[from].gone])],
          ];
        } else if (act === 'pay') marked = changed(marked, `w${at}`, pay(-1));
        else if (rope && act === 'remove') [marked, gone] = [changed(marked, `w${at}`, set({ items: [] })), gifts];
        else if (rope) {
          marked = changed(marked, `w${at}`, withRopes(rope.count + step + 1));
          gifts = [...gifts, { ropes: step + 1 }];
        }
        copies[at] = { marked, gifts, gone };
        const left = gifts.filter((gift) => !gone.includes(gift)).reduce((all, { ropes }) => all + ropes, 0);
        expect(marked.record.items[0]?.count ?? 0).toBe(left);
      });
    };
    fc.assert(fc.property(fc.array(steps, { maxLength: 40, size: 'max' }), play), seeded(1000));
  });
});

test('a change lays out only the entries that it touches', () => {
  const armed = character({ weapons: ['Axe'], spareArmor: ['Mail'], items: ['Rope'] });
  const entries = [...cellsOf({ ...armed, gold: 1 }, armed).values()].filter(({ entry }) => entry);
  expect(entries).toEqual([]);
});

test('a change counts once, however often its file is merged', () => {
  const file = changed(START, 'wb', pay(3));
  const once = merged(changed(START, 'wa', pay(1)), file);
  const later = changed(once, 'wa', pay(2));
  expect([once, merged(once, file), merged(later, file)].map(({ record }) => record.gold)).toEqual([6, 6, 4]);
});

test('a link that leaves out the private fields leaves them as they are', () => {
  const { record, marks } = changed(START, 'wb', pay(3));
  const link = { record: withOnlyParts(record, ['sheet']), marks: onlyMarksOf(marks, ['sheet']) };
  expect(link.record.notes).toBe('');
  expect(merged(START, link).record).toMatchObject({ notes: 'First.', gold: 7 });
  expect(merged(changed(START, 'wa', pay(1)), link).record).toMatchObject({ notes: 'First.', gold: 6 });
});

test('an undo reaches a copy that has already taken the change', () => {
  const done = changed(START, 'wa', set({ name: 'Wren', gold: 6 }));
  const undone = withChange(done, { before: done.record, after: WREN, counting: 'undo' }, { writer: 'wa', now: 0 });
  expect(merged(changed(done, 'wb', pay(1)), undone).record).toMatchObject({ name: WREN.name, gold: 9 });
});
