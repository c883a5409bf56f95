import { CHARACTER_LAYOUT } from '../../play/fields/character-fields';
import type { Side } from '../../play/merge/three-way';
import type { Character, JournalEntry } from '../../rules/character/character';
import type { AnyRecord } from '../records/kinds';
import { tidyParagraphs } from '../records/limits';

const trigramsIn = (text: string): string[] =>
  Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3).toLowerCase());

/** The paragraphs of `other` that `text` does not have, even in corrected form. */
function paragraphsMissingFrom(text: string, other: string): string[] {
  const known = new Set(trigramsIn(` ${text.replace(/\s+/g, ' ')} `));
  return other.split(/\n{2,}/).filter((paragraph) => {
    const trigrams = trigramsIn(` ${paragraph.replace(/\s+/g, ' ')} `);
    return paragraph.trim() && trigrams.filter((each) => known.has(each)).length < 0.7 * trigrams.length;
  });
}

/**
 * Merges two journals. Where both have a page for an evening, the newer text is kept. Unless the arriving journal is
 * older, paragraphs that only the other page has are added.
 */
function mergeJournals(saved: JournalEntry[], incoming: JournalEntry[], newer: Side | undefined): JournalEntry[] {
  const merged = new Map(saved.map((entry) => [entry.date, entry]));
  for (const entry of incoming) {
    const own = merged.get(entry.date);
    if (!own) merged.set(entry.date, entry);
    if (!own || newer === 'mine' || (own.text === entry.text && own.title === entry.title)) continue;
    const [first, second] = newer === 'theirs' || entry.text.includes(own.text) ? [entry, own] : [own, entry];
    const text = [first.text, ...paragraphsMissingFrom(first.text, second.text)].filter(Boolean).join('\n\n');
    merged.set(entry.date, {
      ...entry,
      title: first.title || second.title,
      text: tidyParagraphs(text).ok ? text : own.text,
    });
  }
  return [...merged.values()];
}

/** A sender may leave out any part but the sheet, so an empty text in such a part is no reason to lose the one here. */
function keepingExtras(existing: Character, hero: Character): Character {
  const { fields } = CHARACTER_LAYOUT;
  const kept = Object.entries(existing).filter(
    ([name]) => hero[name as keyof Character] === '' && fields[name] && fields[name].part !== 'sheet',
  );
  return { ...hero, ...Object.fromEntries(kept) };
}

/**
 * The record that Replace gives. Saved notes, description, portrait and journal pages stay if the arriving record has
 * none.
 */
export function replacing<T extends AnyRecord>(existing: T, record: T, newer?: Side): T {
  return {
    ...record,
    ...('role' in existing && 'role' in record && keepingExtras(existing, record)),
    ...('heroes' in existing &&
      'heroes' in record && {
        notes: record.notes || existing.notes,
        heroNotes: { ...existing.heroNotes, ...record.heroNotes },
      }),
    ...('journal' in existing &&
      'journal' in record && { journal: mergeJournals(existing.journal, record.journal, newer) }),
    id: existing.id,
    inTrash: false,
  };
}
