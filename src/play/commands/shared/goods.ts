import * as v from 'valibot';
import { MAX_LIST_LENGTH, nameOf, withEntry } from '../../../rules/character/character';
import { COIN_NAMES, type Purse } from '../../../rules/character/coins';
import {
  describeGoods,
  goodsOf,
  NO_GOODS,
  takeThing,
  THING_LISTS,
  withAdded,
  withGoods,
  withStocked,
  type Goods,
  type Parted,
  type ThingRef,
} from '../../../rules/character/goods';
import { capitalize, withCommas } from '../../../rules/text';
import { idOnArrival, lineageOf, tagOf, type Lineage } from '../../lineage';
import type { Draw } from '../../log/entry';
import { keyOfLine } from '../../merge/cells';
import type { Party } from '../../party/party';
import type { Draft } from './draft';
import { anId, atLeastOne, someCoins } from './fields';
import { insist } from './refusal';

// Moving coins and things between characters, the stash and the loot. What leaves one holder arrives whole at the other.

export const aThing = v.object({ list: v.picklist(THING_LISTS), id: anId, count: atLeastOne });

const someThings = v.pipe(v.array(aThing), v.maxLength(THING_LISTS.length * MAX_LIST_LENGTH));

/** The fields of a command that says what to move. */
export const pickFields = { gold: someCoins, silver: someCoins, things: someThings };

export type Picked = Purse & { things: ThingRef[] };

export const isNothing = ({ gold, silver, things }: Picked): boolean => gold + silver + things.length === 0;

/** Whoever or whatever has goods, within one command. */
export interface Holder {
  id: string;
  /** A stash or loot keeps a line that has been emptied, so that a merge can tell if more was handed out than there was. */
  keepsEmptyLines?: boolean;
  /** For a foe, the encounter that the goods are kept in. Any other holder is a record of its own. */
  encounterId?: string | undefined;
  /** For a refusal, in the middle of a sentence. */
  name: string;
  get(): Goods;
  set(goods: Goods): void;
}

/** A foe's copy has its template's belongings anew in each fight. */
export const holderIdOf = ({ scene, encounter }: Draft, id: string): string =>
  scene.characters.has(id) ? id : `${encounter?.id} ${encounter?.fight} ${id}`;

export const sheetAsHolder = (draft: Draft, id: string): Holder => ({
  id: holderIdOf(draft, id),
  encounterId: draft.scene.characters.has(id) ? undefined : draft.encounter?.id,
  name: draft.nameForAll(draft.sheet(id)),
  get: () => goodsOf(draft.sheet(id)),
  set: (goods) => draft.change(id, (each) => withGoods(each, goods)),
});

export function stashAsHolder(draft: Draft): Holder {
  const party = (): Party => insist(draft.party, 'Only a party has a stash.');
  return {
    id: party().id,
    keepsEmptyLines: true,
    name: 'the stash',
    get: () => party().stash,
    set: (stash) => void (draft.party = { ...party(), stash }),
  };
}

/** Goods on their way: coins, some of an item, or one weapon or armor with its story. */
export type Moving = Goods & { lineage?: Lineage; drawings?: Drawing[] };

/** Coins or items that are leaving a record, for a taker who is not known yet. */
type Drawing = Omit<Draw, 'to' | 'into'> & { from: string };

export function drawingOn(
  { id, encounterId }: Pick<Holder, 'id' | 'encounterId'>,
  key: string,
  { carried, ...draw }: Pick<Draw, 'what' | 'name' | 'had' | 'count' | 'carried'>,
): Drawing {
  const lot = draw.what === 'gear' ? key : `${tagOf(id)}/${key}`;
  if (encounterId) return { ...draw, from: encounterId, lot, isOffFoe: true, ...(carried && { carried }) };
  return { ...draw, from: id, lot: key };
}

export function takeFrom(holder: Holder, wanted: ThingRef): Moving {
  const [goods, name] = [holder.get(), capitalize(holder.name)];
  const there: { id: string; name: string; count?: number } | undefined = goods[wanted.list].find(
    ({ id }) => id === wanted.id,
  );
  const { taken, left }: Parted = insist(
    takeThing(goods, wanted),
    there?.count
      ? `${name} has only ${there.count} of ${nameOf(there)}.`
      : `${name} no longer has ${there ? nameOf(there) : 'that'}.`,
  );
  const [{ id, list, count }, had] = [wanted, there?.count ?? 1];
  const draw = { name: there?.name, had, count, carried: taken };
  if (there && list !== 'items') {
    holder.set(left);
    const lineage = lineageOf(holder.id, list, there);
    const drawings = holder.encounterId ? [drawingOn(holder, lineage.origin, { ...draw, what: 'gear' })] : [];
    return { ...taken, lineage, drawings };
  }
  const isEmptied = holder.keepsEmptyLines && count === had;
  holder.set(isEmptied ? { ...goods, items: withEntry(goods.items, id, { count: 0, slots: 0 }) } : left);
  return { ...taken, drawings: [drawingOn(holder, keyOfLine(id), { ...draw, what: 'item' })] };
}

export function addTo(draft: Draft, holder: Holder, { lineage, drawings = [], ...goods }: Moving): void {
  const [own, handed] = [holder.get(), lineage && idOnArrival(lineage, holder.id)];
  const isFree = [...own.weapons, ...own.spareArmor].every(({ id }) => id !== handed);
  const add = holder.keepsEmptyLines ? withStocked : withAdded;
  const all = add(own, goods, () => (handed && isFree ? handed : draft.newId()));
  holder.set(insist(all, `${capitalize(holder.name)} has no room for ${describeGoods(goods)}.`));
  const line = all?.items.find((each) => !own.items.includes(each))?.id ?? '';
  for (const { from, ...draw } of drawings)
    draft.draw(from, { ...draw, to: holder.id, into: draw.what === 'item' ? keyOfLine(line) : draw.what });
}

/** Moves what is picked, and gives it in words. They are empty if nothing was picked. */
export function move(draft: Draft, from: Holder, to: Holder, { gold, silver, things }: Picked): string {
  const [own, coins] = [from.get(), { ...NO_GOODS, gold, silver }];
  for (const coin of COIN_NAMES)
    insist(coins[coin] <= own[coin], `${capitalize(from.name)} has only ${withCommas(own[coin])} ${coin}.`);
  from.set({ ...own, gold: own.gold - gold, silver: own.silver - silver });
  const drawings = COIN_NAMES.filter((what) => coins[what] > 0).map((what) =>
    drawingOn(from, what, { what, had: own[what], count: coins[what] }),
  );
  const moved = [{ ...coins, drawings }, ...things.map((thing) => takeFrom(from, thing))];
  for (const goods of moved) addTo(draft, to, goods);
  return describeGoods(...moved);
}
