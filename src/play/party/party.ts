import type { JournalEntry, RulesId } from '../../rules/character/character';
import type { HouseRules } from '../../rules/versions/house-rules';

/** The heroes whom a GM runs games for, and what the GM keeps about them. None of it travels with a hero. */
export interface Party {
  id: string;
  name: string;
  inTrash: boolean;
  rules: RulesId;
  houseRules: HouseRules;
  /** The ids of their sheets. */
  heroes: string[];
  /** The heroes whose players roll their own dice. */
  playerRolls: string[];
  notes: string;
  /** The GM's notes on each hero, by the hero's id. */
  heroNotes: Record<string, string>;
  journal: JournalEntry[];
}

export const blankParty = (id: string, rules: RulesId): Party => ({
  id,
  name: '',
  inTrash: false,
  rules,
  houseRules: {},
  heroes: [],
  playerRolls: [],
  notes: '',
  heroNotes: {},
  journal: [],
});
