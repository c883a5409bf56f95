import * as v from 'valibot';
import { digestOf } from '../../save/records/digest';
import type { LogEntry } from '../../play/log/entry';
import type { Vector } from '../../play/merge/marks';
import { Channel } from '../channel/channel';
import { HeroSync, type HeroState } from '../channel/hero-sync';
import { isNextBatch, LogSender } from '../channel/log-sync';
import { entryAtHome } from '../view/entries-for-seat';
import {
  down,
  MOST_WAITING,
  seatRequest,
  viewFrom,
  type Down,
  type HeldView,
  type Offer,
  type Reply,
  type SeatRequest,
  type SeatSplit,
  type SeatThrow,
  type Up,
} from '../channel/messages';
import { entryForGm } from '../view/entries-for-gm';
import { ME } from '../view/view';
import { SeatNotes, type NotesCopy } from './seat-notes';

/** How often `beat` is to be called. The GM counts as out of reach at the second beat after one that went unanswered. */
export const BEAT_MS = 2500;
const BEATS_MISSED = 2;

/** What a player's browser keeps of the protocol. */
export const storedSeatState = v.object({
  /** How far it has the GM's log. */
  heardUpTo: v.number(),
  /** What it has asked of the GM and has had no reply to. */
  requests: v.array(seatRequest),
});

export type SeatState = v.InferOutput<typeof storedSeatState>;

export const NEW_SEAT: SeatState = { heardUpTo: 0, requests: [] };

/** All that a player's end takes from the browser around it. */
export interface PlayerWorld {
  id: string;
  isScreen: boolean;
  code(): string;
  /** Whether the GM has ever admitted the seat, and so probably has its hero. */
  wasAdmitted(): boolean;
  load(): SeatState;
  save(state: SeatState): void;
  hero(): HeroState | undefined;
  sendings(): Vector | undefined;
  /** The entries made here for this table, back to this place in the log, unless that has yet to be read. */
  logSince(order: number): readonly LogEntry[] | undefined;
  /** The place in the log of the last such entry. */
  loggedUpTo(): number;
  /** Merges the GM's state into the hero, and logs the entries that came with it. */
  takeFromGm(state: HeroState | undefined, entries: LogEntry[]): void;
  /** Whether the player wants to be asked how to split each hit. */
  splitsHits(): boolean;
  /** Whether the GM's browser is to keep the player's notes. */
  sendsNotes(): boolean;
  /** Merges the notes that the GM's browser has kept into the hero. */
  takeNotes(notes: HeroState): void;
  /** Makes the GM's hero this browser's too. */
  receive(heroId: string, state: HeroState): void;
  onReply(request: SeatRequest, reply: Reply): void;
  send(text: string): void;
}

/** Why the two ends cannot play together. */
export type Trouble =
  | { kind: 'closed' | 'older' | 'newer' | 'too large' }
  | { kind: 'unreadable' | 'refused'; reason?: string | undefined };

/** A player's end of the protocol. It keeps nothing that matters in memory, so it can be made anew at any moment. */
export class PlayerEnd {
  view: HeldView | undefined;
  offered: Offer[] | undefined;
  trouble: Trouble | undefined;
  /** The portraits in the view, by their digests. */
  pictures: ReadonlyMap<string, string> = new Map();
  /** Whether the GM can be reached, and has merged their hero with this one. */
  isHeard = false;
  isPlaying = false;
  /** Whether the GM has said that the seat has yet to be admitted. */
  isKnocking: boolean;
  thrown: SeatThrow | undefined;
  split: SeatSplit | undefined;
  private readonly channel: Channel<Down, Up>;
  private readonly sheet: HeroSync;
  private readonly portrait: HeroSync;
  private readonly notes: SeatNotes;
  private readonly log: LogSender;
  private claimed: string | undefined;
  private missed = 0;
  private hasHeardOfPortrait = false;
  /** What the last message said, apart from what it carried. */
  private said = '';
  private isBeatDue = false;

  constructor(private readonly world: PlayerWorld) {
    this.channel = new Channel(world.id, down, world.send);
    this.sheet = new HeroSync(['sheet'], this.channel);
    this.portrait = new HeroSync(['portrait'], this.channel);
    this.notes = new SeatNotes(this.channel, world.sendsNotes);
    this.log = new LogSender(this.channel);
    this.isKnocking = !world.wasAdmitted();
  }

  get notesCopy(): NotesCopy | undefined {
    return this.notes.copyOf(this.world.hero());
  }

  beat(): void {
    if (++this.missed > BEATS_MISSED) this.isHeard = false;
    this.channel.beat();
    this.notes.beat();
    this.isBeatDue = true;
    this.refresh();
  }

  /** The line is down, or the GM's is. */
  lose(): void {
    this.isHeard = false;
    this.channel.cut();
    if (this.isKnocking) this.sheet.startOver();
  }

  /** Says whether there was room for another request to wait. */
  request(request: SeatRequest): boolean {
    const state = this.world.load();
    if (state.requests.length >= MOST_WAITING) return false;
    this.world.save({ ...state, requests: [...state.requests, request] });
    this.refresh();
    return true;
  }

  answerAsk(thrown: SeatThrow): void {
    this.thrown = thrown;
    this.refresh();
  }

  answerSplit(toArmor: number): void {
    const asked = this.view?.split?.id;
    if (asked) this.split ??= { asked, toArmor };
    this.refresh();
  }

  claim(heroId: string): void {
    this.claimed = heroId;
    this.refresh();
  }

  hear(text: string): void {
    const received = this.channel.receive(text);
    if (received.kind === 'other release') return this.stopFor({ kind: received.sender });
    if (received.kind === 'malformed') return this.stopFor({ kind: 'unreadable', reason: received.reason });
    if (received.kind === 'notice' && received.notice !== 'resend')
      return this.stopFor({ kind: received.notice, reason: received.reason });
    this.missed = 0;
    if (received.kind === 'notice') {
      Object.assign(this, { isKnocking: true, isHeard: false, isPlaying: false, trouble: undefined });
      this.sheet.startOver();
    } else if (received.kind === 'message') {
      this.isBeatDue ||= received.followsGap;
      if (received.isForThisEnd) this.take(received.message);
    }
    this.refresh();
  }

  /** Tells the GM whatever is new here. */
  refresh(): void {
    if (this.channel.isBusy) return;
    const { world, isPlaying, isHeard } = this;
    const [hero, { heardUpTo, requests }] = [world.hero(), world.load()];
    const own = isHeard && isPlaying && hero ? world.logSince(this.log.after ?? 0) : undefined;
    const message: Up = {
      ...{ heardUpTo, requests, code: world.code(), isScreen: world.isScreen, thrown: this.thrown },
      ...(world.splitsHits() && { splitsHits: true }),
      split: this.split,
      heroId: hero?.record.id,
      // A hero whom the GM probably has is sent only once the GM has said what they lack.
      sheet: this.sheet.report(hero, this.isKnocking || isHeard),
      portrait: isPlaying ? this.portrait.report(hero, isHeard && this.hasHeardOfPortrait) : undefined,
      notes: isPlaying ? this.notes.report(hero, isHeard) : undefined,
      entries: own && this.log.next(own, 0, (entry) => entryForGm(entry, hero?.record.id ?? '')),
      ...(!(isPlaying && isHeard) && { sendings: world.sendings(), loggedUpTo: world.loggedUpTo() }),
      ...(!hero && { claim: this.claimed }),
      wants: this.wantedPicture(),
      view: this.view?.digest ?? '',
    };
    const { sheet, portrait, notes, entries, wants, thrown, claim, splitsHits, split } = message;
    const states = [sheet, portrait, notes].map((each) => each && [each.is, each.lacks]);
    const said = JSON.stringify([states, requests, wants, thrown, claim, splitsHits, split]);
    if (!this.isBeatDue && said === this.said && !(sheet.patch ?? portrait?.patch ?? notes?.patch ?? entries)) return;
    const isSent = this.channel.send({ ...message, ...(this.isBeatDue && { isBeat: true }) });
    [this.said, this.isBeatDue] = [said, false];
    if (!isSent) this.stopFor({ kind: 'too large' });
  }

  private stopFor(trouble: Trouble): void {
    this.trouble = trouble;
    this.isHeard = false;
  }

  private take(message: Down): void {
    const { world } = this;
    const { isPlaying, offered, given, entries: batch } = message;
    const sheet = this.sheet.take(message.sheet, world.hero());
    const portrait = message.portrait && this.portrait.take(message.portrait, world.hero());
    if (!sheet.ok) return this.stopFor({ kind: 'unreadable', reason: sheet.message });
    if (portrait?.ok === false) return this.stopFor({ kind: 'unreadable', reason: portrait.message });
    const trouble = this.trouble?.kind === 'too large' && !isPlaying ? this.trouble : undefined;
    Object.assign(this, { trouble, isHeard: true, isKnocking: false, isPlaying, offered });
    this.hasHeardOfPortrait = !!portrait;
    this.log.theirs = message.heardUpTo;
    const hasView = this.takeView(message);
    if (given && sheet.value && !world.hero()) world.receive(given, sheet.value);
    const heroId = world.hero()?.record.id;
    if (!isPlaying || heroId === undefined) return void (this.isBeatDue ||= !hasView);

    const { heardUpTo } = world.load();
    const isNext = batch && isNextBatch(batch, heardUpTo);
    world.takeFromGm(sheet.value, isNext ? batch.entries.map((entry) => entryAtHome(entry, heroId)) : []);
    if (isNext) world.save({ ...world.load(), heardUpTo: batch.upTo });
    if (portrait?.value) world.takeFromGm(portrait.value, []);
    const notes = this.notes.take(message, world.hero());
    if (!notes.ok) return this.stopFor({ kind: 'unreadable', reason: notes.message });
    if (notes.value) world.takeNotes(notes.value);
    // A reply counts only together with what it led to.
    const isWhole = hasView && !!sheet.value && (!batch || batch.after <= heardUpTo);
    if (isWhole) for (const reply of message.replies) this.takeReply(reply);
    this.isBeatDue ||= !isWhole || !!isNext;
  }

  /** Says whether the view is known. */
  private takeView({ view: update, picture }: Down): boolean {
    if (picture) this.pictures = new Map([...this.pictures, [digestOf(picture), picture]]);
    const view = update ? viewFrom(update, this.view) : this.view;
    this.view = view ?? this.view;
    if (this.thrown?.asked !== this.view?.asked?.id) this.thrown = undefined;
    if (this.split?.asked !== this.view?.split?.id) this.split = undefined;
    return !!view;
  }

  private takeReply(reply: Reply): void {
    const state = this.world.load();
    const request = state.requests.find(({ id }) => id === reply.id);
    if (!request) return;
    this.world.save({ ...state, requests: state.requests.filter((each) => each !== request) });
    this.world.onReply(request, reply);
  }

  private wantedPicture(): string | undefined {
    const shown = this.view?.shown?.picture;
    if (shown && !this.pictures.has(shown)) return shown;
    return this.view?.people.find(({ id, face }) => id !== ME && face.portrait && !this.pictures.has(face.portrait))
      ?.face.portrait;
  }
}
