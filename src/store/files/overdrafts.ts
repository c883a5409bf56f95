import { inOrder, orderOf, type EventEntry, type LogEntry } from '../../play/log/entry';
import {
  lessAnswered,
  movedIn,
  overdraftOf,
  overdrawnLots,
  shortOf,
  type Logs,
  type Overdraft,
} from '../../play/party/overdrafts';
import { allPlaced, type ImportPlan } from '../../save/import/import-plan';
import type { Decisions } from '../../save/import/placing';
import type { Store } from '../store';
import { readLog } from '../sync/saved';

const eventsIn = (log: readonly LogEntry[]): EventEntry[] =>
  log.flatMap((entry) => (entry.kind === 'event' && !entry.undone ? [entry] : []));

/** A record's log here, and the arriving events that this browser has not had. */
async function logsOf(store: Store, plan: ImportPlan, owner: string): Promise<Logs> {
  await readLog(store, owner);
  const { entries, isWhole } = store.repository.logCache.of(owner);
  const [known, since] = [new Set(entries.map(({ id }) => id)), isWhole || !entries[0] ? 0 : orderOf(entries[0])];
  const arriving = plan.log.filter(({ who }) => who.includes(owner));
  const news = new Map(eventsIn(arriving).map((entry) => [entry.id, entry]));
  const unknown = [...news.values()].filter((entry) => !known.has(entry.id) && orderOf(entry) > since);
  return { here: entries.toReversed(), news: arriving.length > 0 ? unknown.sort((a, b) => inOrder(b, a)) : undefined };
}

/** The record on whose belongings, or on whose fallen foes, an event has drawn. */
const sourceOf = ({ drawn, actor, encounter }: EventEntry): string | undefined =>
  drawn && (actor && actor.seenAs === undefined ? actor.id : encounter);

/** What an import overdraws, and who got it. It must be asked before the import's log is stored. */
export async function overdraftsIn(store: Store, plan: ImportPlan, decisions: Decisions): Promise<Overdraft[]> {
  const merged = allPlaced(plan).filter(
    ({ key, conflict, before }) => before && (!conflict || typeof decisions.get(key) === 'object'),
  );
  const moved = merged.flatMap(({ key, conflict }) => {
    const [update, answers] = [conflict?.update, decisions.get(key)];
    return update && typeof answers === 'object' ? movedIn(update, [update.mine, update.theirs], answers) : [];
  });
  const overdrafts: Overdraft[] = [];
  for (const each of moved.filter(shortOf))
    overdrafts.push(...overdraftOf(each, await logsOf(store, plan, each.record.id)));

  const mergedIds = new Set(merged.map(({ after }) => after.id));
  const [arriving, sources] = [new Set(plan.log.map(({ id }) => id)), new Set(eventsIn(plan.log).map(sourceOf))];
  for (const { after } of merged.filter((each) => sources.has(each.after.id))) {
    const { here, news = [] } = await logsOf(store, plan, after.id);
    const own = eventsIn(here).filter((entry) => sourceOf(entry) === after.id && !arriving.has(entry.id));
    // What went to a taker who is not merged has not come to this browser's copy of them.
    const landed = news.filter(
      (entry) => sourceOf(entry) === after.id && entry.drawn?.every(({ to }) => mergedIds.has(to)),
    );
    overdrafts.push(...overdrawnLots('role' in after ? after : undefined, own, landed));
  }
  return lessAnswered(overdrafts, moved);
}
