import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { differencesOf, merge, ORDER } from '../../src/play/compare';
import { wear, wield } from '../../src/rules/character/gear';
import { character, SEEDED } from '../characters';

const item = (name, count = 1) => ({ id: name, name, count, slots: 1, description: '' });
const base = character({
  health: 12,
  items: ['Rope', 'Lamp', 'Map'].map((name) => item(name)),
  weapons: ['Axe', 'Bow', 'Club'].map((name) => ({ id: name, name })),
  armor: { id: 'mail', points: 5 },
  spareArmor: [{ id: 'hide', points: 2 }],
});
const but = (fields) => ({ ...base, ...fields });
const pathsOf = (clashes) => clashes.map(({ path }) => path);
const namesOf = ({ items }) => items.map(({ name }) => name);

describe('what only one side changed is kept', () => {
  test('a wound and a key, beside a level and a deleted lamp', () => {
    const gm = but({ health: { current: 5, max: 12 }, items: [...base.items, item('Key')] });
    const player = but({ level: 2, health: { current: 16, max: 16 }, items: [item('Rope', 2), item('Map')] });
    const { value, clashes } = merge(base, gm, player);
    expect(clashes).toEqual([]);
    expect(value).toEqual(
      but({ level: 2, health: { current: 5, max: 16 }, items: [item('Rope', 2), item('Map'), item('Key')] }),
    );
  });

  test('one score beside another', () => {
    const scored = (scores) => but({ characteristics: { ...base.characteristics, ...scores } });
    expect(merge(base, scored({ speed: 5 }), scored({ strength: 9 })).value).toEqual(scored({ speed: 5, strength: 9 }));
  });

  test('a new order beside a new entry', () => {
    const { value } = merge(
      base,
      but({ items: [...base.items, item('Key')] }),
      but({ items: base.items.toReversed() }),
    );
    expect(namesOf(value)).toEqual(['Map', 'Key', 'Lamp', 'Rope']);
  });

  test('damage stays on the armor that took it, when another is put on', () => {
    const dented = but({ armor: { ...base.armor, points: { current: 1, max: 5 } } });
    const { value } = merge(base, dented, wear(base, 'hide'));
    expect([value.armor.id, value.spareArmor[0].points.current]).toEqual(['hide', 1]);
  });

  test('points never end above a maximum that the other side lowered', () => {
    const { value } = merge(base, but({ health: { current: 9, max: 12 } }), but({ health: { current: 6, max: 6 } }));
    expect(value.health).toEqual({ current: 6, max: 6 });
  });

  test('over any edits to different items', () => {
    const edit = fc.constantFrom('keep', 'mine', 'theirs', 'mineDrops', 'theirsDrops', 'mineAdds', 'theirsAdds');
    const sideOf = (edits, ...sides) =>
      but({
        items: edits.flatMap((each, at) => {
          const isOwn = sides.some((side) => each.startsWith(side));
          if (each.endsWith('Adds') ? !isOwn : isOwn && each.endsWith('Drops')) return [];
          return [item(`i${at}`, isOwn ? 2 : 1)];
        }),
      });
    const sorted = ({ items }) => items.toSorted((a, b) => a.id.localeCompare(b.id));
    fc.assert(
      fc.property(fc.array(edit), (edits) => {
        const { value, clashes } = merge(sideOf(edits), sideOf(edits, 'mine'), sideOf(edits, 'theirs'));
        expect([sorted(value), clashes]).toEqual([sorted(sideOf(edits, 'mine', 'theirs')), []]);
      }),
      SEEDED,
    );
  });
});

describe('what both changed is a clash', () => {
  test('Health, fate and turns bled are one field', () => {
    const down = but({ health: { current: 0, max: 12 } });
    const { value, clashes } = merge(down, { ...down, fate: 'dead' }, base, ({ theirs }) => theirs);
    expect([pathsOf(clashes), value]).toEqual([[['life']], base]);
  });

  test('only one weapon ends in hand', () => {
    const { value, clashes } = merge(base, wield(base, 'Bow'), wield(base, 'Club'));
    expect([pathsOf(clashes), value.weapons.map(({ inHand }) => inHand)]).toEqual([
      [['wielded']],
      [false, true, false],
    ]);
  });

  test('an entry that one deleted and the other edited', () => {
    const { clashes } = merge(
      base,
      but({ items: base.items.slice(1) }),
      but({ items: base.items.with(0, item('Rope', 3)) }),
    );
    expect(clashes).toMatchObject([{ path: ['items', 'Rope'], mine: undefined, theirs: { count: 3 } }]);
  });

  test('the same change on both sides is marked as alike', () => {
    expect(merge(base, but({ gold: 1 }), but({ gold: 1 })).clashes).toMatchObject([{ path: ['gold'], isAlike: true }]);
  });
});

test('with no base every difference is listed, a mere reordering too', () => {
  expect(differencesOf(base, structuredClone(base))).toEqual([]);
  expect(pathsOf(differencesOf(base, but({ gold: 3, items: base.items.toReversed() })))).toEqual([
    ['items', ORDER],
    ['gold'],
  ]);
});
