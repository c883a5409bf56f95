import { expect, test } from 'vitest';
import { totalOf } from '../../src/rules/check';
import { judge } from '../../src/rules/judge';
import { useHistory, useNotices } from '../../src/store/context';
import { duplicate } from '../../src/store/copies';
import { edit } from '../../src/store/edits';
import { redo, undo } from '../../src/store/history';
import { typeOpponent } from '../../src/store/next-roll';
import { roll } from '../../src/store/rolling';
import { moveToTrash } from '../../src/store/trash';
import { character, dieCoded, fileOf } from '../characters';
import { loadDice, log, me, seat } from '../play';

const change = (fields) => edit(me().id, 'change', (each) => ({ ...each, ...fields }));
const otherTab = (fields) =>
  localStorage.setItem(`exterminis-sheet:character:${me().id}`, fileOf({ ...me(), ...fields }));
const stealth = { kind: 'code', code: 'stealth' };

function tie() {
  const [{ id }] = seat(character({ karma: 2 }));
  loadDice(4);
  typeOpponent('4');
  roll(stealth);
  return [id, log()[0].id];
}

test('undo leaves another tab’s change to another field', () => {
  seat(character());
  change({ name: 'Mine' });
  otherTab({ notes: 'Theirs' });
  undo();
  expect(me()).toMatchObject({ name: 'Ada', notes: 'Theirs' });
  redo();
  expect(me()).toMatchObject({ name: 'Mine', notes: 'Theirs' });
});

test('undo refuses to take back another tab’s change to the same field', () => {
  seat(character());
  change({ name: 'Mine' });
  otherTab({ name: 'Theirs' });
  undo();
  expect(me().name).toBe('Theirs');
  expect(useNotices.getState().toast.text).toMatch(/another tab/);
});

test('karma for a tie is deducted once, and undoing it gives the tie back', () => {
  const tied = tie();
  winTie(...tied);
  winTie(...tied);
  expect([me().karma, judge(log()[0].roll).outcome]).toEqual([1, 'success']);
  undo();
  expect([me().karma, judge(log()[0].roll).outcome]).toEqual([2, 'failure']);
  expect(log().at(-1).text).toMatch(/^Undone: spend 1 karma.*tie goes to the defender/);
});

test('karma comes back when the tie is adjusted away, and no undo mints more', () => {
  const tied = tie();
  winTie(...tied);
  adjustRoll(...tied, 1);
  expect([me().karma, judge(log()[0].roll).reason]).toEqual([2, '5 beats 4']);
  undo();
  expect(me().karma).toBe(1);
  undo();
  expect(me().karma).toBe(2);
});

test('undoing a karma bonus keeps the roll and takes the bonus off it', () => {
  seat(dieCoded({ karma: 3 }));
  loadDice(1, 2);
  useTableInputs.setState({ karmaBonus: 2 });
  roll(stealth);
  expect([me().karma, totalOf(log()[0].roll.own), useTableInputs.getState().karmaBonus]).toEqual([1, 5, 0]);
  undo();
  expect([me().karma, totalOf(log()[0].roll.own)]).toEqual([3, 3]);
});

test('a resisted spell costs its Akasha, and the card alone costs none', () => {
  seat(character({ akasha: 5 }));
  loadDice(1, 1);
  roll({ kind: 'code', code: 'magicalAttack' });
  typeOpponent('9');
  roll({ kind: 'code', code: 'magicalAttack', spell: { akasha: 3, causes: 'wounds' } });
  expect([me().akasha.current, judge(log()[1].roll).outcome]).toEqual([2, 'failure']);
  roll({ kind: 'spellDice', spell: { akasha: 3, causes: 'healing' }, paid: false });
  expect([me().akasha.current, useNotices.getState().toast.text]).toEqual([2, 'That takes 3 Akasha, and Ada has 2.']);
});

test('rolled damage is applied once, in one step', () => {
  const [hero, target] = seat(character(), character({ name: 'Rat', health: 5 }));
  const health = () => useCharacters.getState().characters.get(target.id).health.current;
  roll({ kind: 'damage', smite: 0 });
  const delivery = { actorId: hero.id, target, entryId: log()[0].id };
  applyDamage(delivery, 1, 0);
  applyDamage(delivery, 1, 0);
  expect([health(), useHistory.getState().past.length]).toEqual([4, 1]);
  undo();
  expect([health(), log()[0].roll.appliedTo]).toEqual([5, undefined]);
});

test('a duplicate shares nothing with its original', () => {
  const [original] = seat(character({ weapons: [{ name: 'Axe' }] }));
  roll(stealth);
  duplicate(original.id);
  expect(me()).toEqual({ ...original, id: expect.not.stringMatching(original.id), name: 'Ada 2' });
  expect(me().weapons[0]).not.toBe(original.weapons[0]);
  expect(log()).toEqual([]);
});

test('undoing a deletion brings the character back on show', () => {
  const [first] = seat(character(), character({ name: 'Other' }));
  moveToTrash(first);
  expect(me().name).toBe('Other');
  undo();
  expect(me()).toEqual(first);
});
