import { expect, test } from 'vitest';
import { decode } from '../../src/save/import/bundle';
import { character, messageOf, valueOf } from '../characters';

const read = (fields) => decode(JSON.stringify({ characters: [{ name: 'Ada', ...fields }] }));

test.each(['Agility + Speed', 'speed and agility', 'agility,speed'])('a skill rolls “%s”', (characteristics) => {
  const { skills } = character({ skills: [{ name: 'Run', characteristics }] });
  expect(skills[0].characteristics).toEqual(['agility', 'speed']);
});

test('a blank code or armor is none', () => {
  expect(
    character({ armor: '', skills: [{ name: 'Lore', code: ' ' }], minions: [{ name: 'Wolf', armor: '' }] }),
  ).toMatchObject({ armor: null, skills: [{ code: null }], minions: [{ armor: null }] });
});

test('a minion in play that has no number gets one that is free', () => {
  const summoned = ['Wolf', { minion: 'Wolf', number: 1 }, { minion: 'Wolf', number: 3 }, 'Wolf', 'Imp'];
  const master = character({ minions: ['Wolf', 'Imp'], summoned });
  expect(master.summoned.map(({ number }) => number)).toEqual([2, 1, 3, 4, 1]);
});

test.each([
  [{ skills: [{ name: 'Run', bonus: 2 }] }, 'dice'],
  [{ minions: [{ name: 'Imp', akasha: 2 }] }, 'cost'],
  [{ summoned: [{ name: 'Imp' }] }, 'minion'],
])('%j is told of the field “%s”', (fields, meant) => {
  expect(messageOf(read(fields))).toContain(`Did you mean “${meant}”?`);
});

test.each([
  [{ code: 'stealth', characteristics: 'speed' }, [expect.stringContaining('rolls only the code')]],
  [{ dice: 2 }, [expect.stringContaining('no “code” or “characteristics” to add them to')]],
  [{ dice: 2, code: null }, []],
  [{ dice: 2, characteristics: 'speed' }, []],
])('a skill with %j gets a remark only if part of it would do nothing', (skill, remarks) => {
  expect(valueOf(read({ skills: [{ name: 'Run', ...skill }] })).remarks).toEqual(remarks);
});
