import { formatDice } from '../dice/dice';
import { capitalize } from '../text';
import type { RuleSet } from './rule-set';

export const TIE_WINNERS = ['defender', 'attacker'] as const;
export const CRITICAL_DAMAGES = ['unchanged', 'doubled'] as const;
export const TURN_ORDERS = ['speed', 'perception'] as const;

/** Where a table departs from the defaults. What is left out is as the version has it. */
export interface HouseRules {
  ties?: (typeof TIE_WINNERS)[number];
  criticals?: boolean;
  criticalDamage?: (typeof CRITICAL_DAMAGES)[number];
  successAt?: number;
  criticalAt?: number;
  /** Dice by score band, such as `21-40`. */
  dieCodes?: Partial<Record<string, string>>;
  turnOrder?: (typeof TURN_ORDERS)[number];
}

/** The rules that a table can vary in either version. */
export interface Variables {
  houseRules: HouseRules;
  ties: (typeof TIE_WINNERS)[number];
  hasCriticals: boolean;
  criticalDamage: (typeof CRITICAL_DAMAGES)[number];
  turnOrder: (typeof TURN_ORDERS)[number];
}

export const variablesOf = (houseRules: HouseRules, hasCriticals: boolean): Variables => ({
  houseRules,
  ties: houseRules.ties ?? 'defender',
  hasCriticals: houseRules.criticals ?? hasCriticals,
  // Ruling: a critical changes no number.
  criticalDamage: ((houseRules.criticals ?? hasCriticals) && houseRules.criticalDamage) || 'unchanged',
  turnOrder: houseRules.turnOrder ?? 'speed',
});

const TURN_ORDER_NAMES = {
  speed: 'the highest Speed acts first',
  perception: 'a Perception roll each round gives the turn order',
};

export const turnPrimer = ({ turnOrder }: Variables): string => `${capitalize(TURN_ORDER_NAMES[turnOrder])}.`;

/** Each setting that the version has, with its value in words. */
export function houseRuleValues(rules: RuleSet): Record<string, string> {
  const { ties, hasCriticals, criticalDamage, turnOrder, thresholds, bands = [] } = rules;
  return {
    Ties: `go to the ${ties}`,
    'Criticals in opposed checks': hasCriticals ? 'yes' : 'no',
    'Damage after a critical hit': criticalDamage,
    ...(thresholds && {
      'Unopposed success at': `${thresholds.successAt}`,
      'Unopposed critical at': `${thresholds.criticalAt}`,
    }),
    ...Object.fromEntries(bands.map(({ name, dieCode }) => [`Die code for ${name}`, formatDice(dieCode)])),
    'Turn order': turnOrder === 'speed' ? 'by Speed' : 'by a Perception roll each round',
  };
}

export interface Difference {
  what: string;
  from: string;
  to: string;
}

export function houseRuleDifferences(before: RuleSet, after: RuleSet): Difference[] {
  const was = houseRuleValues(before);
  return Object.entries(houseRuleValues(after)).flatMap(([what, to]) =>
    was[what] === to ? [] : [{ what, from: was[what] ?? '', to }],
  );
}
