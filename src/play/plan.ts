import { FREE, type Action, type Cost } from '../rules/character/action';
import { nameOf, type Character, type Skill } from '../rules/character/character';
import type { Characteristic } from '../rules/character/characteristics';
import { codeTerms } from '../rules/character/effects';
import { itemFor, strikeOf } from '../rules/character/gear';
import { isRolled } from '../rules/character/skill';
import { isOpposed, mostKarmaBonus, withKarmaBonus, type Check, type Opposition } from '../rules/checks/check';
import { counterpart, isDefense, type Code } from '../rules/checks/codes';
import { NO_OPPONENT, type Opponent } from '../rules/checks/opponent';
import type { Dice } from '../rules/dice/dice';
import { bonusTerms, isRollable, keptTerms, MAX_POOL_DICE, type Pool, type Term } from '../rules/dice/pool';
import { clamp } from '../rules/numbers';
import { capitalize, shorten } from '../rules/text';
import type { RuleSet } from '../rules/versions/rule-set';
import { rulesOf, type Ruled } from '../rules/versions/versions';
import type { NewCommand } from './commands/command';
import type { Payload, RollEntry, Sequel } from './log/entry';

/** Something that a character can roll. A command's `intent` is one of these, unless it follows from another roll. */
export type Rollable =
  | { kind: 'code'; code: Code; intimidate?: boolean }
  | { kind: 'characteristic'; characteristic: Characteristic }
  | { kind: 'contest'; characteristics: Characteristic[]; defending: boolean }
  | { kind: 'dice'; dice: Dice }
  | { kind: 'damage'; smite: number }
  | { kind: 'spell'; akasha: number; causes: 'wounds' | 'healing'; isWilling: boolean }
  | { kind: 'action'; action: Action }
  | { kind: 'skill'; skill: Skill };

/** A check that anyone can make, and so one that the GM can ask for. */
export type RollableCheck = Extract<Rollable, { kind: 'code' | 'characteristic' | 'contest' }>;

/** What a command's intent stands for on a sheet. A follow-up, or an action or skill that is no longer there, gives nothing. */
export function rollableOf({ actions, skills }: Character, intent: NewCommand<'roll'>['intent']): Rollable | undefined {
  if (intent.kind === 'sequel' || intent.kind === 'reroll') return undefined;
  if (intent.kind === 'skill') {
    const skill = skills.find((each) => each.id === intent.skill.id && isRolled(each));
    return skill && { kind: 'skill', skill };
  }
  if (intent.kind !== 'action') return intent;
  const action = actions.find(({ id }) => id === intent.action.id);
  return action && { kind: 'action', action };
}

/** What a roll is made with: the rules, and the player's Opponent, Modifier and karma bonus. */
export interface Setup {
  rules: RuleSet;
  opponent: Opponent;
  modifier: number;
  karmaBonus: number;
}

export const plainSetup = (rules: RuleSet, opponent: Opponent = NO_OPPONENT): Setup => ({
  rules,
  opponent,
  modifier: 0,
  karmaBonus: 0,
});

/** A check, what rolling it costs, and what it leads to. */
export interface Plan extends Pick<RollEntry, 'sequel' | 'payload' | 'isBlow'> {
  check: Check;
  /** The price of the roll itself. A karma bonus comes on top. */
  cost: Cost;
  karmaBonus: number;
}

/** A plan before the modifier and the karma bonus. */
export type Outline = Omit<Plan, 'karmaBonus' | 'cost'> & { cost?: Cost };

export const WOUNDS: Payload = { kind: 'wounds' };

const judgedBy = ({ id, houseRules }: RuleSet): Ruled => ({
  rules: id,
  ...(Object.keys(houseRules).length > 0 && { houseRules }),
});

export const plainCheck = (rules: RuleSet, own: Pool): Check => ({
  ...judgedBy(rules),
  test: 'plain',
  own,
  against: NO_OPPONENT,
});

/** What the other side is called when it is only typed dice. */
export const NAMELESS = 'Opponent';

function opposition(opponent: Opponent, poolOf: (other: Character) => Pool): Opposition<Pool> {
  if (opponent.kind === 'none' || opponent.kind === 'total') return opponent;
  if (opponent.kind === 'seen') return NO_OPPONENT;
  if (opponent.kind === 'dice')
    return { kind: 'pool', pool: { name: NAMELESS, terms: [{ label: NAMELESS, dice: opponent.dice }] } };
  const { name, terms } = poolOf(opponent.character);
  return { kind: 'pool', pool: { name: `${nameOf(opponent.character)}’s ${name}`, terms } };
}

function isLowered(character: Character, code: Code, opponent: Opponent): boolean {
  if (code === 'magicalDefense') return character.magicDefenseLowered;
  return code === 'magicalAttack' && opponent.kind === 'character' && opponent.character.magicDefenseLowered;
}

const codePool = (rules: RuleSet, who: Character, code: Code): Pool => ({
  name: rules.codes[code].name,
  terms: codeTerms(who, code, rules),
});

const contestPool = (rules: RuleSet, who: Character, characteristics: Characteristic[]): Pool => ({
  name: characteristics.length > 0 ? `${characteristics.map(capitalize).join(' + ')} contest` : 'Contest',
  terms: rules.contestTerms(who, characteristics),
});

/** What an opponent sets against an opposed check: the opposing code, or the same characteristics. */
export function oppositionTo(check: Check, opponent: Opponent): Opposition<Pool> {
  const [rules, { code, characteristics = [] }] = [rulesOf(check), check];
  if (code === 'magicalAttack' && opponent.kind === 'character' && opponent.character.magicDefenseLowered)
    return { kind: 'lowered' };
  return opposition(opponent, (other) =>
    code ? codePool(rules, other, counterpart(code)) : contestPool(rules, other, characteristics),
  );
}

function codeCheck(character: Character, code: Code, { rules, opponent }: Setup): Check {
  const check = {
    ...judgedBy(rules),
    test: isDefense(code) ? 'defense' : 'attack',
    code,
    own: codePool(rules, character, code),
  } as const;
  if (isLowered(character, code, opponent))
    return { ...check, own: { ...check.own, terms: [] }, against: { kind: 'lowered' } };
  const answer = counterpart(code);
  if (opponent.kind !== 'seen' || !opponent.pools)
    return { ...check, against: opposition(opponent, (other) => codePool(rules, other, answer)) };
  const { name } = rules.codes[answer];
  const pool = { name: `${nameOf(opponent)}’s ${name}`, terms: [{ label: name, dice: opponent.pools[answer] }] };
  return { ...check, against: { kind: 'pool', pool } };
}

function contestCheck(
  character: Character,
  { characteristics, defending }: Pick<Action, 'characteristics' | 'defending'>,
  { rules, opponent }: Setup,
): Check {
  const poolOf = (who: Character): Pool => contestPool(rules, who, characteristics);
  return {
    ...judgedBy(rules),
    test: defending ? 'defense' : 'attack',
    characteristics,
    own: poolOf(character),
    against: opposition(opponent, poolOf),
  };
}

function withTerms(check: Check, terms: Term[], name = check.own.name): Check {
  return { ...check, own: { name, terms: check.against.kind === 'lowered' ? [] : [...check.own.terms, ...terms] } };
}

export function strikePool(character: Character): Pool {
  const { name, damage } = strikeOf(character);
  return { name: 'Damage', terms: keptTerms(name, damage) };
}

export function talentTerms(character: Character, akasha: number): Term[] {
  const talent = rulesOf(character).talent?.(character);
  return akasha > 0 && talent?.diceFor
    ? [{ label: talent.name, dice: talent.diceFor(akasha), note: `${akasha} Akasha` }]
    : [];
}

function sequelOfCode(character: Character, code: Code, opponent: Opponent): Sequel | undefined {
  if (code === 'physicalAttack') return { payload: WOUNDS, pool: strikePool(character), isBlow: true };
  if (code !== 'physicalDefense' && code !== 'magicalDefense') return undefined;
  const isKnown = code === 'physicalDefense' && opponent.kind === 'character';
  return {
    payload: WOUNDS,
    pool: isKnown ? strikePool(opponent.character) : { name: 'Damage', terms: [] },
    incoming: true,
  };
}

function outlineSpell(
  { akasha, causes, isWilling }: Rollable & { kind: 'spell' },
  character: Character,
  setup: Setup,
): Outline {
  const name = `${setup.rules.talent?.(character)?.name} ${causes}`;
  const sequel = { payload: { kind: causes }, pool: { name, terms: talentTerms(character, akasha) } };
  const cost = { ...FREE, akasha };
  return isWilling
    ? { check: plainCheck(setup.rules, sequel.pool), payload: sequel.payload, cost }
    : { check: codeCheck(character, 'magicalAttack', setup), sequel, cost };
}

export function payloadOf({ then, name, amount, codes, turns }: Action): Payload | undefined {
  if (then === 'nothing') return undefined;
  return then === 'effect' ? { kind: then, effect: { name, bonus: amount || '0', codes, turns } } : { kind: then };
}

function outlineAction(action: Action, character: Character, setup: Setup): Outline {
  const { roll, karma, akasha, item, itemId } = action;
  const [name, cost, payload] = [nameOf(action), { karma, akasha, item, ...(itemId && { itemId }) }, payloadOf(action)];
  const amount = payload && payload.kind !== 'effect' ? keptTerms(name, action.amount) : [];
  const rolled = roll === 'none' ? [] : keptTerms(name, action.dice);
  if (roll === 'none' || roll === 'dice') {
    return { check: plainCheck(setup.rules, { name, terms: [...rolled, ...amount] }), cost, payload };
  }
  const check = roll === 'code' ? codeCheck(character, action.code, setup) : contestCheck(character, action, setup);
  const outline = { check: withTerms(check, rolled, name), cost };
  // An action with no result of its own uses the usual one for its code. For an attack, that is the weapon's damage.
  const usual = roll === 'code' ? sequelOfCode(character, action.code, setup.opponent) : undefined;
  if (!payload || (usual?.isBlow && payload.kind === 'wounds' && amount.length === 0))
    return { ...outline, sequel: usual };
  return { ...outline, sequel: { payload, pool: { name: `${name} ${payload.kind}`, terms: amount } } };
}

/** The check to which a skill adds its bonus. */
export function checkOfSkill({ code, characteristics }: Skill): RollableCheck {
  const [only, ...more] = characteristics;
  if (code) return { kind: 'code', code };
  return only && more.length === 0
    ? { kind: 'characteristic', characteristic: only }
    : { kind: 'contest', characteristics, defending: false };
}

function outlineOf(intent: Rollable, character: Character, setup: Setup): Outline {
  const { rules, opponent } = setup;
  switch (intent.kind) {
    case 'code': {
      const check = codeCheck(character, intent.code, setup);
      const threat = intent.intimidate ? rules.intimidationTerm?.(character) : undefined;
      return {
        check: threat ? withTerms(check, [threat], 'Intimidation') : check,
        sequel: sequelOfCode(character, intent.code, opponent),
      };
    }
    case 'characteristic': {
      const own = {
        name: `${capitalize(intent.characteristic)} check`,
        terms: rules.unopposedTerms(character, intent.characteristic),
      };
      const against = rules.usesTargets && opponent.kind === 'total' ? opponent : NO_OPPONENT;
      return { check: { ...judgedBy(rules), test: 'unopposed', own, against } };
    }
    case 'contest':
      return { check: contestCheck(character, intent, setup) };
    case 'dice':
      return { check: plainCheck(rules, { name: 'Dice', terms: [{ label: 'Dice', dice: intent.dice }] }) };
    case 'damage':
      return outlineBlow(rules, character, strikePool(character), intent.smite);
    case 'spell':
      return outlineSpell(intent, character, setup);
    case 'action':
      return outlineAction(intent.action, character, setup);
    case 'skill': {
      const [name, outline] = [nameOf(intent.skill), outlineOf(checkOfSkill(intent.skill), character, setup)];
      return { ...outline, check: withTerms(outline.check, keptTerms(name, intent.skill.dice), name) };
    }
  }
}

export function outlineBlow(rules: RuleSet, striker: Character, pool: Pool, smite: number): Outline {
  const check = withTerms(plainCheck(rules, pool), talentTerms(striker, smite));
  return { check, payload: WOUNDS, cost: { ...FREE, akasha: smite }, isBlow: smite === 0 };
}

export const MODIFIER = 'Modifier';

/** Adds the modifier and as much of the karma bonus as the character can pay for. */
export function finishPlan({ check, cost = FREE, ...rest }: Outline, character: Character, setup: Setup): Plan {
  if (check.own.terms.length === 0) return { ...rest, check, cost, karmaBonus: 0 };
  const affordable = clamp(character.karma - cost.karma, { min: 0, max: mostKarmaBonus(setup.rules, character) });
  const karmaBonus = isOpposed(check) ? Math.min(setup.karmaBonus, affordable) : 0;
  return {
    ...rest,
    check: withKarmaBonus(withTerms(check, bonusTerms(MODIFIER, setup.modifier)), karmaBonus),
    cost,
    karmaBonus,
  };
}

/** The check that a character would roll. The cards, the odds, the commands and the printed sheet all read this. */
export const planRoll = (intent: Rollable, character: Character, setup: Setup): Plan =>
  finishPlan(outlineOf(intent, character, setup), character, setup);

export const priceOf = ({ cost, karmaBonus }: Plan): Cost => ({ ...cost, karma: cost.karma + karmaBonus });

export function obstacleToPaying(character: Character, cost: Cost): string | undefined {
  const { akasha, karma, item } = cost;
  const name = nameOf(character);
  if (akasha > character.akasha.current)
    return `That takes ${akasha} Akasha, and ${name} has ${character.akasha.current}.`;
  if (karma > character.karma) return `That takes ${karma} karma, and ${name} has ${character.karma}.`;
  return item && !itemFor(character, cost)?.count ? `That takes 1 ${shorten(item)}, and ${name} has none.` : undefined;
}

/** Why a plan cannot be rolled, if it cannot. */
export function obstacleTo(plan: Plan, character: Character): string | undefined {
  const { own, against } = plan.check;
  const large = [own, ...(against.kind === 'pool' ? [against.pool] : [])].find((pool) => !isRollable(pool));
  return (
    obstacleToPaying(character, priceOf(plan)) ??
    (large && `${large.name} has more than ${MAX_POOL_DICE} dice, which is too many to roll.`)
  );
}

/** Whether a roll is priced as a spell: the talent, or an action that wounds, heals or rolls the magical attack. */
export function isCast(intent: Rollable): boolean {
  if (intent.kind !== 'action') return intent.kind === 'spell';
  const { roll, code, then } = intent.action;
  return then === 'wounds' || then === 'healing' || (roll === 'code' && code === 'magicalAttack');
}

// Supplement and ruling: a spell costs its Akasha again for each target.
export const spellPrice = (akasha: number, targets: number): number => akasha * Math.max(1, targets);
