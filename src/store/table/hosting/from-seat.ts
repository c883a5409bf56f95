import type { LogEntry } from '../../../play/log/entry';
import { areRelated } from '../../../play/merge/marks';
import { merge } from '../../../play/merge/merge';
import type { Character } from '../../../rules/character/character';
import type { Arriving } from '../../../save/import/update';
import type { HeroState } from '../../../table/channel/hero-sync';
import type { WaitingSeat } from '../../../table/host/gm-end';
import { keepUnmarked, noteHeard } from '../../files/marks';
import { settleAtTable } from '../../records/doubles';
import { joinParty, leaveParty } from '../../records/parties';
import type { Admission, JoinRequest } from '../../state/host';
import type { Store } from '../../store';
import { entriesForChange, entriesForQuestions, logArrivals, mergeIntoHero, winnerOf } from '../hero-merge';

/** Logs the entries that tell of a merge, in the hero's log and in those of the party and the fight. */
function logOnMerge(store: Store, owners: readonly string[], lines: LogEntry[]): void {
  store.repository.putEntries(lines.map((line) => ({ ...line, who: [...line.who, ...owners], party: owners[0] })));
}

const entriesFromSeat = (store: Store, before: Character, after: Character): LogEntry[] =>
  entriesForChange(store, before, after, 'From the player’s sheet').map((line) => ({ ...line, relayed: 'seat' }));

/**
 * Stores the hero that a waiting seat brings, puts them in the party, and gives their id here. A merge is no step to undo,
 * since the player's changes are not the GM's to take back. The sheet as it was is kept as an earlier version.
 */
export function admitHero(
  store: Store,
  owners: readonly string[],
  request: JoinRequest,
  { brings, hasEntries }: WaitingSeat & { brings: Arriving<Character> },
  { answers = {}, as }: Admission,
): string {
  const { repository, world } = store;
  const [partyId = ''] = owners;
  const plan = as === 'second' ? undefined : request.plan;
  const id = plan?.mine.id ?? (repository.find(brings.record.id) ? world.newId() : brings.record.id);
  const record = { ...brings.record, id };
  const marks = repository.characters.marked(id)?.marks;
  repository.apply([
    {
      record,
      edit: (current, author) =>
        plan && current ? plan.apply(answers, current as HeroState, author) : { record, marks: brings.marks ?? {} },
    },
  ]);
  const hero = repository.characters.marked(id)?.record ?? record;
  keepUnmarked(store, id, plan?.unmarked ?? { sendings: brings.sendings ?? {}, states: [] });
  noteHeard(store, id, world.now());
  if (plan && hero !== plan.mine) {
    // A seat that is only back from a cut line brings its own entries.
    const isLivePlay = !request.isNew && hasEntries;
    if (!isLivePlay || plan.questions.length > 0) repository.keepVersion(plan.mine, 'replace');
    const untold = isLivePlay ? [] : entriesFromSeat(store, plan.mine, hero);
    logOnMerge(store, owners, [...untold, ...entriesForQuestions(store, hero, plan.questions, answers)]);
  }
  if (as === 'namesake' && request.namesake) leaveParty(store, partyId, request.namesake);
  joinParty(store, partyId, [hero]);
  settleAtTable(store, { before: plan?.mine, after: hero, arrived: record, marks });
  return id;
}

/** Merges a state that a seat sends in play, and logs the entries that came with it. */
export function storeFromSeat(
  store: Store,
  owners: readonly string[],
  heroId: string,
  state: HeroState | undefined,
  entries: LogEntry[],
): void {
  const { characters } = store.repository;
  characters.pull([heroId]);
  logArrivals(store, entries);
  const own = characters.marked(heroId);
  if (!own || !state || (state.marks.sheet && !areRelated(own.marks, state.marks))) return;
  const winner = winnerOf('theirs', state, own);
  const { marked, questions } = merge(own, state, winner);
  if (marked === own) return;
  mergeIntoHero(store, own.record, state, winner);
  const told = state.marks.sheet ? questions : [];
  if (told.some(({ kind }) => kind !== 'count')) store.repository.keepVersion(own.record, 'replace');
  const untold = entries.length > 0 ? [] : entriesFromSeat(store, own.record, marked.record);
  logOnMerge(store, owners, [...untold, ...entriesForQuestions(store, marked.record, told)]);
  settleAtTable(store, { before: own.record, after: marked.record, arrived: state.record, marks: own.marks });
}
