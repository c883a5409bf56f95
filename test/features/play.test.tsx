import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { Dialogs } from '../../src/app/Dialogs';
import { Region } from '../../src/app/Region';
import { controlOf } from '../../src/features/common/shortcuts';
import { EditView } from '../../src/features/editor/EditView';
import { GearView } from '../../src/features/editor/GearView';
import { RollPanel } from '../../src/features/roll/RollPanel';
import { sheetParts } from '../../src/features/sheet/parts';
import { Sheet } from '../../src/features/sheet/Sheet';
import { StoreContext, useOpenCharacter, useScreen } from '../../src/store/context';
import { edit } from '../../src/store/records/edits';
import { flush } from '../../src/store/sync/saved';
import { perform } from '../../src/store/play/commands';
import { redo, undo } from '../../src/store/records/undo';
import { roll } from '../../src/store/play/rolling';
import { openDialog } from '../../src/store/screen/screen';
import { blankParty } from '../../src/play/party/party';
import { commit } from '../../src/store/records/commit';
import { creationOf } from '../../src/store/records/history';
import { moveToTrash } from '../../src/store/records/trash';
import { character, dieCoded } from '../characters';
import { linesOf, loadDice, logOf, sheet, tabWith } from '../play';

await sheetParts.load();

let store;
const me = () => sheet(store);

async function open(who, ...views) {
  store = await tabWith(...[who].flat());
  function Page() {
    const [character, dialog] = [useOpenCharacter(), useScreen((state) => state.dialog)];
    return [
      ...views.map((View, at) => <View key={at} character={character} hasOdds />),
      dialog && <Dialogs key="dialog" dialog={dialog} />,
    ];
  }
  await act(async () =>
    render(
      <StoreContext value={store}>
        <Page />
      </StoreContext>,
    ),
  );
  return userEvent.setup();
}

const wren = character({
  level: 2,
  karma: 1,
  health: { current: 11, max: 16 },
  characteristics: { agility: 2, strength: 4 },
  weapons: [
    { name: 'Dagger', size: 'small' },
    { name: 'Maul', size: 'large' },
  ],
});
const field = (label) => screen.getByLabelText(label, { selector: 'input, select, textarea' });
const button = (name) => screen.getByRole('button', { name });
const result = () => screen.getByRole('status', { name: 'Result' });
/** Pools and odds follow a change one frame later. */
const nextFrame = () =>
  act(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)))));
const retype = async (user, label, keys) => {
  await user.clear(field(label));
  await user.type(field(label), keys);
};

describe('number fields', () => {
  test('a minus and a digit give a negative number, and the pools follow', async () => {
    const user = await open(wren, EditView);
    await retype(user, 'Agility', '-3');
    expect(me().characteristics.agility).toBe(-3);
    expect(screen.getByRole('list', { name: 'Pools' }).textContent.match(/2d6-3/g)).toHaveLength(3);
  });

  test('a field left empty keeps its value', async () => {
    const user = await open(wren, EditView);
    await user.clear(field('Agility'));
    expect(field('Agility')).toHaveValue('');
    await user.tab();
    expect(field('Agility')).toHaveValue('2');
  });

  test('a value out of range is explained, and leaves no half of itself behind', async () => {
    const user = await open(wren, EditView);
    await retype(user, 'Agility', '35');
    await user.tab();
    expect(screen.getByRole('alert')).toHaveTextContent(
      '35 is out of range: it must be from -10 to 30. It is still 2.',
    );
    expect(me().characteristics.agility).toBe(2);
  });

  test('retyping a maximum does not cut the current value on its way', async () => {
    const user = await open(wren, EditView);
    await retype(user, 'Maximum Health', '18');
    expect(me().health).toEqual({ current: 11, max: 18 });
  });

  test('a maximum that is mistyped and corrected costs no Health', async () => {
    const user = await open(wren, EditView);
    for (const max of ['2', '20']) await retype(user, 'Maximum Health', `${max}{Tab}`);
    expect(me().health).toEqual({ current: 11, max: 20 });
  });

  test('a count takes +30, -5 and 1,000', async () => {
    const user = await open(character({ gold: 200 }), GearView);
    const golds = [];
    for (const text of ['+30', '-5', '1,000']) {
      await retype(user, 'Gold', `${text}{Enter}`);
      golds.push(me().gold);
    }
    expect(golds).toEqual([230, 225, 1000]);
  });

  test.each([
    ['-3{Enter}', { gold: 13, silver: 1 }],
    ['-30{Enter}', { gold: 0, silver: 0 }],
    ['-3{Escape}', { gold: 15, silver: 0 }],
    ['-31{Enter}', { gold: 15, silver: 0 }],
  ])('with 15 gold, %s in the Silver of Gear & notes leaves %j', async (keys, purse) => {
    const user = await open(character({ gold: 15 }), GearView);
    await retype(user, 'Silver', keys);
    expect(me()).toMatchObject(purse);
    expect(screen.queryByText('Change and pay')).toBeNull();
  });

  test('the Enter that confirms an input method’s text commits nothing', async () => {
    const user = await open(wren, Sheet, RollPanel);
    for (const label of ['Modifier', 'Health']) {
      await retype(user, label, '２');
      fireEvent.keyDown(field(label), { key: 'Enter', isComposing: true });
      expect(field(label)).toHaveFocus();
    }
    expect(me().health.current).toBe(11);
  });

  test('armor’s share can be typed before the damage', async () => {
    const user = await open(character({ health: 12, armor: { points: 5 } }), Sheet);
    await user.click(button('Take damage'));
    await retype(user, 'Taken by armor', '3');
    await retype(user, 'Damage', '7{Enter}');
    expect([me().health.current, me().armor.points.current]).toEqual([8, 2]);
  });

  test('a typed Score outlasts a change of Rank', async () => {
    const user = await open(dieCoded());
    act(() => openDialog(store, 'newFoe'));
    await retype(user, 'Rank', '3');
    expect(field('Score')).toHaveValue('60');
    await retype(user, 'Score', '44');
    await retype(user, 'Rank', '9');
    expect(field('Score')).toHaveValue('44');
  });

  test('a half-typed value goes with its row', async () => {
    const user = await open(
      character({
        effects: [
          { name: 'A', bonus: 1 },
          { name: 'B', bonus: 2 },
        ],
      }),
      EditView,
    );
    await user.type(screen.getAllByLabelText('Number or dice')[0], 'd');
    await user.click(button('Remove A'));
    expect(field('Number or dice')).toHaveValue('2');
  });

  test('Health is set or changed on Enter or on leaving, never half-typed', async () => {
    const user = await open(wren, Sheet);
    await retype(user, 'Health', '-3');
    expect(me().health.current).toBe(11);
    await user.keyboard('{Enter}');
    expect(me().health.current).toBe(8);
    expect(field('Health')).not.toHaveFocus();
    await retype(user, 'Health', '+2');
    await user.tab();
    expect(me().health.current).toBe(10);
    await retype(user, 'Health', '7{Enter}');
    await retype(user, 'Health', '17{Enter}');
    expect(screen.getByRole('alert')).toHaveTextContent('from 0 to 16');
    expect(me().health.current).toBe(7);
  });
});

describe('text fields', () => {
  test('a word is one step to undo', async () => {
    const user = await open(wren, GearView);
    await user.type(field('Notes'), 'owes the ferryman');
    undo(store);
    expect(me().notes).toBe('owes the ');
    undo(store);
    expect(me().notes).toBe('owes ');
  });

  test('undo leaves the caret where the text changed', async () => {
    const user = await open(character({ notes: 'owes the ferryman' }), GearView);
    await user.type(field('Notes'), 'old', { initialSelectionStart: 9, initialSelectionEnd: 9 });
    act(() => undo(store));
    expect([field('Notes').value, field('Notes').selectionStart]).toEqual(['owes the ferryman', 9]);
  });

  test('armor keeps its order when another is worn, and shows its points', async () => {
    const user = await open(
      character({ armor: 'Mail', spareArmor: ['Coat', { name: 'Plate', points: '0/10' }] }),
      Sheet,
      GearView,
    );
    await user.selectOptions(field('Armor worn'), 'Coat (light)');
    expect([...field('Armor worn').options].map(({ text }) => text)).toEqual([
      'Mail (light)',
      'Coat (light)',
      'Plate (destroyed)',
      'No armor',
    ]);
    expect(button(/^Plate/)).toHaveTextContent('0/10 points · destroyed');
  });

  test('text past the limit stays in the field, with a warning', async () => {
    const user = await open(wren, GearView);
    await user.type(field('Notes'), 'kept');
    await user.paste('x'.repeat(50_000));
    expect(screen.getByRole('alert')).toHaveTextContent('at most 50,000 letters. This text is not saved.');
    expect([field('Notes').value.length, me().notes]).toEqual([50_004, 'kept']);
  });

  test('removing the worn armor does not put on the spare', async () => {
    const user = await open(character({ armor: { name: 'Mail' }, spareArmor: [{ name: 'Coat' }] }), GearView);
    await user.click(button('Remove Mail'));
    expect(me()).toMatchObject({ armor: null, spareArmor: [{ name: 'Coat' }] });
  });
});

describe('rolling', () => {
  test('a card follows the weapon, the opponent and the modifier, which lasts one roll', async () => {
    const user = await open(wren, Sheet, RollPanel);
    await user.selectOptions(field('Weapon in hand'), 'Maul (large)');
    await nextFrame();
    expect(button('Roll Physical Attack, 2d6+4')).toHaveAccessibleDescription(/Strength \+4 \(Maul\)/);
    await user.type(field('Opponent'), '1d6+4');
    await nextFrame();
    expect(button('Roll Stealth, 2d6+2, 62.5% to win')).toBeVisible();
    await retype(user, 'Modifier', '-2');
    loadDice(store, 3, 2, 6);
    await nextFrame();
    await user.click(button(/^Roll Stealth, 2d6, /));
    expect(result()).toHaveTextContent("Failure opponent's critical: 10 is at least twice 5");
    expect([field('Modifier').value, field('Opponent').value]).toEqual(['0', '1d6+4']);
  });

  test('a total is used up by an opposed roll, and ignored by a Level check', async () => {
    const user = await open(wren, Sheet, RollPanel);
    await user.type(field('Opponent'), '7');
    loadDice(store, 1, 6, 6);
    await user.click(button(/^Roll Agility/));
    expect(result()).toHaveTextContent('Failure natural 1');
    await user.click(button(/^Roll Stealth/));
    expect(result()).toHaveTextContent('Critical success 14 is at least twice 7');
    expect(field('Opponent')).toHaveValue('');
  });

  test('the GM’s answer, karma and Adjust each judge the same dice again', async () => {
    const user = await open(wren, Sheet, RollPanel);
    loadDice(store, 3, 4);
    await user.click(button(/^Roll Stealth/));
    expect(result()).toHaveTextContent('Call out 9');
    await user.type(field("GM's total"), '9{Enter}');
    expect(result()).toHaveTextContent('Failure tie goes to the defender');
    await user.click(button(/^Spend 1 karma/));
    expect([result().textContent, me().karma]).toEqual([expect.stringMatching('Success 1 karma wins the tie'), 0]);
    await user.click(button('Adjust'));
    await user.keyboard('+2{Enter}');
    expect([result().textContent, me().karma]).toEqual([expect.stringMatching('Success 11 beats 9'), 1]);
  });

  test('real dice are checked and judged, while the sheet rolls the opponent', async () => {
    const user = await open(wren, Sheet, RollPanel);
    await user.click(screen.getByRole('switch', { name: 'Real dice' }));
    await user.type(field('Opponent'), '1d6+4');
    loadDice(store, 3);
    await user.click(button(/^Roll Stealth/));
    await user.keyboard('7 2{Enter}');
    expect([screen.getByRole('alert').textContent, logOf(store)]).toEqual([
      expect.stringMatching('A d6 cannot show 7'),
      [],
    ]);
    await retype(user, 'Your dice', '4 2{Enter}');
    expect(result()).toHaveTextContent('Success 8 beats 7');
  });

  test('the real-dice prompt forgets the last roll’s error', async () => {
    const user = await open(wren, Sheet, RollPanel);
    await user.click(screen.getByRole('switch', { name: 'Real dice' }));
    await user.click(button(/^Roll Stealth/));
    await user.keyboard('9{Enter}');
    await user.click(button(/^Roll Insight/));
    expect([screen.queryByRole('alert'), field('Your dice').value]).toEqual([null, '']);
  });

  test('a defense’s card and the panel give one chance to win', async () => {
    const user = await open(wren, Sheet, RollPanel);
    await user.type(field('Opponent'), '1d6+4');
    await nextFrame();
    await user.hover(button('Roll Physical Defense, 2d6+2, 74.1% to win'));
    await nextFrame();
    expect(screen.getByRole('region', { name: 'Odds' })).toHaveTextContent('Win 74.1%');
  });

  test('Opponent completes a name, and a foe’s sheet speaks of the player and has no karma', async () => {
    const user = await open([character({ role: 'foe' }), character({ id: 'z', name: 'Zoë Vale' })], Sheet, RollPanel);
    await user.type(field('Opponent'), 'zoe{Enter}');
    expect([field('Opponent').value, screen.queryByLabelText('Karma')]).toEqual(['Zoë Vale', null]);
    await user.clear(field('Opponent'));
    loadDice(store, 3);
    await user.click(button(/^Roll Stealth/));
    expect(field("Player's total")).toBeVisible();
  });

  test('a lowered defense rolls nothing', async () => {
    const user = await open(wren, Sheet, RollPanel);
    await user.click(screen.getByRole('switch', { name: 'Lower defense' }));
    await user.click(button(/^Roll Magic Resistance/));
    expect(result()).toHaveTextContent('the spell takes effect with no roll');
  });

  test('the odds that karma would buy do not count a bonus already chosen', async () => {
    const user = await open(dieCoded({ karma: 3 }), Sheet, RollPanel);
    await user.type(field('Opponent'), '8');
    await user.selectOptions(field('Bonus bought for the next conflict roll'), '+2 for 2 karma');
    await user.hover(button(/^Roll Stealth/));
    // 2d4 reaches 8, 7 and 6 in 1, 3 and 6 ways of 16.
    await nextFrame();
    expect(screen.getByRole('region', { name: 'Odds' })).toHaveTextContent('1 / 2 / 3: 6.3% / 18.8% / 37.5%');
  });

  test('a lost defense is taken once', async () => {
    const user = await open(wren, Sheet, RollPanel);
    await user.type(field('Opponent'), '30');
    loadDice(store, 1, 1);
    await user.click(button(/^Roll Physical Defense/));
    await user.click(button('Take the hit'));
    await retype(user, 'Damage', '3{Enter}');
    expect([me().health.current, screen.queryByRole('button', { name: 'Take the hit' })]).toEqual([8, null]);
  });

  test.each([
    [true, [11, 1]],
    [false, [8, 4]],
  ])('with armorFirst %s, Take damage and Apply leave %j', async (armorFirst, left) => {
    const armored = { health: { current: 11, max: 16 }, armor: { points: 4 }, armorFirst };
    const user = await open(
      [character({ ...armored, unarmedDamage: '3' }), character({ ...armored, id: 'z', name: 'Zoë' })],
      Sheet,
      RollPanel,
    );
    await user.click(button('Take damage'));
    await user.keyboard('+3{Enter}');
    act(() => roll(store, 'c1', { kind: 'damage', smite: 0 }, ['z']));
    expect(button('Split…')).toBeVisible();
    await user.click(button('Apply to Zoë'));
    expect([me(), sheet(store, 'z')].map(({ health, armor }) => [health.current, armor.points.current])).toEqual([
      left,
      left,
    ]);
    expect(button('Adjust')).toHaveAccessibleDescription('It has been applied. Undo that to adjust the roll.');
  });

  test('Take damage goes with the lost defense in the panel, and its critical', async () => {
    const user = await open({ ...wren, houseRules: { criticalDamage: 'doubled' } }, Sheet, RollPanel);
    await user.type(field('Opponent'), '30');
    loadDice(store, 1, 1);
    await user.click(button(/^Roll Physical Defense/));
    await user.click(button('Take damage'));
    await user.keyboard('3');
    await user.click(button('Take 6 damage'));
    expect([me().health.current, screen.queryByRole('button', { name: 'Take the hit' })]).toEqual([5, null]);
  });

  test('the chart and Compare wait for an opponent, and Escape picks none', async () => {
    const user = await open([wren, character({ id: 'z', name: 'Zoë' })], Sheet, RollPanel);
    const shown = () =>
      [screen.queryByRole('img', { name: /^Chart/ }), screen.queryByRole('button', { name: 'Compare' })].map(Boolean);
    await user.type(field('Opponent'), 'zo{Escape}');
    await user.hover(button(/^Roll Stealth/));
    await nextFrame();
    expect([field('Opponent').value, shown()]).toEqual(['zo', [false, false]]);
    await user.type(field('Opponent'), '{Enter}');
    await user.hover(button(/^Roll Stealth/));
    await nextFrame();
    expect([field('Opponent').value, shown()]).toEqual(['Zoë', [true, true]]);
  });

  test('a spell whose Akasha is taken back offers no wounds', async () => {
    const user = await open(character({ archetype: 'mage', akasha: 4 }), Sheet, RollPanel);
    await user.type(field('Opponent'), '0');
    loadDice(store, 3);
    act(() => roll(store, 'c1', { kind: 'spell', akasha: 3, causes: 'wounds', isWilling: false }));
    act(() => undo(store));
    expect([me().akasha.current, screen.queryByRole('button', { name: 'Roll 3d6 wounds' })]).toEqual([4, null]);
    act(() => redo(store));
    expect([me().akasha.current, button('Roll 3d6 wounds')]).toEqual([1, expect.any(HTMLElement)]);
  });

  test('karma rerolls a failed Die-code test against the same target', async () => {
    const user = await open(dieCoded({ karma: 1 }), Sheet, RollPanel);
    await user.type(field('Opponent'), '3');
    loadDice(store, 2, 3);
    await user.click(button(/^Roll Speed/));
    await user.click(button('Reroll for 1 karma'));
    expect([result().textContent, me().karma]).toEqual([expect.stringMatching('Success 3 is at least 3'), 0]);
  });
});

test('a crash leaves the other regions and offers the export', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Broken = () => {
    throw new Error('Broken');
  };
  const BrokenRegion = () => (
    <Region name="roll panel">
      <Broken />
    </Region>
  );
  await open(wren, Sheet, BrokenRegion);
  expect(within(screen.getByRole('alert')).getByRole('button', { name: 'Export all characters' })).toBeEnabled();
  expect(button('Roll Stealth, 2d6+2')).toBeEnabled();
});

describe('the screen tells what is so', () => {
  const rat = (fields) => character({ id: 'rat', name: 'Rat', role: 'foe', health: 9, ...fields });
  const elsewhere = (fields) => act(() => void edit(store, 'c1', 'edit', (each) => ({ ...each, ...fields })));

  test('damage that is typed over a roll, and an Undo that is no longer there', async () => {
    const user = await open([wren, rat({ unarmedDamage: '1d6' })], RollPanel);
    loadDice(store, 6);
    act(() => roll(store, 'rat', { kind: 'damage', smite: 0 }, ['c1']));
    await retype(user, 'Damage', '2{Enter}');
    expect(result()).toHaveTextContent(/2 wounds.*Changed from 6 to 2 and applied to Ada/);
    act(() => store.history.setState({ past: [] }));
    expect(button('Adjust')).toHaveAccessibleDescription('It has been applied, so the roll stays as it is.');
  });

  test('an action’s dice add to its healing', async () => {
    await open(character({ actions: [{ name: 'Mend', dice: '1d8', then: 'healing', amount: '1d8' }] }), Sheet);
    expect(button(/^Mend/)).toHaveAccessibleName('Mend, 2d8, Heals 2d8');
    await act(async () => openDialog(store, { kind: 'action', characterId: 'c1', actionId: me().actions[0].id }));
    expect(screen.getByRole('dialog')).toHaveTextContent('The dice and the healing add up to 2d8.');
  });

  test('an opponent’s timed condition is in sight, and runs out', async () => {
    const user = await open([wren, rat()], RollPanel);
    const payload = { kind: 'effect', effect: { name: 'Dazed', bonus: '0', codes: [], turns: 2 } };
    act(() => void perform(store, { kind: 'deliver', targets: ['rat'], payload }));
    await user.type(field('Opponent'), 'Rat');
    await user.click(button('Their turn passes'));
    expect(screen.getByRole('group', { name: 'Conditions of Rat' })).toHaveTextContent('Dazed · 1 turn');
    await user.click(button('Their turn passes'));
    expect(screen.queryByRole('group', { name: 'Conditions of Rat' })).toBeNull();
  });

  test('Level up gives way to a maximum, and then to a level, that changes under it', async () => {
    const user = await open(wren);
    await act(async () => openDialog(store, { kind: 'levelUp', characterId: 'c1' }));
    await retype(user, 'Maximum Health', '20');
    elsewhere({ health: { current: 11, max: 30 } });
    await user.click(button(/^Rise to/));
    expect([me().level, me().health.max]).toEqual([3, 30]);
    await act(async () => openDialog(store, { kind: 'levelUp', characterId: 'c1' }));
    elsewhere({ level: 4 });
    expect(screen.getByRole('alert')).toHaveTextContent('changed elsewhere, to 4');
    expect(screen.queryByRole('button', { name: /^Rise to/ })).toBeNull();
  });

  test('a level that is typed, on the sheet or in the party, keeps one earlier version', async () => {
    const user = await open(wren, EditView);
    await retype(user, 'Level', '12');
    act(() => void perform(store, { kind: 'setLevel', targets: ['c1'], level: 5 }));
    await flush(store);
    const versions = (await store.repository.database.versionsOf('c1')).filter(({ reason }) => reason === 'levelUp');
    expect(versions.map((each) => each.character.level).sort((a, b) => a - b)).toEqual([2, 12]);
  });

  test('New day raises a lowered defense, even with nothing to refill', async () => {
    const user = await open(character({ magicDefenseLowered: true }), Sheet);
    await user.click(button('New day'));
    await vi.waitFor(() => expect(me().magicDefenseLowered).toBe(false));
    expect(linesOf(store)).toEqual(['New day. Lowered defense ends.']);
  });

  test('the list does not count a party’s hero who is in the trash', async () => {
    await open([wren, character({ id: 'bo', name: 'Bo' })]);
    await act(async () => {
      commit(store, { label: 'add', parties: [creationOf({ ...blankParty('p', 'level'), heroes: ['c1', 'bo'] })] });
      moveToTrash(store, sheet(store, 'bo'));
      openDialog(store, { kind: 'roster' });
    });
    expect(screen.getByRole('dialog')).toHaveTextContent('1 hero ·');
  });
});

test('a potion has one button on Play, in the pack, and a bomb that is aimed has only its card', async () => {
  const actions = [
    { name: 'Potion', then: 'healing', amount: '1d8', item: 'Potion' },
    { name: 'Bomb', code: 'physical attack', then: 'wounds', amount: '1d6', item: 'Bomb' },
  ];
  await open(character({ items: ['Potion', 'Bomb'], actions }), Sheet);
  const holderOf = (name) => screen.getByRole('button', { name }).parentElement.getAttribute('aria-label');
  expect([holderOf(/Potion/), holderOf(/Bomb/)]).toEqual(['Pack', 'Saved actions']);
  expect(controlOf('action', 'W')).toHaveAccessibleName('Use Potion');
});
