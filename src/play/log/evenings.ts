import { nameOf, type Character, type JournalEntry } from '../../rules/character/character';
import { counted, withCommas } from '../../rules/text';
import { eveningOf, spellOutDate } from './calendar';
import { luckOf, milestonesOf, type Luck, type Milestone } from './chronicle';
import type { LogEntry } from './entry';

/** One evening of a character's: what the player wrote, and what the sheet saw. */
export interface Evening extends JournalEntry {
  milestones: Milestone[];
  luck: Luck;
}

export type Seen = Pick<Evening, 'milestones' | 'luck'>;

export function seenByEvening(entries: readonly LogEntry[], id: string): Map<string, Seen> {
  const evenings = new Map<string, LogEntry[]>();
  for (const entry of entries) {
    const date = eveningOf(entry.at);
    if (!evenings.get(date)?.push(entry)) evenings.set(date, [entry]);
  }
  return new Map(
    [...evenings].map(([date, own]) => [date, { milestones: milestonesOf(own, id), luck: luckOf(own, id) }]),
  );
}

const NOTHING_SEEN: Seen = { milestones: [], luck: { rolls: 0, won: 0, expected: 0, faces: new Map() } };

/** Every evening that was written about or played, and any in `also`, newest first. */
export function eveningsOf(
  journal: readonly JournalEntry[],
  seen: ReadonlyMap<string, Seen>,
  also: readonly string[] = [],
): Evening[] {
  const written = new Map(journal.map((entry) => [entry.date, entry]));
  const dates = [...new Set([...written.keys(), ...seen.keys(), ...also])].sort().reverse();
  return dates.map((date) => ({
    date,
    title: '',
    text: '',
    ...written.get(date),
    ...(seen.get(date) ?? NOTHING_SEEN),
  }));
}

/** Writes on an evening's page. A page with nothing on it is not kept. */
export function withPage(character: Character, date: string, change: Partial<JournalEntry>): Character {
  const page = { date, title: '', text: '', ...character.journal.find((each) => each.date === date), ...change };
  const others = character.journal.filter((each) => each.date !== date);
  return {
    ...character,
    journal: [...others, ...(page.title || page.text ? [page] : [])].sort((a, b) => (a.date < b.date ? -1 : 1)),
  };
}

export const describeLuck = ({ rolls, won, expected }: Luck): string =>
  `Won ${withCommas(won)} of ${counted(rolls, 'roll')}, where the odds expected ${expected.toFixed(1)}`;

/** Whatever Markdown or a chat would act on is escaped, so that the player's text stays text. */
const escaped = (text: string): string =>
  text
    .replace(/[\\`*_~|[\]<>#@&]/g, '\\$&')
    .replace(/^[ \t]+/gm, '')
    .replace(/^(\d*)([-+=.)])/gm, '$1\\$2');

export function asMarkdown(character: Character, { date, title, text, milestones, luck }: Evening): string {
  return [
    `**${escaped(title) || spellOutDate(date)}**\n_${escaped(nameOf(character, 80))}${title ? `, ${spellOutDate(date)}` : ''}_`,
    escaped(text.trim()),
    milestones.map((each) => `- ${escaped(each.text)}`).join('\n'),
    luck.rolls > 0 && `Dice: ${describeLuck(luck).toLowerCase()}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
