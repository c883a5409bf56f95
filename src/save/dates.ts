// Written out by hand because the first use of Intl.DateTimeFormat costs more than drawing the whole sheet.

const two = (value: number): string => `${value}`.padStart(2, '0');

export const dayOf = (date: Date): string => `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;

/** “21:05” today, and “2026-12-24 21:05” on any other day. */
export function momentOf(at: number): string {
  const date = new Date(at);
  const time = `${two(date.getHours())}:${two(date.getMinutes())}`;
  return dayOf(date) === dayOf(new Date()) ? time : `${dayOf(date)} ${time}`;
}
