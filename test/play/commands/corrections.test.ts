import { describe, expect, test } from 'vitest';
import { checksWith } from '../../../src/play/log/log';
import { offersFor } from '../../../src/play/log/offers';
import { describeDoubling, describeEntry, scoreOf } from '../../../src/play/log/roll-words';
import { judge } from '../../../src/rules/checks/judge';
import { departuresOf } from '../../../src/rules/versions/versions';
import { character, dieCoded } from '../../characters';
import { stage } from '../scene';

const code = (name) => ({ kind: 'code', code: name });
const ada = character({ id: 'ada', health: 20, akasha: 9, archetype: 'mage', characteristics: { agility: 2 } });
const foe = (id) => character({ id, name: id, role: 'foe', health: 20 });
const now = (scene, { id }) => scene.log.get(id);
const scores = (scene, entry) => checksWith(scene.log, now(scene, entry)).map(({ roll }) => scoreOf(roll));

describe('a called total can be retyped', () => {
  test('under the GM’s modifier and adjustment, which stay', () => {
    const scene = stage([ada, foe('rat')]);
    const thrown = { ada: 41, rat: [6] };
    const [entry] = scene.apply({
      kind: 'roll',
      actor: 'ada',
      targets: ['rat'],
      intent: code('stealth'),
      modifier: 1,
      thrown,
    });
    scene.apply({ kind: 'adjust', cause: entry.id, by: 1 });
    scene.apply({ kind: 'retotal', cause: entry.id, caller: 'ada', total: 4 });
    expect(scores(scene, entry)).toEqual(['6 vs 6, a tie']);
    expect(scene.apply({ kind: 'retotal', cause: entry.id, caller: 'rat', total: 1 })).toMatch(/called no total/);
  });

  test('for one who resisted a whole group', () => {
    const scene = stage([ada, foe('rat'), foe('bat')]);
    const thrown = { ada: 41, rat: [3], bat: [5] };
    const [lead] = scene.apply({
      kind: 'groupCheck',
      actor: 'ada',
      targets: ['rat', 'bat'],
      intent: code('perception'),
      thrown,
    });
    scene.apply({ kind: 'retotal', cause: lead.id, caller: 'ada', total: 4 });
    expect(scores(scene, lead)).toEqual(['3 vs 4', '5 vs 4']);
  });

  test('until its damage is applied, which is given as the reason', () => {
    const scene = stage([ada, foe('rat')]);
    const attack = { kind: 'roll', actor: 'ada', targets: ['rat'], intent: code('physicalAttack') };
    const [hit] = scene.apply({ ...attack, thrown: { ada: 7, rat: [1] } });
    const [damage] = scene.apply({ ...attack, cause: hit.id, intent: { kind: 'sequel', smite: 0 } });
    scene.apply({ kind: 'deliver', cause: damage.id, targets: ['rat'] });
    expect(scene.apply({ kind: 'retotal', cause: hit.id, caller: 'ada', total: 1 })).toMatch(/Undo that first/);
    expect(offersFor(scene, hit)).toMatchObject({ canAdjust: false, closedBy: 'delivery' });
  });
});

describe('a Die-code group check', () => {
  function checked() {
    const scene = stage(['a', 'b', 'c'].map((id) => dieCoded({ id, karma: 2 })));
    const intent = { kind: 'characteristic', characteristic: 'speed' };
    const group = scene.apply({
      kind: 'groupCheck',
      targets: ['a', 'b', 'c'],
      intent,
      thrown: { a: [1], b: [2], c: [4] },
    });
    scene.apply({ kind: 'answer', cause: group[0].id, isForGroup: true, word: { kind: 'total', total: 3 } });
    const reroll = ({ id, actor }, face) =>
      scene.apply({
        kind: 'roll',
        actor: actor.id,
        targets: [],
        cause: id,
        intent: { kind: 'reroll' },
        thrown: { [actor.id]: [face] },
      });
    return { scene, group, reroll };
  }

  test('is given its total later, once for all', () => {
    const { scene, group } = checked();
    expect(group.map((each) => judge(now(scene, each).roll).outcome)).toEqual(['failure', 'failure', 'success']);
  });

  test('lets each who failed reroll their own, once, and is read with the new dice', () => {
    const { scene, group, reroll } = checked();
    reroll(group[0], 3);
    const [second] = reroll(group[1], 4);
    expect(scores(scene, second)).toEqual(['3 vs 3', '4 vs 3', '4 vs 3']);
    expect([reroll(group[1], 4), reroll(group[2], 4)]).toEqual(Array(2).fill('That roll cannot be rerolled now.'));
    expect(['a', 'b', 'c'].map((id) => scene.sheet(id).karma)).toEqual([1, 1, 2]);
  });
});

test('the GM names another price for a spell on several targets afterwards', () => {
  const scene = stage([ada, foe('rat'), foe('bat')]);
  const intent = { kind: 'spell', akasha: 2, causes: 'wounds', isWilling: false };
  const cast = (...targets) =>
    scene.apply({ kind: 'roll', actor: 'ada', targets, intent, thrown: { ada: [6], rat: [1], bat: [1] } })[0];
  const [both, one] = [cast('rat', 'bat'), cast('rat')];
  const left = [1, 6, 8].map((akasha) => {
    const done = scene.apply({ kind: 'reprice', cause: both.id, akasha });
    return typeof done === 'string' ? done : scene.sheet('ada').akasha.current;
  });
  expect(left).toEqual([6, 1, 'That takes 2 Akasha, and Ada has 1.']);
  expect(scene.apply({ kind: 'reprice', cause: one.id, akasha: 0 })).toMatch(/can no longer be changed/);
});

describe('doubled criticals', () => {
  const houseRules = { criticalDamage: 'doubled' };
  const hero = { ...ada, houseRules, unarmedDamage: '3' };

  test.each([
    [6, 'Take 6 damage, doubled by the critical. Health 20 → 14.'],
    [5, 'Take 3 damage. Health 20 → 17.'],
  ])('hold for damage that is typed after a defense of 3 against %i', (total, line) => {
    const scene = stage([hero]);
    const against = { kind: 'total', total };
    const [lost] = scene.apply({
      kind: 'roll',
      actor: 'ada',
      targets: [],
      intent: code('physicalDefense'),
      against,
      thrown: { ada: [1] },
    });
    const [taken] = scene.apply({ kind: 'deliver', cause: lost.id, targets: ['ada'], amount: 3 });
    expect(describeEntry(taken, 'ada')).toBe(line);
  });

  test('hold for a critical that the GM announces, under that house rule only', () => {
    const left = [hero, ada].map((who) => {
      const scene = stage([who]);
      scene.apply({ kind: 'deliver', actor: 'ada', targets: ['ada'], amount: 3, isCritical: true });
      return scene.sheet('ada').health.current;
    });
    expect(left).toEqual([14, 17]);
  });

  test('show in the log, on the damage and on its delivery', () => {
    const scene = stage([hero, foe('rat')]);
    const attack = { kind: 'roll', actor: 'ada', targets: ['rat'], intent: code('physicalAttack') };
    const [hit] = scene.apply({ ...attack, thrown: { ada: [6], rat: [1] } });
    const [damage] = scene.apply({ ...attack, cause: hit.id, intent: { kind: 'sequel', smite: 0 } });
    scene.apply({ kind: 'deliver', cause: damage.id, targets: ['rat'] });
    expect([describeDoubling(scene.log, damage), describeEntry(scene.logOf('ada').at(-1), 'ada')]).toEqual([
      'doubled by the critical to 6',
      'Deal 6 damage to rat, doubled by the critical.',
    ]);
  });

  test('are no house rule where there are no criticals', () => {
    const count = (more) => departuresOf({ rules: 'die-code', houseRules: { ...houseRules, ...more } }).length;
    expect([count(), count({ criticals: true })]).toEqual([0, 2]);
  });
});
