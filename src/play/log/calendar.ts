// Written out by hand because the first use of Intl.DateTimeFormat costs more than drawing the whole sheet.

const two = (value: number): string => `${value}`.padStart(2, '0');

const format = (date: Date): string => `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;

export const dayOf = (at: number): string => format(new Date(at));

/** Play before this hour belongs to the evening before. */
const MORNING = 6;

/** The date of the evening that a moment is part of. */
export function eveningOf(at: number): string {
  const date = new Date(at);
  date.setHours(date.getHours() - MORNING);
  return format(date);
}

/** “21:05” today, and “2026-12-24 21:05” on any other day. */
export function momentOf(at: number, now: number): string {
  const date = new Date(at);
  const time = `${two(date.getHours())}:${two(date.getMinutes())}`;
  return dayOf(at) === dayOf(now) ? time : `${dayOf(at)} ${time}`;
}
