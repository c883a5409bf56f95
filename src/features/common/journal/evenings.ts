import { useDeferredValue, useMemo } from 'react';
import type { LogEntry } from '../../../play/log/entry';
import { eveningsOf, seenByEvening, type Evening } from '../../../play/log/evenings';
import type { Character } from '../../../rules/character/character';
import { useCachedLog } from '../../../store/context';

/** A character's evenings, newest first. The whole log is read for them. */
export function useEvenings(
  character: Character,
  also?: readonly string[],
): { evenings: Evening[]; entries: readonly LogEntry[] | undefined } {
  const { id, journal } = character;
  const entries = useDeferredValue(useCachedLog(id, Infinity)?.entries);
  const seen = useMemo(() => seenByEvening(entries ?? [], id), [entries, id]);
  return { evenings: eveningsOf(journal, seen, also), entries };
}
