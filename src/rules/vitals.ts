import type { Character, Track } from './character';
import { COUNT, type Range } from './numbers';
import { rulesOf } from './versions';

export const VITALS = { health: 'Health', armor: 'Armor Points', akasha: 'Akasha', karma: 'Karma' } as const;

export type Vital = keyof typeof VITALS;

export type Condition = { kind: 'standing' | 'down' | 'stabilized' | 'dead' } | { kind: 'bleeding'; turnsLeft: number };

/** There are no Armor Points without armor. Karma has no maximum. */
export function trackOf(character: Character, vital: Vital): Track | undefined {
  if (vital === 'karma') return { current: character.karma, max: 0 };
  return vital === 'armor' ? character.armor?.points : character[vital];
}

export const rangeOf = ({ current, max }: Track): Range => (max > 0 ? { min: 0, max: Math.max(current, max) } : COUNT);

/** A full track stays full as its maximum changes. Any other keeps its points, up to the new maximum. */
export function withMaximum({ current, max: before }: Track, max: number): Track {
  if (current === before) return { current: max, max };
  return { current: max === 0 || max === before ? current : Math.min(current, max), max };
}

export function setVital(character: Character, vital: Vital, current: number): Character {
  const { armor, health, akasha } = character;
  switch (vital) {
    case 'health':
      return { ...character, health: { ...health, current }, ...(current > 0 && { fate: null, turnsBled: 0 }) };
    case 'armor':
      return { ...character, armor: armor && { ...armor, points: { ...armor.points, current } } };
    case 'akasha':
      return { ...character, akasha: { ...akasha, current } };
    case 'karma':
      return { ...character, karma: current };
  }
}

/** Moves a vital up or down, stopping at 0 and at its maximum. */
export function shiftVital(character: Character, vital: Vital, change: number): Character {
  const track = trackOf(character, vital);
  if (!track || change === 0) return character;
  return setVital(character, vital, Math.max(0, Math.min(rangeOf(track).max, track.current + change)));
}

export function conditionOf(character: Character): Condition {
  const { health, fate, turnsBled } = character;
  if (fate === 'dead') return { kind: 'dead' };
  if (health.max === 0 || health.current > 0) return { kind: 'standing' };
  const turns = rulesOf(character).turnsToBleedOut?.(character);
  if (turns === undefined) return { kind: 'down' };
  return fate === 'stabilized' ? { kind: fate } : { kind: 'bleeding', turnsLeft: Math.max(0, turns - turnsBled) };
}

export const mostArmorCanTake = ({ armor }: Character, damage: number): number =>
  Math.min(damage, armor?.points.current ?? 0);

// Ruling: one wound is one Health Point.
export function takeDamage(character: Character, damage: number, toArmor: number): Character {
  if (damage <= 0) return character;
  const absorbed = Math.min(toArmor, mostArmorCanTake(character, damage));
  const hurt = shiftVital(shiftVital(character, 'armor', -absorbed), 'health', absorbed - damage);
  return conditionOf(character).kind === 'stabilized' ? { ...hurt, fate: 'dead' } : hurt;
}

// Ruling: neither healing nor a new day brings back the dead.
export const heal = (character: Character, wounds: number): Character =>
  character.fate === 'dead' ? character : shiftVital(character, 'health', Math.max(0, wounds));

function refill(character: Character, vital: Vital): Character {
  const max = trackOf(character, vital)?.max;
  return max ? setVital(character, vital, max) : character;
}

export const repairArmor = (character: Character): Character => refill(character, 'armor');

// Ruling: a new day refills Health and Akasha, and nothing else.
export const newDay = (character: Character): Character =>
  character.fate === 'dead' ? character : refill(refill(character, 'health'), 'akasha');

export function bleedOneTurn(character: Character): Character {
  const condition = conditionOf(character);
  if (condition.kind !== 'bleeding') return character;
  return { ...character, turnsBled: character.turnsBled + 1, fate: condition.turnsLeft <= 1 ? 'dead' : null };
}

export const STABILIZING_AKASHA = 1;

export const payToStabilize = (helper: Character): Character => shiftVital(helper, 'akasha', -STABILIZING_AKASHA);

export const stabilize = (character: Character): Character =>
  conditionOf(character).kind === 'bleeding' ? { ...character, fate: 'stabilized' } : character;

/** The table's word overrules a death. */
export const revive = (character: Character): Character => ({ ...character, fate: null, turnsBled: 0 });

export function describeCondition(condition: Condition): string {
  switch (condition.kind) {
    case 'standing':
      return 'On their feet';
    case 'down':
      return 'Down at 0 Health';
    case 'bleeding':
      return `Unconscious and bleeding out: ${condition.turnsLeft} ${condition.turnsLeft === 1 ? 'turn' : 'turns'} left`;
    case 'stabilized':
      return 'Unconscious and stabilized';
    case 'dead':
      return 'Dead';
  }
}

/** What became of a character's vitals, for the log: “Health 11 → 8, Armor Points 2 → 0”. */
export function describeVitalChanges(before: Character, after: Character): string {
  const changes = (Object.keys(VITALS) as Vital[]).flatMap((vital) => {
    const [from, to] = [before, after].map((each) => trackOf(each, vital)?.current);
    return from === to ? [] : [`${VITALS[vital]} ${from} → ${to}`];
  });
  const [was, now] = [before, after].map((each) => describeCondition(conditionOf(each)));
  return [changes.join(', '), was !== now && now].filter(Boolean).join('. ');
}
