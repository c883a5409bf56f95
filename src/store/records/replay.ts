import { dequal } from 'dequal/lite';
import { merge } from '../../play/compare';
import { abridgedId, type EventEntry, type LogEntry, type RollEntry } from '../../play/log/entry';
import { canRewrite, groupOf, rollIn } from '../../play/log/log';
import { labelOf } from '../../play/log/words';
import { nameOf } from '../../rules/character/character';
import { judge } from '../../rules/checks/judge';
import { OUTCOME_NAMES } from '../../rules/checks/verdict';
import { capitalize } from '../../rules/text';
import type { RecordStore } from '../../save/browser/record-store';
import type { AnyRecord } from '../../save/records/kinds';
import { toast } from '../screen/notices';
import { settleRoute } from '../screen/screen';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import type { Change, Step } from './history';

/** What taking a step back, or taking it again, means for a roll. */
function describeRewrite({ before, after }: Change<LogEntry>): string {
  if (before.kind !== 'roll' || after.kind !== 'roll' || after.link === 'fellow') return '';
  const { name } = after.roll.own;
  if (after.undone !== before.undone)
    return after.undone ? `. The ${after.link === 'reroll' ? 'reroll' : `${name} roll`} no longer counts` : '';
  const verdict = judge(after.roll);
  return verdict && !dequal(verdict, judge(before.roll))
    ? `. ${name} is now a ${OUTCOME_NAMES[verdict.outcome].toLowerCase()}: ${verdict.reason}`
    : '';
}

function replayed<T extends AnyRecord>(recordStore: RecordStore<T>, changes: Change<T>[]): T[] | undefined {
  const results = changes.map(({ before, after }) => {
    const current = recordStore.latest(after.id);
    return current && merge(before, after, current);
  });
  const values = results.flatMap((each) => (each?.clashes.length === 0 ? [each.value] : []));
  return values.length === changes.length ? values : undefined;
}

type Replay = 'undone' | 'redone';

/** The lines that tell the logs of it. Heroes who were told only part of the deed are told no more now. */
function noticesOf({ chance }: Store, entries: LogEntry[], type: Replay, name: string): LogEntry[] {
  const told = entries.find((entry) => entry.kind === 'event' && !['sheet', 'turn'].includes(entry.deed.type));
  if (!told) return [];
  const { encounter, round, party, secret } = told;
  const notice = (who: string[], name: string): EventEntry => ({
    ...chance.stamp(),
    kind: 'event',
    who,
    targets: [],
    deed: { type, name },
    consequences: [],
    ...(encounter && { encounter, round }),
    ...(party && { party }),
    ...(secret && { secret }),
  });
  const readers = [...new Set(entries.flatMap(({ who }) => who))];
  const abridged = entries.find((entry): entry is EventEntry => entry.kind === 'event' && entry.abridges === told.id);
  if (!abridged) return [notice(readers, name)];
  const whole = notice(
    readers.filter((id) => !abridged.who.includes(id)),
    name,
  );
  return [whole, { ...notice(abridged.who, labelOf(abridged)), id: abridgedId(whole.id), abridges: whole.id }];
}

/** Goes to what has come back: a record out of the trash, or a fight that had been ended. */
function showRestored(store: Store, { characters, encounters, parties }: Step, type: Replay): void {
  const isRestored = ({ before, after }: Change<AnyRecord>): boolean => before.inTrash && !after.inTrash;
  const encounter = encounters.find((each) => isRestored(each) || each.after.fight < each.before.fight)?.after;
  const party = parties.find(isRestored)?.after;
  // A foe that is made again is somebody's opponent, and not the next sheet to look at.
  const character = characters.find(
    (each) => isRestored(each) && (type === 'undone' || each.after.role === 'hero'),
  )?.after;
  if (encounter) settleRoute(store, { view: 'encounter', encounterId: encounter.id });
  else if (party) settleRoute(store, { view: 'party', partyId: party.id });
  else if (character) settleRoute(store, { characterId: character.id });
}

/** Every roll that a step's entries follow from, back to the first check and its fellows. */
export function groundsOf({ repository }: Store, { entries }: Step): RollEntry[] {
  const { log } = repository.logCache;
  const behind = ({ cause }: LogEntry): RollEntry[] => {
    const roll = rollIn(log, cause);
    return roll ? [...groupOf(log, roll), ...behind(roll)] : [];
  };
  return [...new Set(entries.flatMap(({ after }) => behind(after)))];
}

/** Carries a step out again on the newest data, unless the same things have since been changed or built on. */
export function replayStep(store: Store, step: Step, type: Replay, remark = ''): boolean {
  const { repository } = store;
  const { log } = repository.logCache;
  const [characters, encounters, parties, entries] = [
    replayed(repository.characters, step.characters),
    replayed(repository.encounters, step.encounters),
    replayed(repository.parties, step.parties),
    step.entries.map(({ after }) => after),
  ];
  const isAsLeft = step.entries.every(({ before }) =>
    dequal({ ...log.get(before.id), revision: 0 }, { ...before, revision: 0 }),
  );
  const standsAsItDid = (step.grounds ?? []).every(({ id, roll }) => dequal(rollIn(log, id)?.roll, roll));
  if (!characters || !standsAsItDid || !encounters || !parties || !isAsLeft || !canRewrite(log, entries)) {
    toast(store, `“${step.label}” cannot be ${type}: another tab or a later roll has changed the same thing since.`);
    publish(store);
    return false;
  }
  const name = step.label + step.entries.map(describeRewrite).join('');

  repository.put({ characters, encounters, parties, entries: [...entries, ...noticesOf(store, entries, type, name)] });
  step.onReplay?.(type);
  const [only, ...more] = characters;
  toast(
    store,
    `${capitalize(type)}: ${name}${only && more.length === 0 && !name.includes(nameOf(only)) ? ` (${nameOf(only)})` : ''}${remark}`,
  );
  publish(store);
  showRestored(store, step, type);
  return true;
}
