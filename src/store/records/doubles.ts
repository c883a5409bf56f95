import type { LogEntry } from '../../play/log/entry';
import { mainMarksOf, type Marks } from '../../play/merge/marks';
import { doublesOf, goodsIn, nameOfOwner, type Owner } from '../../play/party/doubles';
import { describeLoot, summed } from '../../play/party/loot';
import type { Character } from '../../rules/character/character';
import { describeGoods, takeThing, withAdded } from '../../rules/character/goods';
import { capitalize } from '../../rules/text';
import { reportProblem } from '../screen/notices';
import type { NoticesState } from '../state/notices';
import type { Store } from '../store';
import { Handover, type Loss } from './handover';
import { outOfTrash } from './listing';
import { settleOverdrafts } from './overdrafts';
import { readGifts, type Gifts } from './read-gifts';
import { refund } from './refunds';

// After a merge, what two browsers both handed out is made one again, and whoever loses it is told.

const KEEP = 'Let both keep it';

/** More losses than this are told in one line for each loser. */
const LOSSES_TOLD = 3;

export interface Settled {
  told: string[];
  losses: Loss[];
}

/** A record that a merge has just changed or brought. */
interface Met {
  before: Owner | undefined;
  after: Owner;
  /** The state that came from elsewhere. */
  arrived: Owner;
  /** Whether all that has arrived is from one file, and so is as one browser had it. */
  isOfOneFile?: boolean;
  /** The marks that it had here. */
  marks: Marks | undefined;
}

function everyoneIn({ repository }: Store): Owner[] {
  const { characters, parties, encounters } = repository;
  return [...outOfTrash(characters.records), ...outOfTrash(parties.records), ...outOfTrash(encounters.records)];
}

const holdersIn = (store: Store): Owner[] =>
  everyoneIn(store).filter((each) => !('role' in each) || each.role === 'hero');

function settleThings(store: Store, handover: Handover, met: readonly Met[]): void {
  for (const { owner: sighted, thing, keeper, note } of doublesOf(
    met,
    () => holdersIn(store),
    ({ id }) => handover.marked(id)?.marks ?? {},
    met.flatMap(({ arrived, isOfOneFile }) => (isOfOneFile ? arrived : [])),
  )) {
    const owner = handover.marked(sighted.id)?.record;
    const parted = owner && takeThing(goodsIn(owner), thing);
    if (!parted) continue;
    const outcome = keeper.id === owner.id ? 'keeps one' : `keeps it, and ${nameOfOwner(owner)} no longer has it`;
    const why = `${describeGoods(parted.taken)} was in two places. ${capitalize(nameOfOwner(keeper))} ${outcome}`;
    handover.set(owner, parted.left, why, parted.taken);
    const loser = handover.marked(owner.id);
    if (loser) handover.account(loser, note, 1);
  }
}

const countShortfalls = (marks: Marks = {}): number => Object.keys(mainMarksOf(marks).shortfalls ?? {}).length;

/** Whether a merge has brought word of a shortfall, or of what was taken back. */
function bringsNotes({ repository }: Store, { after, marks }: Met): boolean {
  const countIn = (each: Marks = {}): number =>
    countShortfalls(each) + Object.keys(mainMarksOf(each).returned ?? {}).length;
  return countIn(repository.marked(after.id)?.marks) > countIn(marks);
}

/** Each loss with its reason or, if they are many or alike, all that each loser gives back. */
function describeLosses(handover: Handover): string[] {
  const { losses } = handover;
  const reasons = losses.map(({ why }) => `${why}.`);
  if (reasons.length <= LOSSES_TOLD && new Set(reasons).size === reasons.length) return reasons;
  const byLoser = [...new Set(losses.map(({ ownerId }) => ownerId))].flatMap((id) => {
    const lost = losses.filter(({ ownerId }) => ownerId === id).map(({ goods }) => goods);
    const loser = handover.marked(id)?.record;
    return loser ? `${capitalize(nameOfOwner(loser))} gives back ${describeLoot(summed(lost))}.` : [];
  });
  return [['Two devices handed out the same things.', ...byLoser].join(' ')];
}

/** Takes away what has been doubled, as a step of its own. */
function settleWith(store: Store, met: readonly Met[], gifts: Gifts): Settled {
  const handover = new Handover(store);
  settleThings(store, handover, met);
  const told = [...gifts.keys()].flatMap((id) => {
    // A shortfall that has to wait is told of only when it is news.
    const news = met.find(
      ({ after, marks }) => after.id === id && countShortfalls(marks) < countShortfalls(handover.marked(id)?.marks),
    );
    return settleOverdrafts(store, handover, id, gifts, news ? [news.before ?? news.after, news.arrived] : []);
  });
  for (const [id, own] of gifts) refund(handover, id, own, () => holdersIn(store));
  const { losses, refunds } = handover;
  function withdrawOffer(): void {
    if (store.notices.getState().remedy?.label === KEEP) reportProblem(store, undefined);
  }
  if (losses.length > 0 || gifts.size > 0) handover.commit('settle what was handed out twice', withdrawOffer);
  return { losses, told: [...describeLosses(handover), ...refunds.map((why) => `${why}.`), ...told] };
}

/** Settles what an import has doubled, and whatever an earlier one had to leave until this log or these sheets came. */
export async function settleDoubles(store: Store, met: readonly Met[], log: readonly LogEntry[]): Promise<Settled> {
  const ids = everyoneIn(store).map(({ id }) => id);
  const hasNotes = met.some((each) => bringsNotes(store, each));
  return settleWith(store, met, await readGifts(store, ids, log, hasNotes));
}

/** The same for a hero who has come from a seat. Logs are read only if the hero brings word of something handed out twice. */
export function settleAtTable(store: Store, met: Met & { after: Character }): void {
  function tell(settled: Settled): void {
    if (settled.told.length > 0) reportProblem(store, settled.told.join('\n'), offerToKeep(store, settled));
  }
  if (bringsNotes(store, met)) void settleDoubles(store, [met], []).then(tell);
  else tell(settleWith(store, [met], new Map()));
}

/** For when there really were two. What is given back is a thing of its own from then on. */
export function offerToKeep(store: Store, { losses }: Settled): NoticesState['remedy'] {
  function run(): void {
    reportProblem(store, undefined);
    const handover = new Handover(store);
    for (const { ownerId, goods } of losses) {
      const owner = handover.marked(ownerId)?.record;
      const all = owner && withAdded(goodsIn(owner), goods, store.world.newId);
      if (all) handover.set(owner, all, `${nameOfOwner(owner)} keeps ${describeGoods(goods)} after all`);
    }
    handover.commit('let both keep it');
  }
  return losses.length > 0 ? { label: KEEP, run } : undefined;
}
