import { dequal } from 'dequal/lite';
import { merge } from '../../play/compare';
import type { LogEntry } from '../../play/log/entry';
import { canRewrite } from '../../play/log/log';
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

/** Carries a step out again on the newest data, unless the same things have since been changed or built on. */
export function replayStep(store: Store, step: Step, type: 'undone' | 'redone', remark = ''): boolean {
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
  if (!characters || !encounters || !parties || !isAsLeft || !canRewrite(log, entries)) {
    toast(store, `“${step.label}” cannot be ${type}: another tab or a later roll has changed the same thing since.`);
    publish(store);
    return false;
  }
  const name = step.label + step.entries.map(describeRewrite).join('');
  const told = entries.find((entry) => entry.kind === 'event' && !['sheet', 'turn'].includes(entry.deed.type));
  const who = [...new Set(entries.flatMap((entry) => entry.who))];
  const notice: LogEntry[] = told
    ? [
        {
          ...store.chance.stamp(),
          kind: 'event',
          who,
          targets: [],
          deed: { type, name },
          consequences: [],
          ...(told.encounter && { encounter: told.encounter, round: told.round }),
        },
      ]
    : [];
  repository.put({ characters, encounters, parties, entries: [...entries, ...notice] });
  step.onReplay?.(type);
  const [only, ...more] = characters;
  toast(store, `${capitalize(type)}: ${name}${only && more.length === 0 ? ` (${nameOf(only)})` : ''}${remark}`);
  publish(store);
  const isRestored = ({ before, after }: Change<{ inTrash: boolean }>): boolean => before.inTrash && !after.inTrash;
  const [encounter, character] = [step.encounters.find(isRestored), step.characters.find(isRestored)];
  if (encounter) settleRoute(store, { view: 'encounter', encounterId: encounter.after.id });
  else if (character) settleRoute(store, { characterId: character.after.id });
  return true;
}
