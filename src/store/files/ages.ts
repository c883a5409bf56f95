import * as v from 'valibot';
import { kindOf, type AnyRecord } from '../../save/records/kinds';
import type { Store } from '../store';

// A record that has not changed since it was imported is as old as its file, however lately it was stored.

const IMPORTS_KEY = 'imports';
const IMPORTS_KEPT = 20;

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ from: v.number(), to: v.number(), madeAt: v.optional(v.number()) })),
);

function importsIn({ repository }: Store): v.InferOutput<typeof stored> {
  const imports = v.safeParse(stored, repository.storage.read(IMPORTS_KEY));
  return imports.success ? imports.output : [];
}

const savedAtOf = ({ repository }: Store, record: AnyRecord): number | undefined =>
  repository[kindOf(record)].lastStored(record.id)?.savedAt;

/** Notes that these records, just stored, are as a file of that time has them. */
export function noteAge(store: Store, records: readonly AnyRecord[], madeAt: number | undefined): void {
  const times = records.flatMap((each) => savedAtOf(store, each) ?? []);
  if (times.length === 0) return;
  const imports = [...importsIn(store), { from: Math.min(...times), to: Math.max(...times), madeAt }];
  store.repository.storage.write(IMPORTS_KEY, JSON.stringify(imports.slice(-IMPORTS_KEPT)));
}

/** Tells when a record was last changed, here or where it came from, if that is known. */
export function ageReader(store: Store): (record: AnyRecord) => number | undefined {
  const imports = importsIn(store);
  return (record) => {
    const savedAt = savedAtOf(store, record) ?? NaN;
    const origin = imports.findLast(({ from, to }) => savedAt >= from && savedAt <= to);
    return origin ? origin.madeAt : savedAt || undefined;
  };
}
