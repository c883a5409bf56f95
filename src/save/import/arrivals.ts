import { dequal } from 'dequal/lite';
import { isRecord } from '../../play/compare';

import type { Character, JournalEntry } from '../../rules/character/character';
import { folded } from '../../rules/text';
import { tidyParagraphs } from '../records/limits';
import type { AnyRecord } from '../records/kinds';
import { indexBy } from './finder';

type Saved = AnyRecord;

/** A record from a file or a link, beside the saved one that it stands for. */
export interface Arrival<T extends Saved = Saved> {
  record: T;
  twin?: T | undefined;
  differs: boolean;
  /** The copy that an earlier “Keep both” made of this very record. */
  kept?: T | undefined;
}

/** A record's content, the same whatever its ids, its name and the order of its keys. */
function contentOf(record: Saved): string {
  const sorted = (_: string, value: unknown): unknown =>
    isRecord(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([key]) => key !== 'id')
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value;
  return JSON.stringify({ ...record, name: '', inTrash: false, journal: [], portrait: '' }, sorted);
}

/** Both texts of an evening are kept, unless one already holds the other. */
function mergeJournals(saved: JournalEntry[], incoming: JournalEntry[]): JournalEntry[] {
  const merged = new Map(saved.map((entry) => [entry.date, entry]));
  for (const entry of incoming) {
    const { title, text } = merged.get(entry.date) ?? entry;
    const both = text.includes(entry.text) ? text : entry.text.includes(text) ? entry.text : `${text}\n\n${entry.text}`;
    merged.set(entry.date, {
      date: entry.date,
      title: entry.title || title,
      text: tidyParagraphs(both).ok ? both : text,
    });
  }
  return [...merged.values()];
}

/** What replacing leaves. An older file, or a link, never takes away a journal's pages or a portrait. */
export function replacing<T extends Saved>(twin: T, record: T): T {
  const kept = 'journal' in twin &&
    'journal' in record && {
      journal: mergeJournals(twin.journal, record.journal),
      ...('portrait' in record && 'portrait' in twin && { portrait: record.portrait || twin.portrait }),
    };
  return { ...record, ...kept, id: twin.id };
}

/** Whether a record would bring the other no page of its journal and no portrait. */
function addsNoStory(record: Saved, other: Saved): boolean {
  const merged = replacing(other, record);
  return (
    !('journal' in merged && 'journal' in other) ||
    (dequal(merged.journal, other.journal) && (merged as Character).portrait === (other as Character).portrait)
  );
}

const withoutNumber = (name: string): string => name.replace(/(^|\s+)\d+$/, '');

/** Leaves out what an earlier one of several files already holds. */
export function distinct<T extends { id?: string }>(files: readonly (readonly T[])[]): T[] {
  const seen = new Set<string>();
  return files.flatMap((records) => {
    const keys = records.map((record) => JSON.stringify(record));
    const fresh = records.filter(({ id }, at) => !seen.has(keys[at] ?? '') && (!id || seen.add(keys[at] ?? '')));
    for (const key of keys) seen.add(key);
    return fresh;
  });
}

/** Pairs by id, then by being identical, then by name where the file gives no id. Each saved record is paired once. */
export function matchArrivals<T extends Saved>(incoming: readonly T[], saved: readonly T[]): Arrival<T>[] {
  const unpaired = new Map(saved.map((each) => [each.id, each]));
  const present = saved.filter(({ inTrash }) => !inTrash);
  const byContent = indexBy(present, (each) => `${withoutNumber(each.name)}\n${contentOf(each)}`);
  const byName = indexBy(present, ({ name }) => folded(name));
  const take = (twin: T | undefined): T | undefined => (twin && unpaired.delete(twin.id) ? twin : undefined);
  const takeFirst = (twins: T[] | undefined, fits: (twin: T) => boolean = () => true): T | undefined =>
    take(twins?.find((each) => unpaired.has(each.id) && fits(each)));

  const pairs = incoming.map((record) => {
    const content = contentOf(record);
    return {
      record,
      content,
      likes: byContent.get(`${withoutNumber(record.name)}\n${content}`),
      twin: take(unpaired.get(record.id)),
    };
  });
  for (const pair of pairs)
    pair.twin ??= takeFirst(pair.likes, (each) => each.name === pair.record.name && addsNoStory(pair.record, each));
  for (const pair of pairs) pair.twin ??= pair.record.id ? undefined : takeFirst(byName.get(folded(pair.record.name)));
  return pairs.map(({ record, content, likes, twin }) => {
    const differs = !!twin && (twin.name !== record.name || contentOf(twin) !== content || !addsNoStory(record, twin));
    return {
      record: { ...record, inTrash: false },
      twin,
      differs,
      kept: differs ? takeFirst(likes, (each) => addsNoStory(record, each)) : undefined,
    };
  });
}

/** A fresh state of a record that goes by the same name, as when a player sends their hero again. */
export const isRefresh = ({ record, twin }: Arrival): boolean => !!twin && folded(twin.name) === folded(record.name);
