import { expect } from 'vitest';
import { STASH } from '../../src/play/party/loot';
import { blankItem, blankWeapon } from '../../src/rules/character/character';
import { minionIdOf } from '../../src/rules/character/minion';
import { perform } from '../../src/store/play/commands';
import { edit, editEncounter } from '../../src/store/records/edits';
import { editParty } from '../../src/store/records/parties';
import { undo } from '../../src/store/records/undo';
import { bladesOf, MINIONS } from './tally';

// What people do. Each act enters itself in the tally, and leaves with its device the way to take that back.

function counted(world, device, hero, changes, more = {}) {
  const add = (sign) => {
    for (const [id, count, by] of changes) world.tally.heroes.get(id ?? hero)[count] += sign * by;
  };
  add(1);
  device.undoable.push({ takeBack: () => add(-1), ...more });
}

const change = (device, hero, fields) =>
  expect(edit(device.store, hero, 'edit', (each) => ({ ...each, ...fields(each) }))).toBeDefined();
const command = (device, order) => expect(perform(device.store, order)).toBeDefined();
const withLine = (text, line) => (text ? `${text}\n${line}` : line);

/** Silver and a potion go into the stash or come out of it, from a seat or on the GM's laptop. */
function useStash(world, device, hero) {
  const isGm = world.gms.includes(device);
  if (!isGm && device.seat?.status !== 'connected') return;
  const [sign, silver] = [world.random(2) ? 1 : -1, 1 + world.random(9)];
  const things = [{ list: 'items', id: 'potions', count: 1 }];
  command(device, {
    kind: 'stash',
    party: 'party',
    way: sign > 0 ? 'in' : 'out',
    actor: hero,
    gold: 0,
    silver,
    things,
  });
  const add = (by) => {
    for (const [holder, way] of [
      [world.tally.stash, by],
      [world.tally.heroes.get(hero), -by],
    ]) {
      holder.silver += way * silver;
      holder.potions += way;
    }
  };
  add(sign);
  device.undoable.push({ takeBack: () => add(-sign), evening: !isGm && world.evening });
  world.seen.stashed++;
}

/** A blade never goes back to someone who has had it, so no device can take an old sight of it for the present one. */
function bladeToMove(world, shown, from, to) {
  const isThere = ({ name }) =>
    bladesOf(world.tally, from).includes(name) && !world.tally.blades.get(name).includes(to);
  const blade = shown.find(isThere);
  if (!blade) return undefined;
  world.tally.blades.get(blade.name).push(to);
  world.seen.bladesMoved++;
  return { gold: 0, silver: 0, things: [{ list: 'weapons', id: blade.id, count: 1 }] };
}

/** What anyone can do to a hero whom their device holds. */
export const ON_A_HERO = {
  coins(world, device, hero) {
    const by = (1 + world.random(9)) * (world.random(2) ? 1 : -1);
    change(device, hero, ({ gold }) => ({ gold: gold + by }));
    counted(world, device, hero, [[hero, 'gold', by]]);
  },
  wound(world, device, hero) {
    const by = world.random(3) ? -1 - world.random(5) : 2;
    command(device, { kind: 'shift', actor: hero, vital: 'health', by });
    counted(world, device, hero, [[hero, 'health', by]]);
  },
  spend(world, device, hero) {
    command(device, { kind: 'shift', actor: hero, vital: 'akasha', by: -2 });
    counted(world, device, hero, [[hero, 'akasha', -2]]);
  },
  drink(world, device, hero) {
    const drunk = (item) => (item.name === 'Potion' ? { ...item, count: item.count - 1 } : item);
    change(device, hero, ({ items }) => ({ items: items.map(drunk) }));
    counted(world, device, hero, [[hero, 'potions', -1]]);
  },
  find(world, device, hero) {
    const [name, { things }] = [`Thing ${world.newId()}`, world.tally.heroes.get(hero)];
    change(device, hero, ({ items }) => ({ items: [...items, { ...blankItem(world.newId()), name }] }));
    things.add(name);
    // Somebody may have dropped it since, and then it can no longer be taken back.
    device.undoable.push({ takeBack: () => things.delete(name), isSafe: () => !world.dropped.has(name) });
  },
  drop(world, device, hero) {
    const { things } = world.tally.heroes.get(hero);
    // A thing that one device has dropped and brought back outlasts a drop on any device that has not heard of that.
    const canDrop = ({ name }) => things.has(name) && (world.dropped.get(name) ?? device) === device;
    const { name } = world.pick(device.sheet(hero).items.filter(canDrop)) ?? {};
    if (!name) return;
    change(device, hero, ({ items }) => ({ items: items.filter((item) => item.name !== name) }));
    things.delete(name);
    world.dropped.set(name, device);
    device.undoable.push({ takeBack: () => things.add(name) });
  },
};

/** A minion that this device shows and that nobody has dismissed, with its master's tally of minions. */
function minionOf(world, device, hero) {
  const { minions } = world.tally.heroes.get(hero);
  const { id, minion } = world.pick(device.sheet(hero).summoned.filter((each) => minions.has(each.minion))) ?? {};
  return { actor: id && minionIdOf(hero, id), kind: minion, minions };
}

/** A seat that is cut off in a fight is refused, and so is one whose GM has yet to hear of its minion. */
async function isReadyFor(world, device) {
  if (device.seat) await world.settle();
  return !device.seat || device.seat.status === 'connected';
}

const WITH_MINIONS = {
  summon(world, device, hero) {
    const kind = MINIONS.find((each) => !world.called.has(`${hero} ${each}`));
    if (!kind || (device.seat && device.seat.status !== 'connected')) return;
    const akasha = 1 + world.random(5);
    command(device, { kind: 'summon', actor: hero, minion: kind, count: 1, akasha });
    world.called.add(`${hero} ${kind}`);
    world.tally.heroes.get(hero).akasha -= akasha;
    world.tally.heroes.get(hero).minions.set(kind, 0);
    device.undoable = [];
    world.seen.summoned++;
  },
  woundMinion(world, device, hero) {
    const [{ actor, kind, minions }, wounds] = [minionOf(world, device, hero), 1 + world.random(5)];
    if (!actor) return;
    command(device, { kind: 'shift', actor, vital: 'health', by: -wounds });
    minions.set(kind, minions.get(kind) + wounds);
    device.undoable = [];
    world.seen.minionsHit++;
  },
  async dismiss(world, device, hero) {
    if (world.random(2) || !(await isReadyFor(world, device))) return;
    const { actor, kind, minions } = minionOf(world, device, hero);
    if (!actor) return;
    command(device, { kind: 'dismiss', actor });
    await isReadyFor(world, device);
    minions.delete(kind);
    device.undoable = [];
    world.seen.dismissed++;
  },
};

const withRelic = (goods, list, relic) => ({ ...goods, [list]: [...goods[list], relic] });
const anyHero = (world, but) => world.pick([...world.tally.heroes.keys()].filter((id) => id !== but));

/** Where a relic can be. Each puts it there on one laptop, and gives the way to hand it out on any. */
const HANDING_OUT = [
  function fromStash(world, store, item) {
    const list = world.pick(['weapons', 'items']);
    const relic = list === 'items' ? item : { ...blankWeapon(item.id, '1d8'), name: item.name };
    editParty(store, 'party', 'stock', (party) => ({ ...party, stash: withRelic(party.stash, list, relic) }));
    const picked = { gold: 0, silver: 0, things: [{ list, id: item.id, count: 1 }] };
    return (gm) => command(gm, { kind: 'stash', party: 'party', way: 'out', actor: anyHero(world), ...picked });
  },
  function fromHero(world, store, item) {
    const actor = anyHero(world);
    edit(store, actor, 'find', (hero) => withRelic(hero, 'items', { ...item, count: 2 }));
    world.tally.relics.push(item.name);
    return (gm) => {
      const count = gm.store === store ? 2 : 1 + world.random(2);
      const picked = { gold: 0, silver: 0, things: [{ list: 'items', id: item.id, count }] };
      command(gm, { kind: 'give', encounter: undefined, actor, targets: [anyHero(world, actor)], ...picked });
    };
  },
  function fromFoe(world, store, item) {
    edit(store, 'thief', 'arm', (thief) => ({ ...thief, items: [item] }));
    return (gm) => {
      const [encounter, targets] = ['lair', [...world.tally.heroes.keys()]];
      const foe = gm.store.repository.encounters.latest(encounter).combatants.find(({ copy }) => copy).id;
      const items = [{ name: item.name, count: 1, to: anyHero(world), source: { list: 'items', id: item.id, foe } }];
      for (const each of targets)
        for (const { minion } of gm.sheet(each).summoned) world.tally.heroes.get(each).minions.delete(minion);
      command(gm, { kind: 'start', encounter });
      command(gm, { kind: 'shift', encounter, actor: foe, vital: 'health', by: -5 });
      command(gm, { kind: 'endFight', encounter, targets, gold: 0, silver: 0, items, story: item.id, lines: [] });
    };
  },
];

/** Both of the GM's laptops know of a relic, and then each gives it to some hero. */
export async function handOutTwice(world) {
  const [[first, second], id] = [world.gms, world.newId()];
  const handOut = world.pick(HANDING_OUT)(world, first.store, { ...blankItem(id), name: `Relic ${id}` });
  await second.receive(await first.backup());
  for (const gm of world.gms) await handOut(gm);
  for (const gm of world.gms) gm.undoable = [];
  // The two may first meet on a player's laptop, which has neither the takers nor a log of the gifts.
  if (world.random(2))
    for (const [hero, [laptop]] of world.players) for (const gm of world.gms) await laptop.receive(await gm.link(hero));
  world.tally.relics.push(`Relic ${id}`);
  world.seen.handedTwice++;
}

export const BY_A_PLAYER = {
  ...ON_A_HERO,
  ...WITH_MINIONS,
  useStash,
  takeBlade(world, device, hero) {
    const picked =
      device.seat?.status === 'connected' && bladeToMove(world, device.seat.view.stash?.things ?? [], 'stash', hero);
    if (!picked) return;
    command(device, { kind: 'stash', way: 'out', actor: hero, ...picked });
    device.undoable = [];
  },
  giveBlade(world, device, hero) {
    const taker = world.pick(
      [...(device.seat?.standIns?.values() ?? [])].filter(({ name }) => world.tally.heroes.has(name)),
    );
    const picked =
      taker && device.seat.status === 'connected' && bladeToMove(world, device.sheet(hero).weapons, hero, taker.name);
    if (!picked) return;
    command(device, { kind: 'give', actor: hero, targets: [taker.id], ...picked });
    device.undoable = [];
  },
  note(world, device, hero) {
    const [line, { notes }] = [`PRIVATE-${hero} ${world.newId()}.`, world.tally.heroes.get(hero)];
    change(device, hero, (each) => ({ notes: withLine(each.notes, line) }));
    notes.add(line);
    device.undoable.push({ takeBack: () => notes.delete(line) });
  },
  /** Only a player's first laptop writes this, so the last one written is the right one. */
  describe(world, device, hero) {
    if (device.name !== hero) return;
    const tally = world.tally.heroes.get(hero);
    const [before, concept] = [tally.concept, world.newId()];
    change(device, hero, () => ({ concept }));
    tally.concept = concept;
    device.undoable.push({ takeBack: () => (tally.concept = before) });
  },
  /** Takes away the arrows that this device shows. Any that it has not heard of stay. */
  emptyQuiver(world, device, hero) {
    const line = device.sheet(hero).items.find(({ id }) => id === 'arrows');
    if (!line || world.dropped.has(`${hero}'s arrows`)) return;
    world.dropped.set(`${hero}'s arrows`, device);
    change(device, hero, ({ items }) => ({ items: items.filter(({ id }) => id !== 'arrows') }));
    world.tally.heroes.get(hero).arrows -= line.count;
    device.undoable = [];
  },
  give(world, device, hero) {
    const allies = [...(device.seat?.standIns?.values() ?? [])].filter(({ name }) => world.tally.heroes.has(name));
    const [taker, silver] = [world.pick(allies), 1 + world.random(9)];
    if (!taker || device.seat.status !== 'connected') return;
    if (!perform(device.store, { kind: 'give', actor: hero, targets: [taker.id], gold: 0, silver, things: [] })) return;
    const changes = [
      [hero, 'silver', -silver],
      [taker.name, 'silver', silver],
    ];
    counted(world, device, hero, changes, { evening: world.evening });
    world.seen.gifts++;
  },
};

export const BY_A_GM = {
  ...ON_A_HERO,
  ...WITH_MINIONS,
  useStash,
  /** Prepares gold and a blade in another encounter, runs it, and hands them out. */
  raid(world, device, hero) {
    const [targets, share, id] = [[...world.tally.heroes.keys()], 1 + world.random(9), world.newId()];
    const [blade, gold, isStashed] = [
      { ...blankWeapon(id, '1d8'), name: `Blade ${id}` },
      share * targets.length,
      world.random(2),
    ];
    editEncounter(device.store, 'raid', 'loot', (each) => ({
      ...each,
      loot: { ...each.loot, gold, weapons: [blade] },
    }));
    const items = [{ name: blade.name, count: 1, to: isStashed ? STASH : hero, source: { list: 'weapons', id } }];
    // The end of a fight dismisses the minions that this laptop knows of.
    for (const each of targets)
      for (const { minion } of device.sheet(each).summoned) world.tally.heroes.get(each).minions.delete(minion);
    command(device, { kind: 'start', encounter: 'raid' });
    command(device, { kind: 'endFight', encounter: 'raid', targets, gold, silver: 0, items, story: id, lines: [] });
    for (const each of targets) world.tally.heroes.get(each).gold += share;
    world.tally.blades.set(blade.name, [isStashed ? 'stash' : hero]);
    device.undoable = [];
  },
  split(world, device) {
    const [targets, share] = [[...world.tally.heroes.keys()], 1 + world.random(9)];
    command(device, { kind: 'loot', targets, gold: share * targets.length, silver: 0, items: [] });
    counted(
      world,
      device,
      undefined,
      targets.map((id) => [id, 'gold', share]),
    );
  },
  giveArrows(world, device, hero) {
    const count = 1 + world.random(5);
    command(device, { kind: 'loot', targets: [hero], gold: 0, silver: 0, items: [{ name: 'Arrow', count, to: hero }] });
    world.tally.heroes.get(hero).arrows += count;
    device.undoable = [];
  },
  ambush(world, device, hero) {
    const amount = 1 + world.random(5);
    command(device, { kind: 'deliver', encounter: 'fight', actor: world.foeId, targets: [hero], amount });
    counted(world, device, hero, [[hero, 'health', -amount]]);
  },
  woundFoe(world, device) {
    const amount = 1 + world.random(5);
    command(device, { kind: 'deliver', encounter: 'fight', targets: [world.foeId], amount });
    world.tally.foeHealth -= amount;
    device.undoable.push({ takeBack: () => (world.tally.foeHealth += amount) });
  },
  plot(world, device) {
    const line = `SECRET ${world.newId()}.`;
    editParty(device.store, 'party', 'note', (each) => ({ ...each, notes: withLine(each.notes, line) }));
    world.tally.partyNotes.add(line);
    device.undoable.push({ takeBack: () => world.tally.partyNotes.delete(line) });
  },
  annotate(world, device, hero) {
    change(device, hero, (each) => ({ notes: withLine(each.notes, `SECRET ${world.newId()}.`) }));
    device.undoable.push({ takeBack() {} });
  },
};

/** Undo has to take back this person's very last act. */
export async function takeBack(world, device) {
  const last = device.undoable.at(-1);
  if (!last || last.isSafe?.() === false) return;
  // What went through the GM's browser can be undone until that table closes, however often the GM reloads.
  if (last.evening && (last.evening !== world.evening || !device.seat)) return;
  if (last.evening) await world.settle();
  device.told = [];
  undo(device.store);
  if (last.evening) await world.settle();
  expect(device.told.join('\n'), `undo on ${device.name}`).toMatch(/^Undone: /m);
  device.undoable.pop().takeBack();
  world.seen.undone++;
}
