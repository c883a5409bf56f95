import { dequal } from 'dequal';
import * as v from 'valibot';
import { aCheck, aCount, wholeIn } from '../../play/commands/shared/fields';
import { digestOf } from '../../save/records/digest';
import { MOST_HAPPENINGS } from '../../play/log/news';
import { ROLES } from '../../rules/character/character';
import { THING_LISTS } from '../../rules/character/goods';
import { STATES } from '../../rules/character/vitals';
import { CODES } from '../../rules/checks/codes';
import { MAX_POOL_DICE } from '../../rules/dice/pool';
import { BONUS } from '../../rules/numbers';
import { RULES_IDS } from '../../rules/versions/versions';
import { MAX_ID_LENGTH } from '../../save/records/limits';
import { storedHouseRules } from '../../save/records/stored';
import { storedEnding, storedMessageText, storedPicture, storedTime } from '../../save/records/stored-log';
import { storedSendings } from '../../save/records/stored-marks';
import { MOST_THINGS_SENT } from '../view/stash-for-seat';
import { syncReport } from './hero-sync';
import { NOTES_REFUSALS } from './kept-notes';
import { logBatch } from './log-sync';
import { MOST_COVERED, MOST_LETTERS, newsFrom, newsUpdateTo } from '../view/news-for-seat';
import type { Person, TableView } from '../view/view';

// Each message says all that its sender is still waiting on, so any of them may be lost, late or repeated.

export const MOST_WAITING = 20;
const MOST_PEOPLE = 200;

const id = v.pipe(v.string(), v.maxLength(400));
const heroId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_ID_LENGTH));
const words = v.pipe(v.string(), v.maxLength(1000));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const upTo = <T extends v.GenericSchema>(most: number, each: T): v.GenericSchema<unknown, v.InferOutput<T>[]> =>
  v.pipe(v.array(each), v.maxLength(most));

const flag = v.optional(v.boolean());

/** A seat's part in a roll that the GM waits for. */
const thrown = v.object({
  asked: id,
  faces: upTo(MAX_POOL_DICE, v.pipe(v.number(), v.integer())),
  modifier: wholeIn(BONUS),
  karmaBonus: aCount,
});

/** How much of a hit the player has their armor take. */
const split = v.object({ asked: id, toArmor: aCount });

const requestId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(32));

/** What a seat asks of the GM's browser: to carry out a command, or to undo or redo an earlier one. */
export const seatRequest = v.union([
  v.object({ id: requestId, replay: v.picklist(['undone', 'redone']), of: requestId }),
  v.object({ id: requestId, command: v.unknown() }),
]);

/** That a request has been dealt with: with the words for undoing it, or why it was refused. */
const reply = v.object({ id: requestId, label: v.optional(words), refusal: v.optional(words) });

/** What both ends say. The portrait is apart from the sheet, since it is large and seldom changes. */
const aboutHero = {
  sheet: syncReport,
  portrait: v.optional(syncReport),
  /** The player's notes, description and journal, where the GM's browser keeps them for the seat. */
  notes: v.optional(syncReport),
  /** How far the sender has the other end's log, and the entries of its own that the other end lacks. */
  heardUpTo: storedTime,
  entries: v.optional(logBatch),
};

/** From a seat to the GM. */
export const up = v.object({
  ...aboutHero,
  code: words,
  isScreen: flag,
  /** The hero's id in the player's browser, and the unmarked files that they follow from. */
  heroId: v.optional(heroId),
  sendings: v.optional(storedSendings),
  /** How far the seat's own log for this table goes. */
  loggedUpTo: v.optional(storedTime),
  /** The hero whom a seat without one asks for. */
  claim: v.optional(id),
  requests: upTo(MOST_WAITING, seatRequest),
  thrown: v.optional(thrown),
  /** Whether the player wants to be asked about each hit, and their answer for the one that waits. */
  splitsHits: flag,
  split: v.optional(split),
  /** The digest of the view that the seat has, and that of a portrait in it which the seat lacks. */
  view: id,
  wants: v.optional(id),
  /** Asks for an answer, even if there is nothing new. */
  isBeat: flag,
});

const role = v.picklist(ROLES);

const person: v.GenericSchema<unknown, Person> = v.object({
  id,
  face: v.object({ name: words, role, portrait: id }),
  isActing: v.boolean(),
  isDown: v.boolean(),
  state: v.picklist(STATES),
  turnsLeft: v.optional(aCount),
  health: v.optional(v.object({ current: aCount, max: aCount })),
  word: words,
  conditions: v.array(words),
  master: v.optional(words),
  pools: v.optional(v.object(v.entriesFromList(CODES, words))),
});

export const newsLine = v.object({
  id,
  order: storedTime,
  text: v.pipe(v.string(), v.maxLength(10 * MOST_LETTERS)),
  covers: v.optional(upTo(MOST_COVERED, id)),
  isUrgent: flag,
  isNewRound: flag,
});

const viewUpdate = v.object({
  digest: id,
  /** The digest of the view whose people stand in for each `null` here. */
  base: v.optional(id),
  party: words,
  rules: v.picklist(RULES_IDS),
  houseRules: storedHouseRules,
  fight: v.optional(v.object({ name: words, round: count, turn: id, hasAttacked: v.optional(v.boolean()) })),
  people: upTo(MOST_PEOPLE, v.nullable(person)),
  verdicts: upTo(
    MOST_PEOPLE,
    v.object({
      id,
      who: words,
      what: words,
      outcome: v.picklist(['critical', 'success', 'failure']),
      isFoes: v.boolean(),
    }),
  ),
  news: v.object({
    since: v.optional(storedTime),
    kept: v.tuple([count, count]),
    lines: upTo(MOST_HAPPENINGS, newsLine),
  }),
  /** `null` stands for the stash of the base view. */
  stash: v.nullish(
    v.object({
      gold: count,
      silver: count,
      things: upTo(
        MOST_THINGS_SENT,
        v.object({ list: v.picklist(THING_LISTS), id, count, name: words, detail: words }),
      ),
      unsent: count,
    }),
  ),
  latest: v.optional(words),
  shown: v.optional(v.object({ text: storedMessageText, picture: id })),
  ending: v.optional(storedEnding),
  split: v.optional(v.object({ id, text: words, wounds: count, mostOnArmor: aCount })),
  asked: v.optional(
    v.object({
      id,
      text: words,
      intent: aCheck,
      skill: v.optional(id),
      modifier: v.optional(wholeIn(BONUS)),
      isDefense: v.boolean(),
      rolled: v.optional(v.number()),
    }),
  ),
});

/** From the GM to a seat. */
export const down = v.object({
  ...aboutHero,
  /** Whether the GM has merged the seat's hero with their own. Until then, nothing is played. */
  isPlaying: v.boolean(),
  replies: upTo(MOST_WAITING, reply),
  notesRefusal: v.optional(v.picklist(NOTES_REFUSALS)),
  view: v.optional(viewUpdate),
  picture: v.optional(storedPicture),
  /** For a seat with no hero: those that it may take, or the id of the one that it has been given. */
  offered: v.optional(upTo(MOST_PEOPLE, v.object({ id, name: words, summary: words }))),
  given: v.optional(heroId),
});

export type Up = v.InferOutput<typeof up>;
export type Down = v.InferOutput<typeof down>;
export type SeatRequest = v.InferOutput<typeof seatRequest>;
export type Reply = v.InferOutput<typeof reply>;
export type SeatThrow = v.InferOutput<typeof thrown>;
export type SeatSplit = v.InferOutput<typeof split>;
export type Offer = NonNullable<Down['offered']>[number];
type ViewUpdate = v.InferOutput<typeof viewUpdate>;

/** The id under which the GM's browser applies a seat's request, so that no seat can use up another's. */
export const commandIdOf = (seatId: string, requestId: string): string => `${digestOf(seatId, 8)}.${requestId}`;

export const digestOfView = (view: TableView): string => digestOf(JSON.stringify(view));

/** A view, without the people, the news and the stash that are as the seat last had them. */
export function updateTo(view: TableView, last: TableView | undefined): ViewUpdate {
  const people = view.people.map((each, at) => (dequal(each, last?.people[at]) ? null : each));
  const news = newsUpdateTo(view.news, last?.news);
  const hasSameStash = !!view.stash && dequal(view.stash, last?.stash);
  return {
    ...view,
    people,
    news,
    ...(hasSameStash && { stash: null }),
    digest: digestOfView(view),
    ...(last && { base: digestOfView(last) }),
  };
}

/** The view that an update stands for, unless it builds on another than `last`. */
export function viewFrom(
  { digest, base, people, news, stash, ...rest }: ViewUpdate,
  last: HeldView | undefined,
): HeldView | undefined {
  if (base !== undefined && base !== last?.digest) return undefined;
  return {
    ...rest,
    digest,
    ...(stash !== undefined && { stash: stash ?? last?.stash }),
    news: newsFrom(news, last?.news),
    people: people.flatMap((each, at) => each ?? last?.people[at] ?? []),
  };
}

export type HeldView = TableView & { digest: string };
