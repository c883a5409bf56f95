import { expect } from 'vitest';
import { sum } from '../../src/rules/numbers';

export const START = { gold: 5000, silver: 5000, health: 500, akasha: 500, potions: 500, arrows: 20 };
export const MOST = 1000;
/** Each hero has these kinds of minion, and summons each at most once. */
export const MINIONS = ['imp', 'hound', 'wisp', 'crow'];

/** What each person did, added up with none of the product's code. No count comes near a bound. */
export function newTally(heroIds) {
  // A hero's `minions` are the wounds of each that is in play, by the id of its kind.
  const heroes = new Map(
    heroIds.map((id) => [id, { ...START, concept: '', things: new Set(), notes: new Set(), minions: new Map() }]),
  );
  // Each looted blade is listed by its name, with everyone who has had it. The last of them has it now.
  return {
    heroes,
    partyNotes: new Set(),
    foeHealth: START.health,
    stash: { silver: START.silver, potions: START.potions },
    blades: new Map(),
    // What both of the GM's laptops have handed out, by name, once for each that there is.
    relics: [],
  };
}

const countOf = ({ items }, name) => sum(items.filter((item) => item.name === name).map(({ count }) => count));

export const bladesOf = (tally, holder) =>
  [...tally.blades].flatMap(([name, holders]) => (holders.at(-1) === holder ? [name] : [])).sort();

const weaponsIn = ({ weapons }) => weapons.flatMap(({ name }) => (name.startsWith('Relic') ? [] : [name])).sort();

/** Every relic is in one place. */
export function expectRelics(device, tally) {
  const { characters, parties } = device.store.repository;
  const heroes = [...tally.heroes.keys()].map((id) => characters.latest(id));
  const held = [...heroes, parties.latest('party').stash].flatMap(({ weapons, items }) =>
    [...weapons, ...items].flatMap(({ name, count = 1 }) => (name.startsWith('Relic') ? Array(count).fill(name) : [])),
  );
  expect(held.sort(), `the relics on ${device.name}`).toEqual([...tally.relics].sort());
}

export function expectStash(device, tally) {
  const { parties, encounters } = device.store.repository;
  const [{ stash }, { loot }] = [parties.latest('party'), encounters.latest('raid')];
  expect(
    { silver: stash.silver, potions: countOf(stash, 'Potion'), blades: weaponsIn(stash) },
    `the stash on ${device.name}`,
  ).toEqual({ ...tally.stash, blades: bladesOf(tally, 'stash') });
  expect(loot, `the loot on ${device.name}`).toMatchObject({ gold: 0, weapons: [] });
}

export function expectHero(device, id, tally, holdsNotes) {
  const [hero, { things, notes, minions, ...counts }] = [device.sheet(id), tally.heroes.get(id)];
  expect(
    {
      gold: hero.gold,
      silver: hero.silver,
      health: hero.health.current,
      akasha: hero.akasha.current,
      potions: countOf(hero, 'Potion'),
      arrows: countOf(hero, 'Arrow'),
      concept: hero.concept,
      blades: weaponsIn(hero),
      minions: Object.fromEntries(hero.summoned.map(({ minion, wounds }) => [minion, wounds])),
      inPlay: hero.summoned.length,
      things: hero.items.flatMap(({ name }) => (name.startsWith('Thing') ? [name] : [])).sort(),
    },
    `${id} on ${device.name}`,
  ).toEqual({
    ...counts,
    blades: bladesOf(tally, id),
    things: [...things].sort(),
    minions: Object.fromEntries(minions),
    inPlay: minions.size,
  });
  if (holdsNotes) expect(hero.notes.split('\n'), `notes on ${device.name}`).toEqual(expect.arrayContaining([...notes]));
}
