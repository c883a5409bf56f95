import { CHARACTERISTICS } from '../../rules/character/characteristics';

/** The form in which typed keys and fixed words are compared: `In Hand`, `in_hand` and `inHand` are one key. */
export const keyOf = (text: string): string =>
  text
    .slice(0, 200)
    .normalize('NFKC')
    .trim()
    .replace(/\.$/, '')
    .toLowerCase()
    .replace(/[\s_\u2010-\u2015\u2212-]/g, '');

export const valueAt = (record: Record<string, unknown>, key: string): unknown =>
  Object.entries(record).find(([typed]) => keyOf(typed) === key)?.[1];

/** What players of other games call our fields. */
const OTHER_NAMES: Record<string, string> = {
  archetype: 'class profession job',
  species: 'race ancestry kin',
  characteristics: 'stats abilities attributes scores abilityscores',
  strength: 'str',
  agility: 'agi dex dexterity',
  endurance: 'con constitution stamina',
  intelligence: 'int',
  wisdom: 'wis',
  willpower: 'will',
  charisma: 'cha',
  level: 'lvl',
  health: 'hp hitpoints healthpoints life',
  akasha: 'mana mp',
  armor: 'armour',
  gold: 'gp money coins',
  items: 'inventory equipment gear pack',
  actions: 'spells attacks',
  effects: 'conditions',
  description: 'background backstory appearance',
  count: 'quantity qty amount',
  amount: 'damage',
  damage: 'dmg dice',
  dice: 'bonus modifier',
  cost: 'akasha price',
  minion: 'name',
  heroes: 'members players characters',
  characters: 'heroes foes monsters',
  parties: 'party',
  combatants: 'characters foes monsters enemies',
};

const pairsOf = (word: string): string[] => Array.from(` ${word}`, (letter, at) => letter + (word[at] ?? ' '));

const lettersOf = (word: string): string => Array.from(word).sort().join('');

/** The known key that a wrong one stands for: by another name, by swapped letters, or by sharing half its letter pairs. */
export function closestKey(typed: string, known: readonly string[]): string | undefined {
  const word = keyOf(typed).slice(0, 40);
  const pairs = pairsOf(word);
  const likeness = (key: string): number => {
    if (OTHER_NAMES[key]?.split(' ').includes(word) || lettersOf(keyOf(key)) === lettersOf(word)) return 1;
    const own = pairsOf(keyOf(key));
    return own.filter((pair) => pairs.includes(pair)).length / Math.max(own.length, pairs.length);
  };
  return known.filter((key) => likeness(key) >= 0.5).sort((a, b) => likeness(b) - likeness(a))[0];
}

/** What to write in place of a key that is not among the known ones, if that can be guessed. */
export function adviceOn(typed: string, known: readonly string[]): string | undefined {
  const scores: readonly string[] =
    known.includes('characteristics') && known.includes('health') ? CHARACTERISTICS : [];
  const guess = closestKey(typed, [...known, ...scores]);
  return guess && scores.includes(guess)
    ? `It belongs in “characteristics”, as in "characteristics": { "${guess}": 3 }.`
    : guess && `Did you mean “${guess}”?`;
}
