import type { RulesId } from '../character/character';

export interface Ruling {
  text: string;
  /** The one version that it concerns, if not both. */
  only?: RulesId;
  /** The house rule that a table can put in its place, by its name in Edit. */
  setting?: string;
}

/** What this sheet decided where the game's text is silent. Rules at hand shows it, and the manual is made from it. */
export const RULINGS: Ruling[] = [
  { text: 'Ties go to the defender, and 1 karma wins one, in both versions.', setting: 'Ties' },
  { text: 'Karma is offered on a tie after the dice are seen, to a hero who would lose it. Foes spend none.' },
  { text: 'The code decides who defends: Perception is a defense even when you are the one searching.' },
  { text: 'While the defense against magic is lowered, a spell takes effect with no roll and no critical.' },
  { text: 'One wound is one Health Point. A new day refills Health and Akasha, and nothing else.' },
  { text: 'Healing and a new day do not bring back the dead. A death can be overruled.' },
  { text: 'Characters oppose only characters of the same rules version.' },
  { text: 'A critical changes no number.', setting: 'Damage after a critical hit' },
  {
    text: 'The highest Speed acts first. On equal Speed heroes act before foes, then in the order added.',
    setting: 'Turn order',
  },
  { text: 'Whoever joins a fight after their place has passed waits for the next round.' },
  {
    text: 'Bleeding and timed effects count down as their bearer’s turn ends, but not in the turn in which they began.',
  },
  { text: 'A condition that its bearer already has starts anew, and does not count twice.' },
  {
    text: 'A foe at 0 Health is out of the fight. A hero who is not standing takes no action and stabilizes nobody; the sheet still rolls for them, and says so.',
  },
  {
    only: 'level',
    text: '“Twice” means at least twice, and the winner must be above zero. A tie is never critical.',
    setting: 'Criticals in opposed checks',
  },
  {
    only: 'level',
    text: 'Unopposed checks keep the published 12 and 18. A 1 means nothing special in an opposed check.',
    setting: 'Unopposed success at, Unopposed critical at',
  },
  {
    only: 'level',
    text: 'Outside the eight codes the bonus past level 5 counts too, and the player says who defends.',
  },
  { only: 'level', text: 'Each weapon, and bare hands, has its own damage, starting at 1.' },
  {
    only: 'level',
    text: 'Bare hands use Strength or Agility. Until you choose, this and Spellcasting use the highest eligible score.',
  },
  {
    only: 'level',
    text: 'In destroyed armor you count as unarmored. Armor with no points tracked is never destroyed.',
  },
  { only: 'level', text: 'With Endurance 0 or less you bleed out when the first turn passes.' },
  {
    only: 'level',
    text: 'A wounding spell costs its Akasha for each target, unless the GM says otherwise. The caster rolls once, each target resists, and the wounds are rolled once.',
  },
  {
    only: 'die-code',
    text: 'There are no levels or criticals, and gear changes no code. You type each weapon’s damage dice.',
    setting: 'Criticals in opposed checks',
  },
  {
    only: 'die-code',
    text: 'Die codes follow the revision with 1d4 to 2d8, whose 61–80 column is inferred.',
    setting: 'Die codes by score',
  },
  { only: 'die-code', text: 'An unopposed test rolls one die code, and meeting the GM’s target succeeds.' },
  { only: 'die-code', text: 'An opposed check outside the eight codes rolls the die codes that the GM names.' },
];

export const rulingsFor = (id: RulesId): Ruling[] => RULINGS.filter(({ only = id }) => only === id);
