import { COIN_NAMES } from '../../../rules/character/coins';
import { goodsOf, withGoods, type Goods } from '../../../rules/character/goods';
import { sum } from '../../../rules/numbers';
import { sheetOf, withCopy, type Encounter } from '../../encounter/encounter';
import { fallenFoesIn } from '../../encounter/spoils';
import { lootFor, STASH, type Loot } from '../../party/loot';
import type { Draft } from './draft';
import { drawingOn, holderIdOf, type Holder } from './goods';
import { handOutLoot } from './loot';
import { insist } from './refusal';

/** A looted foe, ready for the next fight. It has its template's belongings again, but no others that were taken. */
function withFoeRestocked(draft: Draft, encounter: Encounter, id: string, left: Goods): Encounter {
  const { characters } = draft.scene;
  const combatant = encounter.combatants.find((each) => each.id === id);
  const [sheet, template] = [
    combatant && sheetOf(encounter, combatant, characters),
    characters.get(combatant?.character ?? ''),
  ];
  if (!sheet) return encounter;
  const [own, stock] = [goodsOf(sheet), template ? goodsOf(template) : left];
  const kept = <T extends { id: string }>(list: (goods: Goods) => T[]): T[] =>
    list(own).filter((thing) => [...list(left), ...list(stock)].some((each) => each.id === thing.id));
  const goods = {
    gold: Math.max(left.gold, Math.min(own.gold, stock.gold)),
    silver: Math.max(left.silver, Math.min(own.silver, stock.silver)),
    items: template ? own.items : left.items,
    weapons: kept(({ weapons }) => weapons),
    spareArmor: kept(({ spareArmor }) => spareArmor),
    actions: kept(({ actions }) => actions),
  };
  return withCopy(encounter, withGoods(sheet, goods), characters);
}

/** Notes whose share of the coins came from where. The prepared ones go first, and then those off the fallen. */
function drawCoins(draft: Draft, encounter: Encounter, loot: Loot & { targets: string[] }, fallen: Goods[]): void {
  for (const what of COIN_NAMES) {
    const lots = [
      { id: encounter.id, left: encounter.loot[what] },
      { id: holderIdOf(draft, what), encounterId: encounter.id, left: sum(fallen.map((goods) => goods[what])) },
    ];
    for (const id of loot.targets) {
      let share = lootFor(loot, loot.targets, id)[what];
      for (const lot of lots) {
        const count = Math.min(share, lot.left);
        const { from, ...draw } = drawingOn(lot, what, { what, had: lot.left, count });
        if (count > 0) draft.draw(from, { ...draw, to: id === STASH ? encounter.party : id, into: what });
        [share, lot.left] = [share - count, lot.left - count];
      }
    }
  }
}

/** Hands out a fight's loot, from what was prepared and what the fallen carried. Gives the shares, and the encounter without it. */
export function handOutSpoils(
  draft: Draft,
  encounter: Encounter,
  loot: Loot & { targets: string[] },
): { shares: Map<string, string>; looted: Encounter } {
  insist(loot.gold >= 0 && loot.silver >= 0, 'Loot cannot be less than no coins.');
  const fallen = fallenFoesIn(encounter, draft.scene.characters);
  const held = new Map<string | undefined, Goods>([
    [undefined, encounter.loot],
    ...fallen.map((foe) => [foe.id, goodsOf(foe)] as const),
  ]);
  const holderOf = (foe: string | undefined): Holder => ({
    id: foe === undefined ? encounter.id : holderIdOf(draft, foe),
    keepsEmptyLines: foe === undefined,
    encounterId: foe === undefined ? undefined : encounter.id,
    name: foe === undefined ? 'the loot' : 'that foe',
    get: () => insist(held.get(foe), 'Only a foe who has fallen can be looted.'),
    set: (goods) => void held.set(foe, goods),
  });
  const shares = handOutLoot(draft, loot, holderOf);
  drawCoins(draft, encounter, loot, fallen.map(goodsOf));
  // Coins come out of the prepared loot first, and then off the fallen. Any more are the GM's own gift.
  let owed = { gold: loot.gold, silver: loot.silver };
  let looted = encounter;
  for (const [foe, goods] of held) {
    const [gold, silver] = [Math.min(goods.gold, owed.gold), Math.min(goods.silver, owed.silver)];
    owed = { gold: owed.gold - gold, silver: owed.silver - silver };
    const left = { ...goods, gold: goods.gold - gold, silver: goods.silver - silver };
    looted = foe === undefined ? { ...looted, loot: left } : withFoeRestocked(draft, looted, foe, left);
  }
  return { shares, looted };
}
