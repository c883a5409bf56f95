import fc from 'fast-check';
import { expect, test } from 'vitest';
import { full, withEntry } from '../../src/rules/character/character';
import { totalOf } from '../../src/rules/checks/check';
import { seededRandom } from '../../src/rules/dice/dice';
import { judge } from '../../src/rules/checks/judge';
import { sum } from '../../src/rules/numbers';
import { perform } from '../../src/store/play/commands';
import { edit } from '../../src/store/records/edits';
import { redo, undo } from '../../src/store/records/history';
import { requestRoll, roll } from '../../src/store/play/rolling';
import { flush, hearOtherTabs, hearStorage } from '../../src/store/sync/saved';
import { openDialog } from '../../src/store/screen/screen';
import { moveToTrash } from '../../src/store/records/trash';
import { character, dieCoded, SEEDED } from '../characters';
import { closeTab, code, logOf, profile, rollsOf, seat, sheet, shown, told } from '../play';

async function twoTabs(...characters) {
  const browser = profile();
  return [
    seat(await browser.open({ random: seededRandom(1) }), ...characters),
    await browser.open({ random: seededRandom(2) }),
    browser,
  ];
}

const change = (store, fields) => edit(store, 'c1', 'change', (each) => ({ ...each, ...fields }));

test('undo leaves another tab’s change to another field, and refuses for the same one', async () => {
  const [one, other] = await twoTabs(character());
  change(one, { name: 'Mine' });
  change(other, { notes: 'Theirs' });
  undo(one);
  expect(sheet(one)).toMatchObject({ name: 'Ada', notes: 'Theirs' });
  redo(one);
  change(other, { name: 'Theirs' });
  undo(one);
  expect([sheet(one).name, told(one)]).toEqual(['Theirs', expect.stringMatching(/another tab/)]);
});

test('undo leaves another tab’s change to another entry of the list', async () => {
  const [one, other] = await twoTabs(character({ items: ['Rope', 'Torch'] }));
  change(one, { items: withEntry(sheet(one).items, '1', { count: 5 }) });
  change(other, { items: withEntry(sheet(other).items, '2', { count: 7 }) });
  undo(one);
  expect(sheet(one).items.map(({ count }) => count)).toEqual([1, 7]);
});

test('a level-up writes only what was typed, and its dialog goes with its character', async () => {
  const [one, other] = await twoTabs(character({ health: 10, akasha: 4 }), character({ id: 'b' }));
  change(other, { health: full(14) });
  perform(one, { kind: 'levelUp', actor: 'c1', akasha: 6 });
  expect(sheet(one)).toMatchObject({ level: 2, health: full(14), akasha: full(6) });
  openDialog(one, { kind: 'levelUp', characterId: 'c1' });
  moveToTrash(other, sheet(other, 'c1'));
  hearStorage(one, undefined);
  expect(one.screen.getState()).toMatchObject({ characterId: 'b', dialog: undefined });
});

test('two tabs rolling at once keep every roll', async () => {
  const [one, other, browser] = await twoTabs(character());
  for (let each = 0; each < 25; each++) for (const tab of [one, other]) roll(tab, 'c1', code('stealth'));
  await Promise.all([flush(one), flush(other)]);
  expect(rollsOf(await browser.open())).toHaveLength(50);
});

test('a tab that has missed entries catches up before it builds on a roll', async () => {
  const [one, other] = await twoTabs(character({ health: 9 }));
  roll(one, 'c1', { kind: 'damage', smite: 0 });
  const deliver = { kind: 'deliver', cause: shown(one).id, targets: ['c1'] };
  perform(other, deliver);
  for (let each = 0; each < 30; each++) {
    roll(other, 'c1', code('stealth'));
    await flush(other);
  }
  perform(one, deliver);
  await hearOtherTabs(one);
  perform(one, deliver);
  expect([sheet(one).health.current, told(one)]).toEqual([8, 'That roll has nothing left to apply.']);
});

const [KARMA, AKASHA, HEALTH] = [60, 60, 9000];

const MOVES = {
  check: (tab, actor, n) =>
    roll(tab, actor, { kind: 'characteristic', characteristic: 'speed' }, n % 2 ? [] : undefined),
  attack(tab, actor, n) {
    tab.nextRoll.setState({ karmaBonus: n % 3 });
    roll(tab, actor, code('physicalAttack'), [`foe of ${actor}`]);
  },
  cast: (tab, _, n) =>
    roll(tab, 'mage', { kind: 'spell', akasha: 1 + (n % 2), causes: 'wounds', isWilling: n % 3 === 0 }, [
      'foe of mage',
    ]),
  action: (tab, actor) =>
    roll(tab, actor, { kind: 'action', action: sheet(tab, actor).actions[0] }, [`foe of ${actor}`]),
  sequel: (tab, actor, n, cause) =>
    requestRoll(tab, { kind: 'roll', actor, cause, intent: { kind: 'sequel', smite: n % 2 } }),
  reroll: (tab, actor, _, cause) => requestRoll(tab, { kind: 'roll', actor, cause, intent: { kind: 'reroll' } }),
  deliver: (tab, actor, _, cause) => perform(tab, { kind: 'deliver', cause, targets: [`foe of ${actor}`] }),
  winTie: (tab, _, __, cause) => perform(tab, { kind: 'winTie', cause }),
  adjust: (tab, _, n, cause) => perform(tab, { kind: 'adjust', cause, by: (n % 5) - 2 }),
  answer: (tab, _, n, cause) => perform(tab, { kind: 'answer', cause, word: { kind: 'total', total: n % 6 } }),
  undo: (tab) => undo(tab),
  redo: (tab) => redo(tab),
};

test('over random commands, undos and reloads, karma and Akasha balance and no roll pays twice', async () => {
  const fields = {
    karma: KARMA,
    akasha: AKASHA,
    unarmedDamage: '1d4',
    actions: [{ name: 'Bolt', code: 'magicalAttack', then: 'wounds', amount: '1d6', akasha: 1, karma: 1 }],
  };
  const heroes = [
    character({ ...fields, id: 'mage', archetype: 'mage' }),
    character({ ...fields, id: 'warrior', archetype: 'warrior' }),
    dieCoded({ ...fields, id: 'scout' }),
  ];
  const foes = heroes.map(({ id, rules }) => character({ id: `foe of ${id}`, rules, role: 'foe', health: HEALTH }));
  const names = [...Object.keys(MOVES), 'sequel', 'deliver', 'deliver', 'undo', 'reload', 'kill', 'hear'];
  const moves = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...names), fc.nat(59)), { minLength: 40, maxLength: 90 });
  const seen = new Set();

  await fc.assert(
    fc.asyncProperty(moves, async (script) => {
      const [one, other, browser] = await twoTabs(...heroes, ...foes);
      const tabs = [one, other];
      const rolls = [];
      for (const [at, name, n] of script) {
        if (name === 'hear') await hearOtherTabs(tabs[at]);
        else if (name === 'reload' || name === 'kill') {
          if (name === 'reload') await flush(tabs[at]);
          closeTab(tabs[at]);
          tabs[at] = await browser.open({ random: seededRandom(n) });
        } else {
          const cause = rolls.at(-1 - (n % 7 === 0 ? 2 : Number(n % 4 === 0)));
          const actor = MOVES[name].length > 3 && cause ? cause.actor.id : heroes[n % 3].id;
          MOVES[name](tabs[at], actor, n, cause?.id ?? 'none');
          if (shown(tabs[at]) && !rolls.some(({ id }) => id === shown(tabs[at]).id)) rolls.push(shown(tabs[at]));
        }
      }
      tabs.forEach(closeTab);

      // The books are kept here from the rolls themselves, and not from what the events say was paid.
      const last = await browser.open();
      for (const { id } of heroes) {
        const entries = logOf(last, id);
        const byId = new Map(entries.map((entry) => [entry.id, entry]));
        const live = entries.filter(({ kind, undone }) => kind === 'roll' && !undone);
        const termsOf = ({ roll }, label) => roll.own.terms.filter((term) => term.label === label);
        const isBolt = ({ roll }) => Number(roll.own.name === 'Bolt');
        const diceBought = (entry) =>
          entry.link === 'sequel'
            ? termsOf(entry, 'Smite')
            : [
                ...termsOf(entry, 'Spell'),
                ...(entry.sequel?.pool.terms ?? []).filter(({ label }) => label === 'Spell'),
              ];
        const karma = sum(
          live.map(
            (each) =>
              isBolt(each) +
              Number(each.link === 'reroll') +
              Number(!!each.roll.karmaOnTie) +
              sum(termsOf(each, 'Karma').map(({ dice }) => dice.bonus)),
          ),
        );
        const akasha = sum(
          live.map((each) => isBolt(each) + sum(diceBought(each).map(({ dice }) => dice.sides.length))),
        );
        const deliveries = entries.filter(({ deed, undone }) => deed?.type === 'wounds' && !undone);
        const chainOf = (entry) => (entry ? [entry, ...chainOf(byId.get(entry.cause))] : []);
        const roots = deliveries.map((each) => chainOf(each).at(-1));

        expect([sheet(last, id).karma, sheet(last, id).akasha.current]).toEqual([KARMA - karma, AKASHA - akasha]);
        expect(sheet(last, `foe of ${id}`).health.current).toBe(
          HEALTH - sum(deliveries.map(({ cause }) => totalOf(byId.get(cause).roll.own))),
        );
        expect(new Set(roots).size).toBe(deliveries.length);
        expect(deliveries.flatMap(chainOf).filter(({ undone }) => undone)).toEqual([]);
        expect(roots.filter(({ roll }) => judge(roll)?.outcome === 'failure')).toEqual([]);
        for (const entry of entries) seen.add(entry.deed?.type ?? entry.link);
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['wounds', 'pay', 'winTie', 'adjust', 'undone', 'redone', 'sequel', 'reroll']),
  );
});
