import type { Topic } from './topics';

/** Whose a rule is: the published conflict rules, the game's other pages, this sheet's, or the table's own. */
export type Standing = 'core' | 'supplement' | 'ruling' | 'house';

export interface Rule {
  standing: Standing;
  /** What it defines, where it is one of a list. */
  term?: string;
  text: string;
  /** The line of the printed primer that carries it, with its wording there if that takes in a ruling. */
  primer?: { line: number; text?: string };
  /** For a ruling that a house rule can replace: whether this table's does. */
  isReplaced?: boolean;
}

/** What the game says, by topic. */
export type Teachings = Partial<Record<Topic, Rule[]>>;

export const rule = (standing: Standing, text: string, line?: number): Rule => ({
  standing,
  text,
  ...(line !== undefined && { primer: { line } }),
});
