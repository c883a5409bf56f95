import { describe, expect, test } from 'vitest';
import { recipientsOf } from '../../src/play/log/recipients';
import { whyNotAgain } from '../../src/play/caution';
import { blankParty } from '../../src/play/party/party';
import { judge } from '../../src/rules/checks/judge';
import { RULES } from '../../src/rules/versions/versions';
import { neededDice } from '../../src/store/play/needed-dice';
import { perform } from '../../src/store/play/commands';
import { typeOpponent } from '../../src/store/play/next-roll';
import { enterThrow, repeatRoll, requestRoll, roll, rollFromPack } from '../../src/store/play/rolling';
import { sceneFor, shownOffers } from '../../src/store/play/scene';
import { redo, undo } from '../../src/store/records/undo';
import { edit } from '../../src/store/records/edits';
import { commit } from '../../src/store/records/commit';
import { creationOf } from '../../src/store/records/history';
import { showParty } from '../../src/store/screen/screen';
import { changeSettings } from '../../src/store/screen/settings';
import { character, dieCoded } from '../characters';
import { code, loadDice, logOf, rollsOf, sheet, shown, tabWith, told } from '../play';

const rat = (id, fields) => character({ id, name: 'Rat', role: 'foe', health: 9, ...fields });
const hero = character({
  akasha: 7,
  health: 12,
  items: ['Potion'],
  actions: [
    { name: 'Firebolt', code: 'Spellcasting', then: 'wounds', amount: '2d6', akasha: 2 },
    { name: 'Drink', then: 'healing', amount: '1d8', item: 'potion' },
    { name: 'Kick', dice: '1d4' },
  ],
});
const [firebolt, drink, kick] = hero.actions.map((action) => ({ kind: 'action', action }));
const waiting = (store) => store.rolling.getState().waiting;
const goAhead = (store, more) => requestRoll(store, { ...waiting(store).command, isAdvised: true, ...more });

describe('R repeats an action as it is now', () => {
  async function repeatedAfter(change) {
    const store = await tabWith(hero);
    loadDice(store, 1, 6);
    roll(store, 'c1', kick);
    edit(store, 'c1', 'edit', (each) => ({ ...each, actions: change ? [{ ...kick.action, ...change }] : [] }));
    repeatRoll(store);
    return [rollsOf(store).map((each) => each.roll.own.faces[0]), sheet(store).akasha.current, told(store)];
  }

  test('with its new dice', async () => expect(await repeatedAfter({ dice: '1d8' })).toEqual([[1, 6], 7, undefined]));

  test('and never pays a new price unasked', async () =>
    expect(await repeatedAfter({ akasha: 2 })).toEqual([[1], 7, expect.stringMatching(/^Kick costs 2 Akasha/)]));

  test('or says that it is gone', async () =>
    expect(await repeatedAfter()).toEqual([[1], 7, 'Kick is no longer on the sheet.']));
});

describe('a potion from the pack', () => {
  const hurt = { ...hero, health: { current: 5, max: 12 } };
  const state = (store) => [sheet(store).health.current, sheet(store).items[0].count];

  test('is drunk in one click, and taken back by one Undo', async () => {
    const store = await tabWith(hurt);
    loadDice(store, 3);
    rollFromPack(store, 'c1', drink.action);
    expect(state(store)).toEqual([8, 0]);
    undo(store);
    expect(state(store)).toEqual([5, 1]);
    redo(store);
    expect(state(store)).toEqual([8, 0]);
  });

  test.each([
    ['well', hero],
    ['hurt', hurt],
  ])('for someone else asks who, when its owner is %s', async (_, owner) => {
    const store = await tabWith(owner, rat('rat'));
    loadDice(store, 3);
    roll(store, 'c1', drink);
    const { likely, others } = recipientsOf(sceneFor(store, { actor: 'c1' }), shownOffers(store).next);
    expect([waiting(store), likely]).toEqual([undefined, []]);
    expect(others.map(({ id }) => id)).toContain('rat');
  });
});

describe('a waste is advised against, and then allowed', () => {
  test('a potion at full Health, whoever the opponent is', async () => {
    const store = await tabWith(hero, rat('rat', { health: { current: 1, max: 9 } }));
    typeOpponent(store, 'Rat');
    rollFromPack(store, 'c1', drink.action);
    expect([waiting(store).caution.text, sheet(store).items[0].count]).toEqual(['Ada is at full Health.', 1]);
    loadDice(store, 3);
    goAhead(store);
    expect([waiting(store), sheet(store).items[0].count]).toEqual([undefined, 0]);
  });

  test.each([
    ['healing', 'heals'],
    ['wounds', 'wounds'],
  ])('a potion whose %s nobody has typed', async (then, verb) => {
    const flask = character({ items: ['Flask'], actions: [{ name: 'Flask', then, item: 'Flask' }] });
    const store = await tabWith(flask);
    roll(store, 'c1', { kind: 'action', action: flask.actions[0] });
    expect(waiting(store).caution.text).toBe(`Flask does not say how much it ${verb}. Type that in Gear & notes.`);
    expect(sheet(store).items[0].count).toBe(1);
  });

  test('a spell on someone who is down', async () => {
    const store = await tabWith(hero, rat('rat', { health: { current: 0, max: 9 } }));
    roll(store, 'c1', firebolt, ['rat']);
    expect([waiting(store).caution.text, sheet(store).akasha.current]).toEqual(['Rat is already down.', 7]);
  });

  test.each([
    ['5', '1d4 cannot reach 5, so a reroll cannot succeed.', 1],
    ['4', undefined, 0],
  ])('a reroll for a target of %s', async (target, text, karma) => {
    const store = await tabWith(dieCoded({ karma: 1 }));
    typeOpponent(store, target);
    loadDice(store, 1, 1);
    roll(store, 'c1', { kind: 'characteristic', characteristic: 'speed' });
    requestRoll(store, { kind: 'roll', actor: 'c1', cause: shown(store).id, intent: { kind: 'reroll' } });
    expect([waiting(store)?.caution.text, sheet(store).karma]).toEqual([text, karma]);
  });

  test('a second Vanish', async () => {
    const store = await tabWith(character({ archetype: 'rogue', akasha: 5 }));
    const advice = () => whyNotAgain(sheet(store), RULES.level.talent(sheet(store)));
    expect(advice()).toBeUndefined();
    perform(store, { kind: 'spend', actor: 'c1', akasha: 3 });
    expect(advice()).toMatch(/^Vanished has 3 turns left/);
  });
});

test('an action on several targets costs its Akasha for each, or what the GM says', async () => {
  const ids = ['a', 'b', 'c'];
  const store = await tabWith(hero, ...ids.map((id) => rat(id)));
  loadDice(store, ...Array(8).fill(3));
  roll(store, 'c1', firebolt, ids);
  expect(sheet(store).akasha.current).toBe(1);
  roll(store, 'c1', firebolt, ids);
  expect(waiting(store).caution).toEqual({ text: '2 Akasha for each of 3 targets is 6, and Ada has 1.', price: 6 });
  goAhead(store, { akasha: 1 });
  expect([sheet(store).akasha.current, rollsOf(store).at(-3).paid.akasha]).toEqual([0, 1]);
});

test('a foe plays by the house rules of the hero whom it faces', async () => {
  const store = await tabWith(rat('rat'), character({ houseRules: { ties: 'attacker' } }));
  typeOpponent(store, 'Ada');
  loadDice(store, 3, 3);
  roll(store, 'rat', code('perception'));
  expect(judge(shown(store).roll)).toMatchObject({ outcome: 'failure', tie: true });
});

test('Real dice takes the player’s own faces, and no face that a die lacks', async () => {
  const store = await tabWith(hero);
  changeSettings(store, { realDice: true });
  roll(store, 'c1', kick);
  expect(enterThrow(store, '5')).toMatch(/A d4 cannot show 5/);
  enterThrow(store, '3');
  expect(shown(store).roll.own.faces).toEqual([3]);
});

describe('a check on the party’s view', () => {
  const check = { kind: 'groupCheck', targets: ['c1'], intent: code('stealth'), against: { kind: 'total', total: 4 } };

  async function party() {
    const store = await tabWith(hero);
    const record = {
      ...blankParty('p', 'level'),
      heroes: ['c1'],
      playerRolls: ['c1'],
      houseRules: { ties: 'attacker' },
    };
    commit(store, { label: 'add', parties: [creationOf(record)] });
    showParty(store, 'p');
    return store;
  }

  test('asks a player who rolls their own dice, and stays there under the party’s rules', async () => {
    const store = await party();
    requestRoll(store, check);
    expect(neededDice(store, waiting(store)).value[0]).toMatchObject({ party: { id: 'c1' }, wants: 'total' });
    enterThrow(store, '4');
    expect([judge(logOf(store, 'p')[0].roll).outcome, store.screen.getState().view]).toEqual(['success', 'party']);
  });

  test('asks nobody when it is secret', async () => {
    const store = await party();
    loadDice(store, 2);
    requestRoll(store, { ...check, secret: true });
    expect([logOf(store, 'p').length, logOf(store, 'c1')]).toEqual([1, []]);
  });
});
