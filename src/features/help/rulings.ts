import type { RulesId } from '../../rules/character';

const BOTH = [
  'Karma is offered on a tie after the dice are seen, and only to an attacking hero.',
  'The code decides who defends: Perception is a defense even when you are the one searching.',
  'While the defense against magic is lowered, a spell takes effect with no roll and no critical.',
  'One wound is one Health Point. A new day refills Health and Akasha, and nothing else.',
  'Characters oppose only characters of the same rules version.',
];

/** What this sheet decided where the game's text is silent. */
export const RULINGS: Record<RulesId, string[]> = {
  level: [
    'Ties go to the defender, and 1 karma wins one, as in the Die-code rules.',
    ...BOTH,
    '“Twice” means at least twice, and the winner must be above zero. A tie is never critical, and a critical changes no number.',
    'A 1 means nothing special in an opposed check. The bonus past level 5 counts outside the eight codes too.',
    'Each weapon, and bare hands, has its own damage, starting at 1. Bare hands use Strength or Agility, as you choose.',
    'In destroyed armor you count as unarmored. Armor with no points tracked is never destroyed.',
    'With Endurance 0 or less you bleed out when the first turn passes. Healing and a new day do not bring back the dead.',
  ],
  'die-code': [
    ...BOTH,
    'There are no levels or criticals, and gear changes no code. You type each weapon’s damage dice.',
    'An unopposed test rolls one die code, and meeting the GM’s target succeeds.',
    'An opposed check outside the eight codes rolls the die codes that the GM names.',
  ],
};
