import * as v from 'valibot';
import { ANSWERS, RESULTS_IN, TESTS, type Roll } from '../rules/check';
import { CODES } from '../rules/codes';
import { ok, refuse, type Result } from '../rules/result';
import { RULES_IDS } from '../rules/versions';
import { VERSION } from './envelope';
import { MAX_LOG_ENTRIES } from './limits';

export interface RollEntry {
  id: string;
  at: number;
  roll: Roll;
}

export interface EventEntry {
  id: string;
  at: number;
  text: string;
}

export type LogEntry = RollEntry | EventEntry;

const numbers = v.array(v.number());

const pool = v.object({
  name: v.string(),
  terms: v.array(
    v.object({
      label: v.string(),
      dice: v.object({ sides: numbers, bonus: v.number() }),
      note: v.optional(v.string()),
    }),
  ),
  faces: numbers,
});

const roll = v.object({
  rules: v.picklist(RULES_IDS),
  test: v.picklist(TESTS),
  own: pool,
  against: v.variant('kind', [
    v.object({ kind: v.literal('pool'), pool }),
    v.object({ kind: v.picklist(['none', 'lowered']) }),
    v.object({ kind: v.literal('total'), total: v.number() }),
    v.object({ kind: v.literal('answer'), answer: v.picklist(ANSWERS) }),
  ]),
  code: v.optional(v.picklist(CODES)),
  spell: v.optional(v.object({ akasha: v.number(), causes: v.picklist(RESULTS_IN) })),
  causes: v.optional(v.picklist(RESULTS_IN)),
  karmaOnTie: v.optional(v.boolean()),
  rerolled: v.optional(v.boolean()),
  refunded: v.optional(v.boolean()),
  appliedTo: v.optional(v.string()),
});

const stamp = { id: v.string(), at: v.number() };

const storedLog = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    entries: v.array(v.union([v.object({ ...stamp, roll }), v.object({ ...stamp, text: v.string() })])),
  }),
);

export function decodeLog(text: string): Result<LogEntry[]> {
  const log = v.safeParse(storedLog, text);
  return log.success
    ? ok(log.output.entries)
    : refuse('This roll log is damaged, or from a newer version of the sheet.');
}

/** Entries run from oldest to newest. */
export const encodeLog = (entries: readonly LogEntry[]): string => JSON.stringify({ version: VERSION, entries });

/** Adds entries, or replaces those with the same id, and lets the oldest go. */
export const withEntries = (log: readonly LogEntry[], entries: readonly LogEntry[]): LogEntry[] =>
  [...new Map([...log, ...entries].map((entry) => [entry.id, entry])).values()].slice(-MAX_LOG_ENTRIES);
