import { describe, expect, test } from 'vitest';
import { parseAgainst } from '../../src/play/against';
import { describeRoll } from '../../src/play/log/roll-words';
import { judge } from '../../src/rules/checks/judge';
import { perform } from '../../src/store/play/commands';
import { askForRoll, storedRequests } from '../../src/store/play/gm-requests';
import { rollAsGm } from '../../src/store/play/gm-rolls';
import { typeOpponent } from '../../src/store/play/next-roll';
import { enterThrow, roll } from '../../src/store/play/rolling';
import { shownOffers } from '../../src/store/play/scene';
import { setPlayerRolls } from '../../src/store/records/parties';
import { undo } from '../../src/store/records/undo';
import { addRecords } from '../../src/store/records/roster';
import { showCharacter, showView } from '../../src/store/screen/screen';
import { told } from '../play';
import { evening, goblin, hero } from './evening';

const code = (name) => ({ kind: 'code', code: name });
const shown = ({ store }) => store.repository.logCache.log.get(store.rolling.getState().shownId);
const outcomeAt = (laptop) => judge(shown(laptop).roll)?.outcome;
const CLIMBING = { name: 'Climbing', characteristics: ['agility'], dice: '3' };

async function tavern() {
  const table = await evening(hero('Wren', { skills: [CLIMBING] }), hero('Bram'));
  addRecords(table.gm.store, 'add', [goblin({ id: 'spy', name: 'Poisoner', characteristics: { wisdom: 2 } })]);
  const [wren, bram] = table.players;
  const ask = (fields) => {
    askForRoll(table.gm.store, { kind: 'groupCheck', modifier: 0, ...fields }, 'A label');
    return table.network.pass();
  };
  return Object.assign(table, { wren, bram, ask });
}

test.each(['Scarecrow', '2d6'])('a fight begins without the Opponent %s of the scene before', async (text) => {
  const { wren, fight } = await tavern();
  addRecords(wren.store, 'add', [goblin({ name: 'Scarecrow' })]);
  typeOpponent(wren.store, text);
  await fight(goblin());
  expect(wren.store.nextRoll.getState().opponentText).toBe('');
});

describe('a request', () => {
  test.each([
    ['cannot be marked by its player if the GM gave the other side', { kind: 'total', total: 12 }, 'failure'],
    ['can be marked by its player while it has no other side', undefined, 'success'],
  ])('%s', async (_, against, outcome) => {
    const { ask, gm, wren, settle } = await tavern();
    gm.host.session.setOpensRolls(true);
    await ask({ targets: ['wren'], intent: code('perception'), against });
    wren.dice(1);
    roll(wren.store, 'wren', code('perception'));
    await settle();
    expect(!!shownOffers(wren.store).answer).toBe(!against);
    perform(wren.store, { kind: 'answer', cause: shown(wren).id, word: { kind: 'answer', answer: 'won' } });
    await settle();
    expect([outcomeAt(gm), outcomeAt(wren)]).toEqual([outcome, outcome]);
  });

  test('against typed dice is logged with the dice, and no name', async () => {
    const { ask, gm, wren, settle } = await tavern();
    await ask({ targets: ['wren'], intent: code('stealth'), against: parseAgainst('1d6+4', []).value });
    wren.dice(5);
    gm.dice(2);
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    expect(describeRoll(shown(gm))).toMatch(/^1d6 \[5\] vs 1d6\+4 \[2\]/);
  });

  test('says what it is for, and keeps a foe who is not in play from the players', async () => {
    const { ask, gm, wren, network, settle } = await tavern();
    const against = { kind: 'foe', id: 'spy', count: 2 };
    await ask({ targets: ['wren'], intent: code('stealth'), against, modifier: 2, purpose: 'The back door' });
    expect(wren.seat.view.asked).toMatchObject({ text: 'The GM asks: The back door', modifier: 2 });
    wren.dice(5);
    gm.dice(1, 4);
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    expect(judge(shown(gm).roll).reason).toBe('7 beats 6');
    expect([outcomeAt(wren), shown(wren).purpose]).toEqual(['success', 'The back door']);
    expect(JSON.stringify([network.sent, network.recorded])).not.toContain('Poisoner');
  });

  test('is answered, although the Opponent is a foe of the player’s own', async () => {
    const { ask, gm, wren, settle } = await tavern();
    addRecords(wren.store, 'add', [goblin({ name: 'Scarecrow' })]);
    typeOpponent(wren.store, 'Scarecrow');
    await ask({ targets: ['wren'], intent: code('stealth'), against: { kind: 'total', total: 4 } });
    wren.dice(5);
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    expect(gm.store.rolling.getState().asked).toEqual([]);
    expect(judge(shown(gm).roll).reason).toBe('5 beats 4');
  });

  test('for a skill is answered with it by whoever has it, and with its check by the rest', async () => {
    const { ask, gm, wren, bram, settle } = await tavern();
    const intent = { kind: 'characteristic', characteristic: 'agility' };
    await ask({ targets: ['wren', 'bram'], intent, skill: ' climbing' });
    wren.dice(9);
    bram.dice(9);
    roll(wren.store, 'wren', { kind: 'skill', skill: wren.sheet().skills[0] });
    roll(bram.store, 'bram', intent);
    await settle();
    expect([outcomeAt(wren), outcomeAt(bram), gm.store.rolling.getState().asked]).toEqual(['success', 'failure', []]);
  });

  test('outlasts another request, the GM’s own dice, another view and a reload', async () => {
    const { ask, gm, wren, bram, settle } = await tavern();
    const against = { kind: 'total', total: 4 };
    await ask({ targets: ['wren'], intent: code('stealth'), against });
    await ask({ targets: ['bram'], intent: code('perception'), against });
    rollAsGm(gm.store, { kind: 'dice', dice: { sides: [6], bonus: 0 } });
    showCharacter(gm.store, 'spy');
    await gm.reload();
    await settle(2);
    wren.dice(5);
    bram.dice(3);
    roll(bram.store, 'bram', code('perception'));
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    expect([outcomeAt(wren), outcomeAt(bram)]).toEqual(['success', 'failure']);
    expect([gm.store.rolling.getState().asked, storedRequests(gm.store).length]).toEqual([[], 2]);
  });

  test('waits its turn behind an earlier one to the same player', async () => {
    const { ask, wren, settle } = await tavern();
    const names = ['stealth', 'perception'];
    for (const name of names)
      await ask({ targets: ['wren'], intent: code(name), against: { kind: 'total', total: 4 } });
    for (const name of names) {
      expect(wren.seat.view.asked.intent).toEqual(code(name));
      roll(wren.store, 'wren', code(name));
      await settle();
      expect(shown(wren).roll.code).toBe(name);
    }
    expect(wren.seat.view.asked).toBeUndefined();
  });

  test('takes a called total for a hero with no seat, and then waits for the seat', async () => {
    const { ask, gm, wren, bram, settle } = await tavern();
    setPlayerRolls(gm.store, gm.store.repository.parties.latest(gm.host.partyId), gm.sheet('bram'), true);
    gm.host.session.remove(gm.host.seats.find(({ heroId }) => heroId === 'bram').id);
    await bram.shut();
    await ask({
      targets: ['bram', 'wren'],
      intent: code('stealth'),
      against: { kind: 'total', total: 4 },
      modifier: 2,
    });
    enterThrow(gm.store, '3');
    await settle();
    wren.dice(1);
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    expect([judge(shown(gm).roll).reason, outcomeAt(wren)]).toEqual(['5 beats 4', 'failure']);
  });
});

describe('a roll made unasked', () => {
  test('waits through a reload until it is answered, and again once that is undone', async () => {
    const { gm, wren, network, settle } = await tavern();
    wren.dice(5);
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    await gm.reload();
    await settle(2);
    const [cause] = gm.host.unanswered;
    gm.dice(2);
    perform(gm.store, { kind: 'answer', cause, word: { kind: 'foe', id: 'spy' } });
    await settle();
    expect([outcomeAt(wren), gm.host.unanswered]).toEqual(['success', []]);
    expect(JSON.stringify([network.sent, network.recorded])).not.toContain('Poisoner');
    undo(gm.store);
    await settle();
    expect([outcomeAt(wren), gm.host.unanswered]).toEqual([undefined, [cause]]);
    gm.host.session.dismissRoll(cause);
    await settle();
    expect(gm.host.unanswered).toEqual([]);
  });

  test('leaves the panel to the one that came first', async () => {
    const { gm, wren, bram, settle } = await tavern();
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    roll(bram.store, 'bram', code('perception'));
    await settle();
    expect([shown(gm).actor.id, gm.host.unanswered.length]).toEqual(['wren', 2]);
  });

  test('tells its verdict to a player who has turned to another view', async () => {
    const { gm, wren, settle } = await tavern();
    wren.dice(5);
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    showView(wren.store, 'journal');
    perform(gm.store, { kind: 'answer', cause: shown(gm).id, word: { kind: 'total', total: 4 } });
    await settle();
    expect(told(wren.store)).toBe('Wren: Stealth 5 · Success');
  });

  test('cannot be marked otherwise by its player once the GM has marked it', async () => {
    const { gm, wren, settle } = await tavern();
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    perform(gm.store, { kind: 'answer', cause: shown(gm).id, word: { kind: 'answer', answer: 'lost' } });
    await settle();
    expect(shownOffers(wren.store).answer).toBeUndefined();
    perform(wren.store, { kind: 'answer', cause: shown(wren).id, word: { kind: 'answer', answer: 'won' } });
    await settle();
    expect([outcomeAt(gm), outcomeAt(wren)]).toEqual(['failure', 'failure']);
  });

  test('that wins its Stealth lets the player take the condition Hidden', async () => {
    const { gm, wren, settle } = await tavern();
    roll(wren.store, 'wren', code('stealth'));
    await settle();
    perform(gm.store, { kind: 'answer', cause: shown(gm).id, word: { kind: 'answer', answer: 'won' } });
    await settle();
    perform(wren.store, { kind: 'hide', cause: shown(wren).id });
    await settle();
    for (const { effects } of [wren.sheet(), gm.sheet('wren')])
      expect(effects).toMatchObject([{ name: 'Hidden', condition: true, bonus: '0', codes: [] }]);
  });
});

test('the GM’s own rolls reach the players only when made in the open', async () => {
  const { gm, wren, network, settle } = await tavern();
  rollAsGm(gm.store, code('perception'), 'spy');
  await settle();
  expect(JSON.stringify([network.sent, network.recorded])).not.toContain('Poisoner');
  gm.store.nextRoll.setState({ rollsInTheOpen: true });
  gm.onlyDice(3, 4, 5);
  rollAsGm(gm.store, { kind: 'dice', dice: { sides: [6, 6], bonus: 0 } });
  rollAsGm(gm.store, code('perception'), 'spy');
  await settle();
  expect(wren.seat.news.map(({ text }) => text)).toEqual(['The GM rolls 2d6: 7.', 'Poisoner rolls Perception: 7.']);
});
