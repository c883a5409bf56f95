import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { Region } from '../../src/app/Region';
import { EditView } from '../../src/features/editor/EditView';
import { GearView } from '../../src/features/editor/GearView';
import { RollPanel } from '../../src/features/roll/RollPanel';
import { Sheet } from '../../src/features/sheet/Sheet';
import { useScreen } from '../../src/store/context';
import { redo, undo } from '../../src/store/history';
import { roll } from '../../src/store/rolling';
import { character, dieCoded } from '../characters';
import { loadDice, log, me, seat } from '../play';

function open(who, ...views) {
  seat(who);
  function Page() {
    const active = useCharacters(selectActive);
    return views.map((View, at) => <View key={at} character={active} />);
  }
  render(<Page />);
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
const retype = async (user, label, keys) => {
  await user.clear(field(label));
  await user.type(field(label), keys);
};

describe('number fields', () => {
  test('a minus and a digit give a negative number, and the pools follow', async () => {
    const user = open(wren, EditView);
    await retype(user, 'Agility', '-3');
    expect(me().characteristics.agility).toBe(-3);
    expect(within(screen.getByRole('list', { name: 'Pools' })).getAllByText('2d6-3')).toHaveLength(3);
  });

  test('a field left empty keeps its value', async () => {
    const user = open(wren, EditView);
    await user.clear(field('Agility'));
    expect(field('Agility')).toHaveValue('');
    await user.tab();
    expect(field('Agility')).toHaveValue('2');
  });

  test('a value out of range is explained, and leaves no half of itself behind', async () => {
    const user = open(wren, EditView);
    await retype(user, 'Agility', '35');
    await user.tab();
    expect(screen.getByRole('alert')).toHaveTextContent(
      '35 is out of range: it must be from -10 to 30. It is still 2.',
    );
    expect(me().characteristics.agility).toBe(2);
  });

  test('retyping a maximum does not cut the current value on its way', async () => {
    const user = open(wren, EditView);
    await retype(user, 'Maximum Health', '18');
    expect(me().health).toEqual({ current: 11, max: 18 });
  });

  test('Health is set or changed on Enter or on leaving, never half-typed', async () => {
    const user = open(wren, Sheet);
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
    const user = open(wren, GearView);
    await user.type(field('Notes'), 'owes the ferryman');
    undo();
    expect(me().notes).toBe('owes the ');
    undo();
    expect(me().notes).toBe('owes ');
  });

  test('text past the limit stays in the field, with a warning', async () => {
    const user = open(wren, GearView);
    await user.type(field('Notes'), 'kept');
    await user.paste('x'.repeat(50_000));
    expect(screen.getByRole('alert')).toHaveTextContent('at most 50,000 letters. This text is not saved.');
    expect([field('Notes').value.length, me().notes]).toEqual([50_004, 'kept']);
  });

  test('removing the worn armor does not put on the spare', async () => {
    const user = open(character({ armor: { name: 'Mail' }, spareArmor: [{ name: 'Coat' }] }), GearView);
    await user.click(button('Remove Mail'));
    expect(me()).toMatchObject({ armor: null, spareArmor: [{ name: 'Coat' }] });
  });
});

describe('rolling', () => {
  test('a card follows the weapon, the opponent and the modifier, which lasts one roll', async () => {
    const user = open(wren, Sheet, RollPanel);
    await user.selectOptions(field('Weapon in hand'), 'Maul (large)');
    expect(button('Roll Physical Attack, 2d6+4')).toHaveAccessibleDescription(/Strength \+4 \(Maul\)/);
    await user.type(field('Opponent'), '1d6+4');
    expect(button('Roll Stealth, 2d6+2, 62.5% to win')).toBeVisible();
    await retype(user, 'Modifier', '-2');
    loadDice(3, 2, 6);
    await user.click(button(/^Roll Stealth, 2d6, /));
    expect(result()).toHaveTextContent("Failure opponent's critical: 10 is at least twice 5");
    expect([field('Modifier').value, field('Opponent').value]).toEqual(['0', '1d6+4']);
  });

  test('a total is used up by an opposed roll, and ignored by a Level check', async () => {
    const user = open(wren, Sheet, RollPanel);
    await user.type(field('Opponent'), '7');
    loadDice(1, 6, 6);
    await user.click(button(/^Roll Agility/));
    expect(result()).toHaveTextContent('Failure natural 1');
    await user.click(button(/^Roll Stealth/));
    expect(result()).toHaveTextContent('Critical success 14 is at least twice 7');
    expect(field('Opponent')).toHaveValue('');
  });

  test('the GM’s answer, karma and Adjust each judge the same dice again', async () => {
    const user = open(wren, Sheet, RollPanel);
    loadDice(3, 4);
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
    const user = open(wren, Sheet, RollPanel);
    await user.click(screen.getByRole('switch', { name: 'Real dice' }));
    await user.type(field('Opponent'), '1d6+4');
    loadDice(3);
    await user.click(button(/^Roll Stealth/));
    await user.keyboard('7 2{Enter}');
    expect([screen.getByRole('alert').textContent, log()]).toEqual([expect.stringMatching('A d6 cannot show 7'), []]);
    await retype(user, 'Your dice', '4 2{Enter}');
    expect(result()).toHaveTextContent('Success 8 beats 7');
  });

  test('a lowered defense rolls nothing', async () => {
    const user = open(wren, Sheet, RollPanel);
    await user.click(screen.getByRole('switch', { name: 'Lower defense' }));
    await user.click(button(/^Roll Magic Resistance/));
    expect(result()).toHaveTextContent('the spell takes effect with no roll');
  });

  test('the odds that karma would buy do not count a bonus already chosen', async () => {
    const user = open(dieCoded({ karma: 3 }), Sheet, RollPanel);
    await user.type(field('Opponent'), '8');
    await user.selectOptions(field('Bonus bought for the next conflict roll'), '+2 for 2 karma');
    await user.hover(button(/^Roll Stealth/));
    // 2d4 reaches 8, 7 and 6 in 1, 3 and 6 ways of 16.
    expect(screen.getByRole('region', { name: 'Odds' })).toHaveTextContent('1 / 2 / 3: 6.3% / 18.8% / 37.5%');
  });

  test('a lost defense is taken once', async () => {
    const user = open(wren, Sheet, RollPanel);
    await user.type(field('Opponent'), '30');
    await user.click(button(/^Roll Physical Defense/));
    await user.click(button('Take the hit'));
    act(() => applyDamage({ actorId: me().id, target: me(), entryId: useScreen.getState().dialog.entryId }, 3, 0));
    expect([me().health.current, screen.queryByRole('button', { name: 'Take the hit' })]).toEqual([8, null]);
  });

  test('a spell whose Akasha is taken back offers no wounds', async () => {
    const user = open(character({ archetype: 'mage', akasha: 4 }), Sheet, RollPanel);
    await user.type(field('Opponent'), '0');
    act(() => roll({ kind: 'code', code: 'magicalAttack', spell: { akasha: 3, causes: 'wounds' } }));
    act(undo);
    expect([me().akasha.current, screen.queryByRole('button', { name: 'Roll 3d6 wounds' })]).toEqual([4, null]);
    act(redo);
    expect([me().akasha.current, button('Roll 3d6 wounds')]).toEqual([1, expect.any(HTMLElement)]);
  });

  test('karma rerolls a failed Die-code test against the same target', async () => {
    const user = open(dieCoded({ karma: 1 }), Sheet, RollPanel);
    await user.type(field('Opponent'), '3');
    loadDice(2, 3);
    await user.click(button(/^Roll Speed/));
    await user.click(button('Reroll for 1 karma'));
    expect([result().textContent, me().karma]).toEqual([expect.stringMatching('Success 3 is at least 3'), 0]);
  });
});

test('a crash leaves the other regions and offers the export', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Broken = () => {
    throw new Error('Broken');
  };
  const BrokenRegion = () => (
    <Region name="roll panel">
      <Broken />
    </Region>
  );
  open(wren, Sheet, BrokenRegion);
  expect(within(screen.getByRole('alert')).getByRole('button', { name: 'Export all characters' })).toBeEnabled();
  expect(button('Roll Stealth, 2d6+2')).toBeEnabled();
});
