import * as v from 'valibot';
import { orderOf, type LogEntry } from '../play/log/entry';
import type { Character } from '../rules/character/character';
import { storedCharacter } from '../save/records/stored';
import { blowsOn, changeBetween, sharedOf, withChange } from './hero';
import { answer, delivery, type HeroReport } from './messages';

// The GM's account of one hero: what their player has been sent, and has yet to confirm.

/** How many of a hero's latest entries can still change for their player. */
const ENTRIES_FOLLOWED = 60;

const count = v.number();

export const storedLedger = v.object({
  /** The player's latest report, and the deliveries that it confirmed. */
  revision: count,
  confirmed: count,
  pending: v.array(delivery),
  /** The GM's replica, as far as the report and the pending deliveries account for it. */
  replica: storedCharacter,
  /** The log is followed after this place in its order, and these are the revisions of it that were sent. */
  since: count,
  told: v.record(v.string(), count),
  /** How many of the player's commands have been dealt with, and the answers that may not have arrived. */
  done: count,
  answers: v.array(answer),
});

export type Ledger = v.InferOutput<typeof storedLedger>;

export const openLedger = ({ revision, applied, sheet }: HeroReport, log: readonly LogEntry[]): Ledger => ({
  revision,
  confirmed: applied,
  pending: [],
  replica: sheet,
  since: Math.max(0, ...log.slice(-1).map(orderOf)),
  told: {},
  done: 0,
  answers: [],
});

const lastNumberOf = ({ confirmed, pending }: Ledger): number => confirmed + pending.length;

/** Whether a report can follow from this ledger. It cannot when either end has lost something that it had stored. */
export const accountsFor = (ledger: Ledger, { revision, applied }: HeroReport): boolean =>
  revision <= ledger.revision || (applied >= ledger.confirmed && applied <= lastNumberOf(ledger));

/** Takes a newer report. The replica becomes that sheet plus the changes that it does not yet confirm. */
export function withReport(ledger: Ledger, { revision, applied, sheet }: HeroReport): Ledger {
  if (revision <= ledger.revision) return ledger;
  const pending = ledger.pending.filter(({ number }) => number > applied);
  const replica = pending.reduce((hero, { change }) => (change ? withChange(hero, change) : hero), sheet);
  return { ...ledger, revision, confirmed: applied, pending, replica };
}

/**
 * Adds a delivery for whatever has happened to the hero that the ledger does not account for. It is found by comparing,
 * so it makes no difference which control, which undo or which tab did it.
 */
export function withNews(
  ledger: Ledger,
  hero: Character,
  log: readonly LogEntry[],
  forPlayer: (entry: LogEntry) => LogEntry | undefined,
): Ledger {
  const followed = log.slice(log.findLastIndex((entry) => orderOf(entry) <= ledger.since) + 1);
  const news = followed.filter(({ id, revision = 0 }) => ledger.told[id] !== revision);
  const replica = sharedOf(hero);
  const change = changeBetween(ledger.replica, replica, blowsOn(hero.id, news));
  if (!change && news.length === 0) return ledger;

  const entries = news.flatMap((entry) => forPlayer(entry) ?? []);
  const added = change || entries.length > 0 ? [{ number: lastNumberOf(ledger) + 1, change, entries }] : [];
  const dropped = followed.at(-ENTRIES_FOLLOWED - 1);
  return {
    ...ledger,
    replica,
    pending: [...ledger.pending, ...added],
    since: dropped ? orderOf(dropped) : ledger.since,
    told: Object.fromEntries(followed.slice(-ENTRIES_FOLLOWED).map(({ id, revision = 0 }) => [id, revision])),
  };
}
