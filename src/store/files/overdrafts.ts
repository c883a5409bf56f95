import { inOrder, orderOf, type EventEntry, type Shift } from '../../play/log/entry';
import { pathOf } from '../../play/merge/cells';
import { goodsIn } from '../../play/party/doubles';
import type { Coin } from '../../rules/character/coins';
import { sum } from '../../rules/numbers';
import { clipped, folded } from '../../rules/text';
import { allPlaced, type ImportPlan } from '../../save/import/import-plan';
import type { Decisions } from '../../save/import/placing';
import type { AnyRecord } from '../../save/records/kinds';
import type { Store } from '../store';
import { readLog } from '../sync/saved';

// Coins and items have no identity. That two browsers handed out the same ones shows as a count that adds up to below 0.

/** A coin, or a line of items. */
export type Stock = { what: Coin; name?: undefined } | { what: 'item'; name: string; id: string };

export interface Overdraft {
  sourceId: string;
  stock: Stock;
  /** How many more the two sides handed out than there were. */
  short: number;
  /** How many of those the answers to the import's questions have already done away with. */
  answered: number;
  /** Whether the source's count has been left below 0. */
  isInDebt: boolean;
  /** Who got some on the arriving side, the latest first. */
  takers: { id: string; count: number }[];
}

/** A count that both sides of an import have moved. */
interface Moved {
  record: AnyRecord;
  stock: Stock;
  was: number;
  mine: number;
  theirs: number;
  isAddedUp: boolean;
}

function stockAt(record: AnyRecord, key: string): Stock | undefined {
  if (key === 'gold' || key === 'silver') return { what: key };
  const [list, id, field] = pathOf(key);
  const line = list === 'items' && field === 'count' && goodsIn(record).items.find((each) => each.id === id);
  return line ? { what: 'item', name: line.name, id: line.id } : undefined;
}

const isSame = (one: Pick<Shift, 'what'> & { name?: string | undefined }, other: Stock): boolean =>
  one.what === other.what && folded(clipped(one.name ?? '', 80)) === folded(clipped(other.name ?? '', 80));

const movedIn = (plan: ImportPlan, decisions: Decisions): Moved[] =>
  allPlaced(plan).flatMap(({ key, conflict, after: record }) => {
    const answers = decisions.get(key);
    if (!conflict || typeof answers !== 'object') return [];
    return conflict.update.questions.flatMap((question) => {
      const stock = stockAt(record, question.key);
      const isAddedUp = (answers[question.key] ?? question.usual) === 'both';
      return stock && question.kind === 'count' ? [{ ...question, record, stock, isAddedUp }] : [];
    });
  });

/** Who got some of a source's stock by this event. */
function takersIn(
  { deed, actor, party, encounter, consequences }: EventEntry,
  { record, stock }: Moved,
): Overdraft['takers'] {
  const sources: Partial<Record<string, string>> = {
    take: party,
    endFight: encounter,
    give: actor?.id,
    stow: actor?.id,
  };
  if (sources[deed.type] !== record.id) return [];
  return consequences.flatMap((each) => {
    const count = sum(each.shifts.map((shift) => (isSame(shift, stock) ? shift.to - shift.from : 0)));
    const taker = deed.type === 'stow' ? { id: party ?? '', count: -count } : { id: each.party.id, count };
    return taker.count > 0 ? [taker] : [];
  });
}

/** The arriving events of a record that this browser has not had, the latest first. */
async function newsOf(store: Store, plan: ImportPlan, owner: string): Promise<EventEntry[]> {
  await readLog(store, owner);
  const { entries, isWhole } = store.repository.logCache.of(owner);
  const [known, since] = [new Set(entries.map(({ id }) => id)), isWhole || !entries[0] ? 0 : orderOf(entries[0])];
  const news = plan.log.flatMap((entry) =>
    entry.kind === 'event' && !entry.undone && !known.has(entry.id) && orderOf(entry) > since ? [entry] : [],
  );
  return [...new Map(news.map((entry) => [entry.id, entry])).values()].sort((a, b) => inOrder(b, a));
}

/** What an import overdraws, and who got it. It must be asked before the import's log is stored. */
export async function overdraftsIn(store: Store, plan: ImportPlan, decisions: Decisions): Promise<Overdraft[]> {
  const [all, overdrafts]: [Moved[], Overdraft[]] = [movedIn(plan, decisions), []];
  for (const moved of all) {
    const { record, stock, was, mine, theirs, isAddedUp } = moved;
    const short = Math.min(was - mine - theirs, was - theirs);
    // Whoever picks one side's count over the other's has settled it. Calling it “one thing” does not say who has it.
    if (short <= 0 || (!isAddedUp && mine !== theirs)) continue;
    const takers = (await newsOf(store, plan, record.id)).flatMap((entry) => takersIn(entry, moved));
    // The log has no figures for loot that went into the stash, which is where the rest of it is.
    if ('loot' in record && record.party)
      takers.push({ id: record.party, count: was - theirs - sum(takers.map(({ count }) => count)) });
    // A hero who has spent too much on two devices has copied nothing.
    if ('role' in record && takers.length === 0) continue;
    let answered = 0;
    for (const each of all) {
      const taker = takers.find(({ id }) => id === each.record.id);
      if (!taker || each.isAddedUp || !isSame(each.stock, stock)) continue;
      const dropped = Math.max(
        0,
        Math.min(each.mine - each.was, each.theirs - each.was, taker.count, short - answered),
      );
      [answered, taker.count] = [answered + dropped, taker.count - dropped];
    }
    overdrafts.push({ sourceId: record.id, stock, short, answered, isInDebt: isAddedUp, takers });
  }
  return overdrafts;
}
