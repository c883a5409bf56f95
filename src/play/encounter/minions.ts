import { minionsOf, ownerOf } from '../../rules/character/minion';
import type { Encounter, Fighter } from './encounter';

// An encounter does not store minions. Whoever is in it brings those that their sheet has in play.

/** The most minions that an encounter shows, whatever its combatants' sheets hold. */
const MOST_MINIONS = 100;

const known = new WeakMap<object, Fighter>();

function followersOf({ id: master, character, side, hidden, minionTotals, sheet: masters }: Fighter): Fighter[] {
  return minionsOf(masters).map((sheet) => {
    const shared = { character, side, hidden, perception: minionTotals?.[sheet.id.slice(master.length)] ?? null };
    const last = known.get(sheet);
    if (last && Object.entries(shared).every(([key, value]) => last[key as keyof Fighter] === value)) return last;
    const fighter = { ...shared, id: sheet.id, master, sheet, playerRolls: false, copy: {}, was: {}, number: 0 };
    known.set(sheet, fighter);
    return fighter;
  });
}

/** The minions of these fighters. Each is a copy on its master's side, and is hidden when its master is. */
export const minionsWith = (masters: readonly Fighter[]): Fighter[] =>
  masters.flatMap(followersOf).slice(0, MOST_MINIONS);

/** Sets Perception totals, by the ids of those who rolled them. A minion's is kept with its master's. */
export const withPerceptions = (encounter: Encounter, totals: ReadonlyMap<string, number | null>): Encounter => ({
  ...encounter,
  combatants: encounter.combatants.map(({ minionTotals: _, ...each }) => {
    const ofMinions = [...totals].flatMap(([id, total]) =>
      id !== each.id && ownerOf(id) === each.id && total !== null ? [[id.slice(each.id.length), total] as const] : [],
    );
    return {
      ...each,
      perception: totals.get(each.id) ?? null,
      ...(ofMinions.length > 0 && { minionTotals: Object.fromEntries(ofMinions) }),
    };
  }),
});

/** Whether someone, or their master, is one of the encounter's combatants. */
export const isIn = (encounter: Encounter | undefined, id: string): boolean =>
  !!encounter?.combatants.some((each) => each.id === ownerOf(id));

export const isHiddenIn = (encounter: Encounter | undefined, id: string | undefined): boolean =>
  id !== undefined && !!encounter?.combatants.some((each) => each.hidden && each.id === ownerOf(id));

/** A minion plays by a foe's rules, so its sheet alone does not say that it is with the heroes. */
export const isHeroesMinion = ({ master, side }: Fighter): boolean => master !== undefined && side === 'hero';
