import type { ReactElement } from 'react';
import type { Character } from '../../rules/character';
import type { Code } from '../../rules/codes';
import { codeTerms, describeEffect } from '../../rules/effects';
import { armorsOf, isDestroyed, wear, wield } from '../../rules/gear';
import { sum } from '../../rules/numbers';
import { formatPool } from '../../rules/pool';
import { counted, withCommas } from '../../rules/text';
import { repairArmor } from '../../rules/vitals';
import { PoolText } from '../common/PoolText';
import { Rows, times, type PartProps } from './parts';

const pool = (character: Character, code: Code): ReactElement => (
  <b>
    <PoolText text={formatPool(codeTerms(character, code))} />
  </b>
);

const named = (name: string, ...notes: (string | false)[]): ReactElement => (
  <>
    <bdi className="mr-[2pt]">{name}</bdi> <small>{notes.filter(Boolean).join(', ')}</small>
  </>
);

export function Arms({ rules: { gearShapesCodes }, character }: PartProps): ReactElement {
  const weapons = character && [
    ...character.weapons.map(({ name, size, damage, inHand }, at) => [
      named(name, gearShapesCodes && size, inHand && 'in hand'),
      pool(wield(character, at), 'physicalAttack'),
      damage,
    ]),
    ['Bare hands', pool(wield(character, -1), 'physicalAttack'), character.unarmedDamage],
  ];
  const armors =
    character &&
    armorsOf(character).map((armor, at) => [
      named(
        armor.name,
        gearShapesCodes && armor.type,
        armor === character.armor && 'worn',
        isDestroyed(armor) && 'destroyed; defense once repaired',
      ),
      pool(repairArmor(wear(character, at)), 'physicalDefense'),
      isDestroyed(armor) ? `0 of ${armor.points.max}` : armor.points.max || '',
    ]);
  const unarmored = character ? [['No armor', pool(wear(character, -1), 'physicalDefense')]] : [];
  const armorRows = [...(armors ?? []), ...unarmored];
  return (
    <div className="grid grid-cols-2 gap-x-[14pt]">
      <div>
        <h3>Weapons</h3>
        <Rows columns={{ Weapon: '52%', Attack: '28%', Damage: '20%' }} rows={weapons ?? []} fewest={4} />
      </div>
      <div>
        <h3>Armor</h3>
        <Rows columns={{ Armor: '56%', Defense: '29%', Points: '15%' }} rows={armorRows} fewest={4} />
      </div>
    </div>
  );
}

export function Pack({ rules, character }: PartProps): ReactElement {
  const items = character?.items ?? [];
  const capacity = character && rules.carryingSlots?.(character);
  const lines = character ? Math.max(6, 3 * Math.ceil((items.length + 1) / 3)) : 12;
  const purse = character
    ? `${withCommas(character.gold)} gold · ${withCommas(character.silver)} silver`
    : `______ gold · ______ silver${rules.carryingSlots ? ' · ______ slots' : ''}`;
  return (
    <>
      <h3>
        Gear
        <small className="font-sans">
          {purse}
          {capacity !== undefined && ` · ${sum(items.map(({ slots }) => slots))} of ${capacity} slots`}
        </small>
      </h3>
      <ul className="items">
        {times(lines, (at) => {
          const item = items[at];
          return (
            <li key={at} className="ruled">
              {item &&
                named(
                  item.name,
                  item.count !== 1 && `× ${item.count}`,
                  capacity !== undefined && item.slots !== 1 && counted(item.slots, 'slot'),
                )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

const HALF_A_LINE = 64;

export function Abilities({ rules, character }: PartProps): ReactElement {
  const talent = character && rules.talent?.(character);
  const rows = character && [
    ...(talent ? [{ name: talent.name, text: talent.summary }] : []),
    ...character.effects.map((effect) => ({
      name: effect.name,
      text: `${describeEffect(character, effect)}, counted above`,
    })),
    ...character.skills,
  ];
  return (
    <>
      <h3>Talents, bonuses and skills</h3>
      <ul className="grid grid-flow-dense grid-cols-2 gap-x-[14pt]">
        {times(rows ? Math.max(2, rows.length) : 6, (at) => {
          const { name = '', text = '' } = rows?.[at] ?? {};
          return (
            <li key={at} className={`ruled prose ${name.length + text.length > HALF_A_LINE ? 'col-span-full' : ''}`}>
              <b className="mr-[3pt]">{name}</b> {text}
            </li>
          );
        })}
      </ul>
    </>
  );
}
