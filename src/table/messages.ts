import { dequal } from 'dequal';
import * as v from 'valibot';
import { aCount, wholeIn } from '../play/commands/parts';
import { checkIntent } from '../play/commands/schema';
import { ROLES } from '../rules/character/character';
import { STATES } from '../rules/character/vitals';
import { CODES } from '../rules/checks/codes';
import { MAX_POOL_DICE } from '../rules/dice/pool';
import { BONUS } from '../rules/numbers';
import { shorten } from '../rules/text';
import { RULES_IDS } from '../rules/versions/versions';
import { digestOf } from '../save/import/sketch';
import { lineageStamp } from '../save/import/stamp';
import { isPortrait, MAX_ID_LENGTH } from '../save/records/limits';
import { storedFields, storedHouseRules } from '../save/records/stored';
import { storedEntry } from '../save/records/stored-log';
import { sharedSheet } from './hero';
import type { Person, TableView } from './view';

// Each message says all that its sender is still waiting on, so any of them may be lost, late or repeated.

/** Goes up with any change here that the other end would not understand. */
export const PROTOCOL = 1;

export const MOST_WAITING = 20;
const MOST_PEOPLE = 200;

const id = v.pipe(v.string(), v.maxLength(400));
const heroId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_ID_LENGTH));
const line = v.pipe(v.string(), v.maxLength(1000));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const upTo = <T extends v.GenericSchema>(most: number, each: T): v.GenericSchema<unknown, v.InferOutput<T>[]> =>
  v.pipe(v.array(each), v.maxLength(most));

const portrait = v.pipe(v.string(), v.check(isPortrait));
const flag = v.optional(v.boolean());

/** A player's hero, as of the GM's first `applied` deliveries. A later one has a higher `revision`. */
const report = v.object({ revision: count, applied: count, id: heroId, sheet: sharedSheet, stamp: lineageStamp });

/** A seat's part in a roll that the GM waits for. */
const thrown = v.object({
  asked: id,
  faces: upTo(MAX_POOL_DICE, v.pipe(v.number(), v.integer())),
  modifier: wholeIn(BONUS),
  karmaBonus: aCount,
});

const up = v.object({
  /** Sent until the seat is admitted. */
  code: v.optional(line),
  isScreen: flag,
  /** Either end raises it to start afresh: the two heroes are then merged as by Update, and all counting begins again. */
  sitting: count,
  report: v.optional(report),
  portrait: v.optional(portrait),
  /** The hero whom a seat without one asks for. */
  claim: v.optional(id),
  /** How many of its commands the seat has had answered. Those here come next. */
  answered: count,
  commands: upTo(MOST_WAITING, v.unknown()),
  thrown: v.optional(thrown),
  /** The digest of the view that the seat has, and that of a portrait in it which the seat lacks. */
  view: id,
  wants: v.optional(id),
  /** Asks for an answer, with all that has not been confirmed. */
  again: flag,
});

const heroChange = v.object({
  blow: v.optional(
    v.variant('kind', [
      v.object({ kind: v.picklist(['wounds', 'healing']), amount: aCount }),
      v.object({ kind: v.literal('newDay') }),
    ]),
  ),
  from: storedFields,
  to: storedFields,
});

/** What has happened to a hero at the GM's end. Deliveries are numbered from 1, and applied once, in order. */
export const delivery = v.object({ number: count, change: v.optional(heroChange), entries: v.array(storedEntry) });

/** That a command has been dealt with, and why it was refused, if it was. */
export const answer = v.object({ number: count, refusal: v.optional(line) });

const role = v.picklist(ROLES);

const person: v.GenericSchema<unknown, Person> = v.object({
  id,
  face: v.object({ name: line, role, portrait: id }),
  isActing: v.boolean(),
  isDown: v.boolean(),
  state: v.picklist(STATES),
  health: v.optional(v.object({ current: aCount, max: aCount })),
  word: line,
  conditions: v.array(line),
  pools: v.optional(v.object(v.entriesFromList(CODES, line))),
});

const viewUpdate = v.object({
  digest: id,
  /** The digest of the view whose people stand in for each `null` here. */
  base: v.optional(id),
  party: line,
  rules: v.picklist(RULES_IDS),
  houseRules: storedHouseRules,
  fight: v.optional(v.object({ name: line, round: count, turn: id })),
  people: upTo(MOST_PEOPLE, v.nullable(person)),
  verdicts: upTo(
    MOST_PEOPLE,
    v.object({
      id,
      who: line,
      what: line,
      outcome: v.picklist(['critical', 'success', 'failure']),
      isFoes: v.boolean(),
    }),
  ),
  latest: v.optional(line),
  asked: v.optional(
    v.object({ id, text: line, intent: checkIntent, isDefense: v.boolean(), rolled: v.optional(v.number()) }),
  ),
});

const down = v.object({
  sitting: count,
  /** Whether the GM's hero and the player's have been made one in this sitting. Until then, nothing is played. */
  isMet: v.boolean(),
  /** The latest report that the GM has, and the digest of the last portrait. */
  revision: count,
  portrait: id,
  answers: upTo(MOST_WAITING, answer),
  deliveries: v.array(delivery),
  view: v.optional(viewUpdate),
  picture: v.optional(portrait),
  /** For a seat with no hero: those that it may take, or the one that it has been given. */
  offered: v.optional(upTo(MOST_PEOPLE, v.object({ id, name: line, summary: line }))),
  given: v.optional(v.object({ id: heroId, sheet: sharedSheet, portrait, stamp: lineageStamp })),
});

/** Sent in place of anything else: that the table is closed, or why the GM's end could not take a message. */
const notice = v.object({ notice: v.picklist(['closed', 'unreadable']), reason: v.optional(line) });

export type Up = v.InferOutput<typeof up>;
export type HeroReport = v.InferOutput<typeof report>;
export type SeatThrow = v.InferOutput<typeof thrown>;
export type Offer = NonNullable<Down['offered']>[number];
export type Gift = NonNullable<Down['given']>;
export type Down = v.InferOutput<typeof down>;
export type Notice = v.InferOutput<typeof notice>;
export type Delivery = v.InferOutput<typeof delivery>;
export type Reply = v.InferOutput<typeof answer>;
export type ViewUpdate = v.InferOutput<typeof viewUpdate>;

/** The id under which the GM's browser applies a seat's command, so that no seat can use up another's. */
export const commandIdOf = (seatId: string, sitting: number, number: number): string =>
  `${seatId}.${sitting}.${number}`;

export const textOf = (message: Up | Down | Notice): string => JSON.stringify({ protocol: PROTOCOL, ...message });

/** A message, or why it is none: its sender runs an older or a newer release, or it is malformed. */
export type Heard<T> = { message: T } | { sender: 'older' | 'newer' } | { problem: string };

const envelope = v.pipe(v.string(), v.parseJson(), v.looseObject({ protocol: v.number() }));

function read<T>(text: string, schemaFor: (message: object) => v.GenericSchema<unknown, T>): Heard<T> {
  const opened = v.safeParse(envelope, text);
  if (!opened.success) return { problem: 'It is not a message of this sheet’s.' };
  const { protocol } = opened.output;
  if (protocol !== PROTOCOL) return { sender: protocol < PROTOCOL ? 'older' : 'newer' };
  const message = v.safeParse(schemaFor(opened.output), opened.output, { abortEarly: true });
  if (message.success) return { message: message.output };
  const [issue] = message.issues;
  return { problem: shorten(`${v.getDotPath(issue)}: ${issue.message}`, 300) };
}

export const readUp = (text: string): Heard<Up> => read(text, () => up);
export const readDown = (text: string): Heard<Down | Notice> =>
  read<Down | Notice>(text, (message) => ('notice' in message ? notice : down));

export const digestOfView = (view: TableView): string => digestOf(JSON.stringify(view));

/** A view, without the people who are as the seat last had them. */
export function updateTo(view: TableView, last: TableView | undefined): ViewUpdate {
  const people = view.people.map((each, at) => (dequal(each, last?.people[at]) ? null : each));
  return { ...view, people, digest: digestOfView(view), ...(last && { base: digestOfView(last) }) };
}

/** The view that an update stands for, unless it builds on another than `last`. */
export function viewFrom(
  { digest, base, people, ...rest }: ViewUpdate,
  last: HeldView | undefined,
): HeldView | undefined {
  if (base !== undefined && base !== last?.digest) return undefined;
  return { ...rest, digest, people: people.flatMap((each, at) => each ?? last?.people[at] ?? []) };
}

export type HeldView = TableView & { digest: string };
