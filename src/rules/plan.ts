import { karmaToSpend } from './amend';
import { nameOf, type Character } from './character';
import type { Characteristic } from './characteristics';
import type { Check, Opposition, Spell } from './check';
import { counterpart, isDefense, type Code } from './codes';
import { dice, flat, type Dice } from './dice';
import { codeTerms } from './effects';
import { strikeOf } from './gear';
import { keptDice } from './notation';
import { bonusTerms, isRollable, MAX_POOL_DICE, type Pool, type Term } from './pool';
import { capitalize } from './text';
import { rulesOf } from './versions';

export type Opponent =
  | { kind: 'none' }
  | { kind: 'total'; total: number }
  | { kind: 'dice'; dice: Dice }
  | { kind: 'character'; character: Character };

/** What the player has set up before a roll. */
export interface Table {
  opponent: Opponent;
  modifier: number;
  karmaBonus: number;
}

export const EMPTY_TABLE: Table = { opponent: { kind: 'none' }, modifier: 0, karmaBonus: 0 };

/** What the player asks to roll. */
export type Intent =
  | { kind: 'code'; code: Code; intimidate?: boolean; spell?: Spell }
  | { kind: 'characteristic'; characteristic: Characteristic }
  | { kind: 'contest'; characteristics: Characteristic[]; defending: boolean }
  | { kind: 'dice'; dice: Dice }
  | { kind: 'damage'; smite: number }
  | { kind: 'spellDice'; spell: Spell; paid: boolean }
  | { kind: 'reroll'; check: Check };

/** A check, and what rolling it spends. */
export interface Plan {
  check: Check;
  karma: number;
  akasha: number;
}

const KARMA_BONUS = { label: 'Karma', note: 'spent' };

/** The same check with karma buying this bonus, in place of any that it bought before. */
export function withKarmaBonus<C extends Check>(check: C, bonus: number): C {
  const others = check.own.terms.filter(({ label, note }) => label !== KARMA_BONUS.label || note !== KARMA_BONUS.note);
  const terms = bonus > 0 ? [...others, { ...KARMA_BONUS, dice: flat(bonus) }] : others;
  return { ...check, own: { ...check.own, terms } };
}

const akashaTerm = (label: string, akasha: number): Term => ({
  label,
  dice: dice(akasha, 6),
  note: `${akasha} Akasha`,
});

function opposition(opponent: Opponent, poolOf: (other: Character) => Pool): Opposition<Pool> {
  if (opponent.kind === 'none' || opponent.kind === 'total') return opponent;
  if (opponent.kind === 'dice') {
    return { kind: 'pool', pool: { name: 'Opponent', terms: [{ label: 'Opponent', dice: opponent.dice }] } };
  }
  const { name, terms } = poolOf(opponent.character);
  return { kind: 'pool', pool: { name: `${nameOf(opponent.character)}’s ${name}`, terms } };
}

const codePool = (character: Character, code: Code): Pool => ({
  name: rulesOf(character).codes[code].name,
  terms: codeTerms(character, code),
});

const contestPool = (character: Character, characteristics: Characteristic[]): Pool => ({
  name: characteristics.length > 0 ? `${characteristics.map(capitalize).join(' + ')} contest` : 'Contest',
  terms: rulesOf(character).contestTerms(character, characteristics),
});

function isLowered(character: Character, code: Code, opponent: Opponent): boolean {
  if (code === 'magicalDefense') return character.magicDefenseLowered;
  return code === 'magicalAttack' && opponent.kind === 'character' && opponent.character.magicDefenseLowered;
}

function codeCheck(intent: Intent & { kind: 'code' }, character: Character, opponent: Opponent): Check {
  const { code, intimidate, spell } = intent;
  const pool = codePool(character, code);
  const check = { rules: character.rules, test: isDefense(code) ? 'defense' : 'attack', code, spell } as const;
  if (isLowered(character, code, opponent))
    return { ...check, own: { ...pool, terms: [] }, against: { kind: 'lowered' } };
  const threat = intimidate ? rulesOf(character).intimidationTerm?.(character) : undefined;
  return {
    ...check,
    own: threat ? { name: 'Intimidation', terms: [...pool.terms, threat] } : pool,
    against: opposition(opponent, (other) => codePool(other, counterpart(code))),
  };
}

function damagePool(character: Character, smite: number): Pool {
  const { name, damage } = strikeOf(character);
  return {
    name: 'Damage',
    terms: [
      ...(damage ? [{ label: name, dice: keptDice(damage) }] : []),
      ...(smite ? [akashaTerm('Smite', smite)] : []),
    ],
  };
}

function checkFor(intent: Intent, character: Character, opponent: Opponent): Check {
  const rules = rulesOf(character);
  const plain = { rules: rules.id, test: 'plain', against: { kind: 'none' } } as const;
  switch (intent.kind) {
    case 'code':
      return codeCheck(intent, character, opponent);
    case 'characteristic':
      return {
        rules: rules.id,
        test: 'unopposed',
        own: {
          name: `${capitalize(intent.characteristic)} check`,
          terms: rules.unopposedTerms(character, intent.characteristic),
        },
        against: rules.usesTargets && opponent.kind === 'total' ? opponent : { kind: 'none' },
      };
    case 'contest':
      return {
        rules: rules.id,
        test: intent.defending ? 'defense' : 'attack',
        own: contestPool(character, intent.characteristics),
        against: opposition(opponent, (other) => contestPool(other, intent.characteristics)),
      };
    case 'dice':
      return { ...plain, own: { name: 'Dice', terms: [{ label: 'Dice', dice: intent.dice }] } };
    case 'damage':
      return { ...plain, causes: 'wounds', own: damagePool(character, intent.smite) };
    case 'spellDice': {
      const { causes, akasha } = intent.spell;
      return { ...plain, causes, own: { name: `Spell ${causes}`, terms: [akashaTerm('Spell', akasha)] } };
    }
    case 'reroll':
      return intent.check;
  }
}

function akashaFor(intent: Intent): number {
  if (intent.kind === 'damage') return intent.smite;
  if (intent.kind === 'spellDice') return intent.paid ? 0 : intent.spell.akasha;
  return intent.kind === 'code' ? (intent.spell?.akasha ?? 0) : 0;
}

export const mostKarmaBonus = (character: Character): number =>
  Math.min(rulesOf(character).maxKarmaBonus, karmaToSpend(character));

export function planRoll(intent: Intent, character: Character, table: Table): Plan {
  const check = checkFor(intent, character, table.opponent);
  const akasha = akashaFor(intent);
  if (check.against.kind === 'lowered') return { check, karma: 0, akasha };
  const isConflict = check.test === 'attack' || check.test === 'defense';
  const bonus = isConflict ? Math.min(table.karmaBonus, mostKarmaBonus(character)) : 0;
  const own = { ...check.own, terms: [...check.own.terms, ...bonusTerms('Modifier', table.modifier)] };
  return { check: withKarmaBonus({ ...check, own }, bonus), karma: intent.kind === 'reroll' ? 1 : bonus, akasha };
}

/** Why a plan cannot be rolled, if it cannot. */
export function obstacleTo({ check, karma, akasha }: Plan, character: Character): string | undefined {
  const name = nameOf(character);
  if (akasha > character.akasha.current)
    return `That takes ${akasha} Akasha, and ${name} has ${character.akasha.current}.`;
  if (karma > character.karma) return `That takes ${karma} karma, and ${name} has ${character.karma}.`;
  const large = [check.own, ...(check.against.kind === 'pool' ? [check.against.pool] : [])].find(
    (pool) => !isRollable(pool),
  );
  return large && `${large.name} has more than ${MAX_POOL_DICE} dice, which is too many to roll.`;
}
