import { eveningOf } from '../../play/log/calendar';
import { counted } from '../../rules/text';

const DAY_MS = 86_400_000;

/** How long ago, in evenings as the journal counts them: “today”, “3 days old”, “5 weeks old”. */
export function describeAge(at: number, now: number): string {
  const days = (Date.parse(eveningOf(now)) - Date.parse(eveningOf(at))) / DAY_MS;
  if (days < 1) return 'today';
  return `${days < 14 ? counted(days, 'day') : counted(Math.floor(days / 7), 'week')} old`;
}
