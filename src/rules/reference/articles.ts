import { searchable } from '../text';
import { houseRuleDifferences, type Difference } from '../versions/house-rules';
import type { RuleSet } from '../versions/rule-set';
import { rulingsFor, type Ruling } from '../versions/rulings';
import { RULES } from '../versions/versions';
import type { Rule } from './rule';
import { teachingsOf } from './teachings';
import type { Topic } from './topics';

export interface Article {
  topic: Topic;
  title: string;
  rules: Rule[];
}

/** In the order of the page, each with other words that a player may look for it by. */
const HEADINGS: Record<Topic, [title: string, alsoCalled?: string]> = {
  houseRules: ['Your house rules'],
  checks: ['Opposed checks', 'attack defend defence contest conflict'],
  ties: ['Ties and criticals', 'tied draw'],
  unopposed: ['Unopposed checks', 'test skill save'],
  turns: ['Turns', 'initiative order'],
  damage: ['Wounds and damage', 'hit points hp'],
  armor: ['Armor', 'armour absorb broken'],
  fallen: ['At 0 Health', 'bleeding stabilizing stabilize stabilise death dying dead down zero'],
  karma: ['Karma', 'luck'],
  akasha: ['Akasha', 'mana magic'],
  smite: ['Smite', 'talents'],
  spell: ['Spell', 'talents spells casting magic'],
  vanish: ['Vanish', 'talents hide'],
  summon: ['Summon', 'talents'],
  conditions: ['Conditions', 'effects duration'],
  rest: ['A new day', 'rest sleep recover'],
  codes: ['The eight codes'],
  characteristics: ['Characteristics', 'attributes stats scores'],
  foes: ['Foes', 'monsters enemy enemies opponents'],
};

/** Several bands of die codes share one setting. */
const isChangedBy = (setting: string, { what }: Difference): boolean => setting.startsWith(what.replace(/ for .*/, ''));

/** All that Rules at hand says to a table: the game's rules as it plays them, and our rulings beside them. */
export function articlesOf(rules: RuleSet): Article[] {
  const departures = houseRuleDifferences(RULES[rules.id], rules);
  const teachings = {
    ...teachingsOf(rules),
    houseRules: departures.map(({ what, from, to }): Rule => ({
      standing: 'house',
      term: what,
      text: `${to} (otherwise ${from})`,
    })),
  };
  const ours = ({ text, setting }: Ruling): Rule => ({
    standing: 'ruling',
    text,
    ...(setting && { isReplaced: departures.some((each) => isChangedBy(setting, each)) }),
  });
  return (Object.keys(HEADINGS) as Topic[])
    .map((topic) => ({
      topic,
      title: HEADINGS[topic][0],
      rules: [
        ...(teachings[topic] ?? []),
        ...rulingsFor(rules.id)
          .filter((ruling) => ruling.topic === topic && !teachings[topic]?.some(({ text }) => text === ruling.text))
          .map(ours),
      ],
    }))
    .filter((article) => article.rules.length > 0);
}

const wordsOf = (text: string): string[] => searchable(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The beginnings of words that a search looks for: “criticals” and “bleeding” look for “critical” and “bleed”. */
export const stemsOf = (search: string): string[] =>
  wordsOf(search).map((word) => word.replace(/(?<=.{4})(ing|ed)$|(?<=.{2}[^s])s$/, ''));

export const hasStem = (text: string, stem: string): boolean => wordsOf(text).some((word) => word.startsWith(stem));

/** The rules in which every word is found, in their own text or their heading. Articles found by heading come first. */
export function searchArticles(articles: readonly Article[], search: string): Article[] {
  const stems = stemsOf(search);
  const headingOf = ({ topic }: Article): string => HEADINGS[topic].join(' ');
  const isNamed = (article: Article): number => Number(stems.every((stem) => hasStem(headingOf(article), stem)));
  return articles
    .map((article) => ({
      ...article,
      rules: article.rules.filter(({ standing, term = '', text }) =>
        stems.every((stem) => hasStem(`${headingOf(article)} ${standing} ${term} ${text}`, stem)),
      ),
    }))
    .filter(({ rules }) => rules.length > 0)
    .sort((a, b) => isNamed(b) - isNamed(a));
}
