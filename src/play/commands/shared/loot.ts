import * as v from 'valibot';
import { ACTION_RESULTS } from '../../../rules/character/action';
import { blankItem, MAX_LIST_LENGTH } from '../../../rules/character/character';
import { describePurse, withChangeMade } from '../../../rules/character/coins';
import { NO_GOODS } from '../../../rules/character/goods';
import { actionFor } from '../../../rules/character/things';
import { parseDice } from '../../../rules/dice/notation';
import { COINS } from '../../../rules/numbers';
import { withCommas } from '../../../rules/text';
import { describeLoot, describePayment, lootFor, STASH, type Loot, type LootItem } from '../../party/loot';
import type { Draft } from './draft';
import { aCount, aName, anId, atLeastOne, wholeIn } from './fields';
import { addTo, aThing, sheetAsHolder, stashAsHolder, takeFrom, type Holder, type Moving } from './goods';
import { groupFields } from './group';
import { insist } from './refusal';

const coins = wholeIn({ min: -COINS.max, max: COINS.max });

const use = v.object({
  then: v.picklist(ACTION_RESULTS),
  amount: v.pipe(
    aName,
    v.check((text) => text === '' || parseDice(text).ok, 'it must be dice or a number'),
  ),
  turns: aCount,
});

const item = v.object({
  name: v.pipe(aName, v.nonEmpty()),
  count: atLeastOne,
  to: anId,
  use: v.optional(use),
  source: v.optional(v.object({ list: aThing.entries.list, id: anId, foe: v.optional(anId) })),
});

/** The fields of every command that hands out loot. Coins are split among the targets, and each item names its taker. */
export const lootFields = {
  ...groupFields,
  gold: coins,
  silver: coins,
  items: v.pipe(v.array(item), v.maxLength(10 * MAX_LIST_LENGTH)),
};

/** Finds where a thing comes from: a fallen foe by their id, or else the encounter's loot. */
export type Sources = (foe: string | undefined) => Holder;

function goodsFor({ name, count, use: does, source }: LootItem, sources: Sources | undefined): Moving {
  if (source)
    return takeFrom(insist(sources, 'That is looted at the end of a fight.')(source.foe), { ...source, count });
  const made = { ...blankItem('made'), name, count };
  return {
    ...NO_GOODS,
    items: [made],
    actions: does && does.then !== 'nothing' ? [actionFor(made, does, 'made')] : [],
  };
}

/** Adds or takes coins. A payer who is short of one coin changes the other. */
function settleCoins(holder: Holder, share: Loot): void {
  const own = holder.get();
  const purse = insist(
    withChangeMade({ gold: own.gold + share.gold, silver: own.silver + share.silver }),
    `${holder.name} cannot pay ${describePayment(share)}, with ${describePurse(own)}.`,
  );
  insist(
    Math.max(purse.gold, purse.silver) <= COINS.max,
    `${holder.name} cannot hold more than ${withCommas(COINS.max)} of a coin.`,
  );
  holder.set({ ...own, ...purse });
}

/** Hands out the loot, and returns what each got in words, by the hero's id or `STASH`. */
export function handOutLoot(draft: Draft, loot: Loot & { targets: string[] }, sources?: Sources): Map<string, string> {
  const { targets, gold, silver, items } = loot;
  insist(targets.length > 0 || (gold === 0 && silver === 0), 'Nobody is there to share the coins.');
  const shares = new Map<string, string>();
  for (const id of new Set([...targets, ...items.map(({ to }) => to)])) {
    const share = lootFor(loot, targets, id);
    if (!describeLoot(share) && !describePayment(share)) continue;
    const holder = id === STASH ? stashAsHolder(draft) : sheetAsHolder(draft, id);
    settleCoins(holder, share);
    for (const each of share.items) addTo(draft, holder, goodsFor(each, sources));
    shares.set(id, describeLoot(share));
  }
  return shares;
}
