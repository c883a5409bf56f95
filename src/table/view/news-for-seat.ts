import { dequal } from 'dequal';
import { digestOf } from '../../save/records/digest';
import type { Happening, News } from '../../play/log/news';
import { ownerOf } from '../../rules/character/minion';
import { shorten } from '../../rules/text';

export const MOST_LETTERS = 600;
export const MOST_COVERED = 100;

/** One sentence of what happened, as a seat is sent it. */
export interface NewsLine {
  id: string;
  /** Its place in the GM's log. */
  order: number;
  text: string;
  /** The entries of the hero's own log that it stands for. */
  covers?: string[] | undefined;
  /** Set if it touched the hero, or if an ally fell. */
  isUrgent?: boolean | undefined;
  isNewRound?: boolean | undefined;
}

export interface SeatNews {
  since?: number | undefined;
  lines: NewsLine[];
}

/** A hero's log has a row already for what was done on their own sheet, and for a check of theirs that led to nothing. */
const hasOwnRow = ({ opener, entries }: Happening, heroId: string | undefined): boolean =>
  opener.relayed
    ? opener.who[0] === heroId
    : opener.kind === 'roll' && ownerOf(opener.actor.id) === heroId && !opener.sequel && !entries.some(isDeed);

const isDeed = (entry: Happening['opener']): boolean => entry.kind === 'event' && entry.targets.length > 0;

function lineFor({ opener, entries, order, text, touched, isGrave }: Happening, heroId = ''): NewsLine {
  const covers = entries.flatMap(({ id, who, relayed }) => (who.includes(heroId) && !relayed ? [id] : []));
  return {
    id: digestOf(opener.id),
    order,
    text: shorten(text, MOST_LETTERS),
    ...(covers.length > 0 && { covers: covers.slice(-MOST_COVERED) }),
    ...((isGrave || touched.includes(heroId)) && { isUrgent: true }),
    ...(opener.kind === 'event' && opener.deed.type === 'round' && { isNewRound: true }),
  };
}

export const newsFor = ({ since, happenings }: News, heroId: string | undefined): SeatNews => ({
  since,
  lines: happenings.flatMap((each) => (hasOwnRow(each, heroId) ? [] : [lineFor(each, heroId)])),
});

/** News whose first lines are those that the seat already has, from one place in its list up to another. */
export interface NewsUpdate extends SeatNews {
  kept: [from: number, to: number];
}

export function newsUpdateTo({ since, lines }: SeatNews, last: SeatNews | undefined): NewsUpdate {
  const had = last?.lines ?? [];
  const from = Math.max(
    0,
    had.findIndex(({ id }) => id === lines[0]?.id),
  );
  const firstNew = lines.findIndex((line, at) => !dequal(line, had[from + at]));
  const count = firstNew < 0 ? lines.length : firstNew;
  return { since, kept: [from, from + count], lines: lines.slice(count) };
}

export const newsFrom = ({ since, kept, lines }: NewsUpdate, last: SeatNews | undefined): SeatNews => ({
  since,
  lines: [...(last?.lines.slice(...kept) ?? []), ...lines],
});
