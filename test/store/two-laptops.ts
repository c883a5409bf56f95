import { expect } from 'vitest';
import { dealOut, spoilsOf } from '../../src/play/encounter/spoils';
import { decode } from '../../src/save/import/bundle';
import { allPlaced, UPDATE_ALL } from '../../src/save/import/import-plan';
import { isInDoubt } from '../../src/save/import/update';
import { exportAll } from '../../src/store/files/exporting';
import { planFor } from '../../src/store/files/import-plan';
import { acceptBundle } from '../../src/store/files/importing';
import { perform } from '../../src/store/play/commands';
import { valueOf } from '../characters';
import { exported, importText, profile, sheet } from '../play';

// A GM's two laptops, which hand things out while they are apart.

export const HEROES = ['Ada', 'Bo', 'Cy'];

/** Two laptops that hold the same campaign. What the second does is later by the clock. */
export async function laptops({ stash, loot, ada, foe }) {
  const later = profile();
  later.time += 60_000;
  const [one, two] = [await profile().open(), await later.open()];
  await importText(
    one,
    JSON.stringify({
      characters: [
        ...HEROES.map((name) => ({ id: name, name, ...(name === 'Ada' && ada) })),
        ...(foe ? [{ id: 'orc', name: 'Orc', role: 'foe', health: 5, ...foe }] : []),
      ],
      parties: [{ id: 'party', heroes: HEROES, stash }],
      encounters: [{ id: 'fight', party: 'party', loot, ...(foe && { combatants: [...HEROES, 'orc'] }) }],
    }),
  );
  await update(two, await backupOf(one));
  return [one, two];
}

export const backupOf = (store) => exported(() => exportAll(store));
export const update = (store, text, decisions = UPDATE_ALL) => acceptBundle(store, valueOf(decode(text)), decisions);
export const withoutLog = (text) => JSON.stringify({ ...JSON.parse(text), log: [] });
export const stashOf = (store) => store.repository.parties.latest('party').stash;
export const noticeOn = (store) => store.notices.getState().problem;

export const questionsOn = (store, text) =>
  allPlaced(valueOf(planFor(store, valueOf(decode(text)), UPDATE_ALL))).flatMap(({ conflict, after }) =>
    (conflict?.update.questions ?? []).flatMap(({ kind, key }) => (kind === 'count' ? `${after.id} ${key}` : [])),
  );

/** Answers “One thing” wherever that is asked. */
export async function updateAsOneThing(store, text) {
  const plan = valueOf(planFor(store, valueOf(decode(text)), UPDATE_ALL));
  const answersTo = (conflict) => conflict?.update.questions.filter(isInDoubt).map(({ key }) => [key, 'mine']) ?? [];
  const decisions = allPlaced(plan).map(({ key, conflict }) => [key, Object.fromEntries(answersTo(conflict))]);
  await update(store, text, new Map(decisions));
}

/** Who has what, as “Ada: 2 Potion”. */
export function holdings(store) {
  const loot = store.repository.encounters.latest('fight').loot;
  const all = [...HEROES.map((id) => [id, sheet(store, id)]), ['stash', stashOf(store)], ['loot', loot]];
  return all.flatMap(([who, { gold, weapons, spareArmor, items }]) =>
    [{ name: 'gold', count: gold }, ...weapons, ...spareArmor, ...items].flatMap(({ name, count = 1 }) =>
      count > 0 ? [`${who}: ${count} ${name}`] : [],
    ),
  );
}

const picked = (goods, count) => {
  const list = ['weapons', 'spareArmor', 'items'].find((each) => goods[each].length > 0);
  const { id } = goods[list]?.find((each) => each.count !== 0) ?? {};
  return { silver: 0, gold: list ? 0 : count, things: id ? [{ list, id, count: list === 'items' ? count : 1 }] : [] };
};
export const take = (store, actor, count = 1) =>
  perform(store, { kind: 'stash', party: 'party', way: 'out', actor, ...picked(stashOf(store), count) });
export const stow = (store, actor, count = 1) =>
  perform(store, { kind: 'stash', party: 'party', way: 'in', actor, ...picked(sheet(store, actor), count) });
export const give = (store, actor, to, count = 1) =>
  perform(store, { kind: 'give', encounter: undefined, actor, targets: [to], ...picked(sheet(store, actor), count) });

export function endFight(store, to) {
  perform(store, { kind: 'start', encounter: 'fight' });
  const orc = store.repository.encounters.latest('fight').combatants.find(({ copy }) => copy);
  if (orc) perform(store, { kind: 'shift', encounter: 'fight', actor: orc.id, vital: 'health', by: -5 });
  const { finds, gold } = spoilsOf(store.repository.encounters.latest('fight'), store.repository.characters.records);
  const items = finds.flatMap((find) => dealOut(find, find.count, [to]));
  const ending = { gold, silver: 0, items, story: 'Won.', lines: [] };
  perform(store, { kind: 'endFight', encounter: 'fight', targets: HEROES, ...ending });
}

/** The first laptop takes in the second, and then the second the first. Gives what both then hold. */
export async function meet([one, two], updateFirst = update) {
  await updateFirst(one, await backupOf(two));
  const notice = noticeOn(one);
  await update(two, await backupOf(one));
  expect(holdings(two)).toEqual(holdings(one));
  expect(noticeOn(two)).toBeUndefined();
  return { held: holdings(one), notice };
}

export const totalOf = (held) => held.reduce((all, line) => all + Number(line.split(' ')[1]), 0);

export const SABER = { weapons: ['Saber'] };
export const potions = (count) => ({ items: [{ name: 'Potion', count }] });
