import type { Talent } from '../versions/rule-set';

/** What Rules at hand can be opened at. */
export type Topic =
  | 'houseRules'
  | 'checks'
  | 'ties'
  | 'unopposed'
  | 'turns'
  | 'damage'
  | 'armor'
  | 'fallen'
  | 'karma'
  | 'akasha'
  | 'smite'
  | 'spell'
  | 'vanish'
  | 'summon'
  | 'conditions'
  | 'rest'
  | 'codes'
  | 'characteristics'
  | 'foes';

const BY_PURCHASE: Record<Talent['buys'], Topic> = {
  damage: 'smite',
  spell: 'spell',
  turns: 'vanish',
  story: 'summon',
};

/** Where a talent is explained, whatever its owner calls it. Without a talent, Akasha is spent by hand. */
export const topicOfTalent = (talent: Talent | undefined): Topic => (talent ? BY_PURCHASE[talent.buys] : 'akasha');
