import * as v from 'valibot';
import { sum } from '../../rules/numbers';
import type { SafeStorage } from '../../save/browser/safe-storage';
import type { Store } from '../store';

export const BACKUP_KEY = 'backup';

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ at: v.optional(v.number()), marks: v.array(v.tuple([v.string(), v.number()])) }),
);

export interface Backups {
  /** When everything was last exported. */
  at?: number | undefined;
  /** For each record, the fingerprint of its state that a file holds. */
  marks: Map<string, number>;
}

export function readBackups(storage: SafeStorage): Backups {
  const backups = v.safeParse(stored, storage.read(BACKUP_KEY));
  return backups.success ? { at: backups.output.at, marks: new Map(backups.output.marks) } : { marks: new Map() };
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193) + 1;
  return hash;
}

const fingerprints = new WeakMap<object, number>();

/** The same whatever the order of keys. Parts that have not changed are not read again. */
function fingerprint(value: unknown): number {
  if (typeof value !== 'object' || value === null) return hashOf(`${value}`);
  const known =
    fingerprints.get(value) ??
    sum(Object.entries(value).map(([key, part]) => hashOf(`${key} ${fingerprint(part)}`))) | 0;
  fingerprints.set(value, known);
  return known;
}

export const isBackedUp = (record: { id: string }, { marks }: Backups): boolean =>
  marks.has(record.id) && marks.get(record.id) === fingerprint(record);

function keep({ backups, repository }: Store, { at, marks }: Backups): void {
  backups.setState({ at, marks });
  repository.storage.write(BACKUP_KEY, JSON.stringify({ at, marks: [...marks] }));
}

/** A roll changes no record, but no file holds it. */
export function noteGrownLogs(store: Store): void {
  const { grownLogs } = store.repository;
  const { at, marks } = store.backups.getState();
  if ([...grownLogs].some((id) => marks.has(id)))
    keep(store, { at, marks: new Map([...marks].filter(([id]) => !grownLogs.has(id))) });
  grownLogs.clear();
}

/** Notes that a file holds these records. Only a file of everything has a time, `at`. */
export function markBackedUp(store: Store, records: readonly { id: string }[], at = store.backups.getState().at): void {
  const { backups, repository } = store;
  const marks = new Map([
    ...[...backups.getState().marks].filter(([id]) => repository.find(id)),
    ...records.map((each) => [each.id, fingerprint(each)] as const),
  ]);
  keep(store, { at, marks });
}
