import { CHARACTERISTICS, MEANINGS } from '../character/characteristics';
import { STABILIZING_AKASHA } from '../character/vitals';
import type { RulesId } from '../character/character';
import { CODES, PURPOSES } from '../checks/codes';
import { TIE_KARMA } from '../checks/opposed';
import { formatDice } from '../dice/dice';
import { capitalize } from '../text';
import { MONSTER_SCORES } from '../versions/die-code/scores';
import { turnPrimer } from '../versions/house-rules';
import { TALENTS } from '../versions/level/archetypes';
import type { RuleSet } from '../versions/rule-set';
import { UNOPPOSED_TEST } from '../versions/rulings';
import { RULES } from '../versions/versions';
import { rule, type Rule, type Standing, type Teachings } from './rule';

// The rules in our own words, as a table plays them. Rules at hand and the printed primer are both made from these.

/** A sentence is the table's own once a house rule has changed its words. */
function asPlayed(rules: RuleSet, standing: Standing, say: (rules: RuleSet) => string, line?: number): Rule {
  return rule(say(rules) === say(RULES[rules.id]) ? standing : 'house', say(rules), line);
}

const tie = ({ ties }: RuleSet): string =>
  `A tie goes to the ${ties}, unless ${ties === 'defender' ? 'an attacking' : 'a defending'} hero spends ${TIE_KARMA} karma.`;

function criticals(rules: RuleSet, line: number): Rule {
  const doubles = ({ criticalDamage }: RuleSet): string =>
    criticalDamage === 'doubled' ? ', and doubles the damage' : '';
  const say = (each: RuleSet): string =>
    each.hasCriticals
      ? `A total twice the other is a critical for the side that rolled it${doubles(each)}.`
      : 'Opposed checks have no criticals.';
  if (!rules.hasCriticals) return asPlayed(rules, 'ruling', say, line);
  const text = `A winning total above zero and at least twice the other is a critical${doubles(rules)}.`;
  return { ...asPlayed(rules, 'core', say), primer: { line, text } };
}

const turns = (rules: RuleSet, line: number): Rule[] => [
  asPlayed(rules, 'supplement', turnPrimer, line),
  rule('supplement', 'A new round begins when everyone has had a turn.'),
];

const ANSWERING = rule(
  'core',
  'An attack code is answered by the defense code of its area. Both add the GM’s modifiers.',
);
const LOWERING = rule('core', 'You can lower your defense against magic on purpose, as to accept healing.');
const BREAKING = rule('supplement', 'Armor brought to 0 Armor Points is destroyed until it is repaired.');

const inBoth = ({ codes }: RuleSet): Teachings => ({
  codes: CODES.map((code) => ({
    ...rule('core', `${PURPOSES[code]} ${codes[code].formula}.`),
    term: codes[code].name,
  })),
  characteristics: CHARACTERISTICS.map((each) => ({ ...rule('core', MEANINGS[each]), term: capitalize(each) })),
});

const level = (rules: RuleSet): Teachings => ({
  checks: [
    rule(
      'core',
      'Opposed check: one d6 for each level (at most 5d6, then +1 a level) plus the code’s characteristic. The higher total wins.',
      1,
    ),
    ANSWERING,
    rule('core', 'A contest outside the eight codes, such as a chase, adds whichever characteristics the GM names.'),
    LOWERING,
  ],
  ties: [asPlayed(rules, 'ruling', tie, 2), criticals(rules, 2)],
  unopposed: [
    asPlayed(
      rules,
      'core',
      ({ thresholds }) =>
        `Unopposed check: 1d12 plus a characteristic. ${thresholds?.successAt} succeeds and ${thresholds?.criticalAt} is a critical, but a 1 on the die always fails.`,
      3,
    ),
    rule('core', 'With nothing at stake, an action usually succeeds without a roll.'),
  ],
  turns: turns(rules, 4),
  damage: [
    rule('core', 'A hit causes one wound.'),
    rule('supplement', 'How many wounds depends on the weapon’s size.'),
  ],
  armor: [
    rule('supplement', 'Damage comes off Health or Armor Points, split as you like.', 4),
    BREAKING,
    rule('core', 'Unarmored or in light armor you dodge, with Agility. In medium or heavy armor you use Endurance.'),
  ],
  fallen: [
    rule('supplement', 'At 0 Health you are unconscious, and bleed out after as many turns as your Endurance.', 4),
    rule('supplement', `Another hero can stabilize you, for one turn and ${STABILIZING_AKASHA} Akasha.`),
    rule('supplement', 'A stabilized character who is hit again dies.'),
  ],
  karma: [rule('ruling', `${TIE_KARMA} karma wins a tie that you would lose.`)],
  akasha: [
    rule('core', 'Akasha is magical energy. It comes from the characteristic that you chose for Spellcasting.'),
    rule('supplement', 'Each archetype spends it on a talent: Smite, Spell, Vanish or Summon.'),
  ],
  smite: [rule('supplement', `The warrior’s talent. ${TALENTS.smite.summary}`)],
  spell: [
    rule('supplement', `The mage’s talent. ${TALENTS.spell.summary}`),
    rule('supplement', 'The Akasha is lost when the spell is resisted.'),
    rule('supplement', 'Healing several targets costs the Akasha again for each of them.'),
  ],
  vanish: [rule('supplement', `The rogue’s talent. ${TALENTS.vanish.summary}`)],
  summon: [rule('supplement', `The priest’s talent. ${TALENTS.summon.summary}`)],
  rest: [rule('supplement', 'Health and Akasha are generated anew each day.')],
  foes: [rule('supplement', 'A monster is described by its dice, one score for all characteristics, and its Health.')],
});

const dieCode = (rules: RuleSet): Teachings => ({
  checks: [
    rule('core', 'Opposed check: roll the code’s two die codes together. The higher total wins.', 2),
    asPlayed(
      rules,
      'supplement',
      ({ bands = [] }) =>
        `Die codes by score: ${bands.map((band) => `${band.name.replace('-', '–')} ${formatDice(band.dieCode)}`).join(', ')}.`,
      1,
    ),
    ANSWERING,
    LOWERING,
  ],
  ties: [asPlayed(rules, 'core', tie, 3), criticals(rules, 3)],
  unopposed: [rule('ruling', UNOPPOSED_TEST, 4), rule('supplement', '1 karma rerolls a failure.', 4)],
  turns: turns(rules, 4),
  damage: [rule('core', 'After a hit, roll the weapon’s damage.', 2)],
  armor: [rule('supplement', 'Damage comes off Health or Armor Points, split as you like.'), BREAKING],
  fallen: [rule('supplement', 'This version has no bleeding out, and so no stabilizing.')],
  karma: [
    rule('supplement', `Before a conflict roll, 1 to ${rules.maxKarmaBonus} karma buy a bonus of that size.`, 3),
    rule('core', `${TIE_KARMA} karma wins a tie that you would lose.`),
    rule('supplement', '1 karma rerolls a failed unopposed test.'),
  ],
  akasha: [rule('supplement', 'Akasha is magical energy. This version has no talents, so you spend it by hand.')],
  foes: [
    rule(
      'supplement',
      `A monster has one score in every characteristic. From rank 1 up: ${MONSTER_SCORES.join(', ')}.`,
    ),
  ],
});

const BY_VERSION: Record<RulesId, (rules: RuleSet) => Teachings> = { level, 'die-code': dieCode };

export const teachingsOf = (rules: RuleSet): Teachings => ({ ...BY_VERSION[rules.id](rules), ...inBoth(rules) });
