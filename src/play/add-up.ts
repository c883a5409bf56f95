import { withEntry, type Character, type Track } from '../rules/character/character';
import { armorsOf, withArmors } from '../rules/character/gear';
import { stateOf } from '../rules/character/vitals';
import { COINS, COUNT } from '../rules/numbers';
import { merge, type FieldPath } from './compare';
import { sheetOf, withCopy, type Encounter, type Roster } from './encounter/encounter';

type Sides<T> = readonly [base: T, mine: T, theirs: T];

const each = <T, U>([base, mine, theirs]: Sides<T>, read: (side: T) => U): Sides<U> => [
  read(base),
  read(mine),
  read(theirs),
];

const summed = ([base, mine, theirs]: Sides<number>, most = COUNT.max): number =>
  Math.max(0, Math.min(most, mine + theirs - base));

/** Points end above their maximum only as far as a side had them there. */
function summedTrack(sides: Sides<Track>, max: number): Track {
  const over = sides.slice(1).map((side) => (side.max > 0 && side.current > side.max ? side.current : 0));
  const points = each(sides, ({ current }) => current);
  return { current: summed(points, max > 0 ? Math.max(max, ...over) : COUNT.max), max };
}

function withSummedLife(merged: Character, sides: Sides<Character>): Character {
  const [base, ...changed] = sides;
  const hasFate = (fate: Character['fate']): boolean =>
    base.fate === fate ? changed.every((side) => side.fate === fate) : changed.some((side) => side.fate === fate);
  const tracks = each(sides, ({ health }) => health);
  const health = summedTrack(tracks, merged.health.max);
  const turnsBled = summed(each(sides, (side) => side.turnsBled));
  if (hasFate('dead')) return { ...merged, health: { ...health, current: 0 }, fate: 'dead', turnsBled };
  if (health.current > 0) return { ...merged, health, fate: null, turnsBled: 0 };
  const fallen: Character = { ...merged, health, fate: hasFate('stabilized') ? 'stabilized' : null, turnsBled };
  return turnsBled > 0 && stateOf(fallen).turnsLeft === 0 ? { ...fallen, fate: 'dead' } : fallen;
}

const isOnAllSides = <T>(sides: Sides<T | undefined>): sides is Sides<T> => !sides.includes(undefined);

function withSum(merged: Character, [field, id = '', part]: FieldPath, sides: Sides<Character>): Character {
  if (field === 'life') return withSummedLife(merged, sides);
  if (field === 'karma' || field === 'gold' || field === 'silver')
    return {
      ...merged,
      [field]: summed(
        each(sides, (side) => side[field]),
        field === 'karma' ? COUNT.max : COINS.max,
      ),
    };
  if (field === 'akasha') {
    const tracks = each(sides, ({ akasha }) => akasha);
    return { ...merged, akasha: summedTrack(tracks, merged.akasha.max) };
  }
  if (field === 'items' && part === 'count') {
    const counts = each(sides, ({ items }) => items.find((item) => item.id === id)?.count);
    return isOnAllSides(counts) ? { ...merged, items: withEntry(merged.items, id, { count: summed(counts) }) } : merged;
  }
  if (field !== 'armors' || part !== 'points') return merged;
  const pointsOn = (side: Character): Track | undefined => armorsOf(side).find((armor) => armor.id === id)?.points;
  const tracks = each(sides, pointsOn);
  if (!isOnAllSides(tracks)) return merged;
  const points = summedTrack(tracks, pointsOn(merged)?.max ?? 0);
  return withArmors(merged, withEntry(armorsOf(merged), id, { points }), merged.armor?.id);
}

/**
 * Merges two sides that each played on from `base`. What both did to a running count adds up, even where they did the
 * same, so neither side may already hold the other's change. Any other clash goes to `mine`.
 */
export function addUp(base: Character, mine: Character, theirs: Character): Character {
  const { value, clashes } = merge(base, mine, theirs);
  return clashes.reduce((merged, { path }) => withSum(merged, path, [base, mine, theirs]), value);
}

/** The same for an encounter, in which what both sides did to a foe's copy adds up. */
export function addUpEncounter(base: Encounter, mine: Encounter, theirs: Encounter, characters: Roster): Encounter {
  const { value, clashes } = merge(base, mine, theirs);
  return clashes.reduce((merged, { path: [, id, part] }) => {
    if (part !== 'copy') return merged;
    const sheets = each([base, mine, theirs], (side) => {
      const combatant = side.combatants.find((other) => other.id === id);
      return combatant && sheetOf(side, combatant, characters);
    });
    return isOnAllSides(sheets) ? withCopy(merged, addUp(...sheets), characters) : merged;
  }, value);
}
