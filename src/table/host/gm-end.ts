import type { Command } from '../../play/commands/command';
import { digestOf } from '../../save/records/digest';
import { lastChangeOf, type LogEntry } from '../../play/log/entry';
import { isMessage } from '../../play/log/messages';
import { heroesOf } from '../../play/party/members';
import { nameOf } from '../../rules/character/character';
import { ok, type Result } from '../../rules/result';
import { shorten } from '../../rules/text';
import { summaryOf } from '../../rules/versions/versions';
import type { Arriving } from '../../save/import/update';
import type { Character } from '../../rules/character/character';
import { authorize } from './authority';
import type { HeroState } from '../channel/hero-sync';
import { isNextBatch } from '../channel/log-sync';
import { entryFor } from '../view/entries-for-seat';
import { withSeat, type HostState, type Seat } from './host-state';
import { commandIdOf, type Down, type SeatRequest, type SeatSplit, type SeatThrow } from '../channel/messages';
import { NotesKeeper, type NotesStorage } from './notes-keeper';
import { SeatConnection } from './seat-connection';
import { entryFromSeat } from '../view/entries-for-gm';
import {
  pictureIn,
  shownIn,
  sightOf,
  viewFromOutside,
  viewOf,
  type Asked,
  type AskedSplit,
  type Sight,
  type Situation,
} from '../view/view';

/** All that the GM's end takes from the browser around it. */
export interface GmWorld {
  newId(): string;
  load(): HostState;
  save(state: HostState): void;
  situation(): Situation;
  hero(heroId: string): HeroState | undefined;
  playersNotes(heroId: string): NotesStorage;
  /** A hero's log back to this place in it, unless that has yet to be read. */
  logSince(heroId: string, order: number): readonly LogEntry[] | undefined;
  /** A place in the log that comes after all that is in it. */
  logEnd(): number;
  /** Merges a seat's state into the GM's hero, and logs the entries that came with it. */
  takeFromSeat(heroId: string, state: HeroState | undefined, entries: LogEntry[]): void;
  /** Each gives the words for what it has done, if that can be undone, or the reason why it was not done. */
  execute(command: Command, heroId: string): Result<string | undefined>;
  replay(heroId: string, commandId: string, type: 'undone' | 'redone'): Result<string | undefined>;
  askedOf(heroId: string, sight: Sight): Asked | undefined;
  takeThrow(heroId: string, thrown: SeatThrow): void;
  splitAskedOf(heroId: string, sight: Sight): AskedSplit | undefined;
  takeSplit(heroId: string, split: SeatSplit): void;
  send(seatId: string, text: string): void;
  dismiss(seatId: string): void;
}

/** A seat that waits for the GM: to be let in, to have the hero that it claims, or to have the one that it brings merged. */
export interface WaitingSeat {
  id: string;
  isScreen: boolean;
  /** With the id that the hero has in the player's browser. */
  brings?: Arriving<Character> | undefined;
  /** Whether it has log entries for the GM, which will tell what has happened to the hero. */
  hasEntries: boolean;
  claim?: string | undefined;
}

/** The GM's end of the protocol. It keeps nothing that matters in memory, so it can be made anew at any moment. */
export class GmEnd {
  readonly waiting = new Map<string, WaitingSeat>();
  /** The seats whose sheets are of another release. */
  readonly otherReleases = new Map<string, 'older' | 'newer'>();
  private readonly connections = new Map<string, SeatConnection>();

  constructor(private readonly world: GmWorld) {}

  isPresent(seatId: string): boolean {
    return !!this.connections.get(seatId)?.isPresent;
  }

  isPlaying(seatId: string): boolean {
    return !!this.connections.get(seatId)?.isMerged;
  }

  /** Whether a seat is playing, and its player wants to be asked how to split each hit. */
  splitsHits(seatId: string): boolean {
    return this.isPlaying(seatId) && !!this.connections.get(seatId)?.last?.splitsHits;
  }

  hear(id: string, text: string): void {
    const connection = this.connectionOf(id);
    const { channel } = connection;
    const received = channel.receive(text);
    if (received.kind === 'other release') this.otherReleases.set(id, received.sender);
    if (received.kind === 'other release' || received.kind === 'malformed')
      return channel.notify({ notice: 'unreadable', ...('reason' in received && { reason: received.reason }) });
    if (received.kind !== 'message') return this.tell(id, this.world.situation());

    const { message: up, isForThisEnd, followsGap } = received;
    const seat = this.seat(id);
    if (!seat && up.code !== this.world.load().code) return this.remove(id);
    const taken = connection.take(up, isForThisEnd, this.heroOf(seat));
    if (!taken.ok) return channel.notify({ notice: 'unreadable', reason: shorten(taken.message, 300) });
    if (up.isBeat) channel.beat();
    if (up.isBeat || followsGap) connection.sayAgain(up.view);
    if (!isForThisEnd || up.heroId !== seat?.homeId) connection.isMerged = false;
    connection.isPresent = !!seat;

    if (connection.isMerged) this.play(id);
    else if (up.heroId === undefined || connection.hero) this.noteWaiting(id, connection, seat);
    // A seat that has not been admitted is told nothing, so it cannot see for itself that its hero did not arrive.
    else if (!seat) channel.notify({ notice: 'resend' });
  }

  /** Sends each seat what is new for it. Call it after any change in the GM's browser, and after `hear`. */
  refresh(): void {
    const situation = this.world.situation();
    const heroes = heroesOf(situation.party, situation.characters);
    for (const seat of this.world.load().seats) {
      if (seat.heroId !== undefined && !heroes.some(({ id }) => id === seat.heroId)) {
        this.keep({ ...seat, heroId: undefined });
        this.connectionOf(seat.id).isMerged = false;
      }
      this.tell(seat.id, situation);
    }
  }

  /** Tells a waiting seat why its hero cannot join, each time that it asks. With no reason, it is waiting as before. */
  explain(id: string, reason: string | undefined): void {
    const [request, connection] = [this.waiting.get(id), this.connections.get(id)];
    if (!request || !connection) return;
    const { refused, channel } = connection;
    connection.refused = reason ? { reason, request } : undefined;
    if (reason && (refused?.request !== request || refused.reason !== reason))
      channel.notify({ notice: 'refused', reason });
    else if (!reason && refused && !this.seat(id)) channel.notify({ notice: 'resend' });
  }

  /** Lets a waiting seat in, as this hero of the party's. One that they bring must have been merged into it. */
  admit(id: string, heroId?: string, asGuest?: boolean): void {
    const [waiting, known, connection] = [this.waiting.get(id), this.seat(id), this.connectionOf(id)];
    if (!waiting) return;
    for (const other of this.world.load().seats)
      if (heroId && other.heroId === heroId && other.id !== id) this.remove(other.id);
    const {
      since,
      heardUpTo,
      isGuest = asGuest,
    } = known && known.heroId === heroId ? known : { since: this.world.logEnd(), heardUpTo: 0, isGuest: undefined };
    this.keep({ id, isScreen: waiting.isScreen, heroId, homeId: waiting.brings?.record.id, isGuest, since, heardUpTo });
    this.waiting.delete(id);
    Object.assign(connection, { isPresent: true, isMerged: !!heroId && !!waiting.brings });
    connection.notes =
      heroId && !isGuest ? new NotesKeeper(connection.channel, this.world.playersNotes(heroId)) : undefined;
    if (connection.isMerged) this.play(id);
  }

  /** Takes a seat away, or turns a waiting seat away. */
  remove(id: string): void {
    const state = this.world.load();
    if (this.seat(id)) this.world.save({ ...state, seats: state.seats.filter((each) => each.id !== id) });
    this.lose(id);
    this.world.dismiss(id);
  }

  /** A seat's connection has gone or, with no id, the GM's own. */
  lose(id?: string): void {
    for (const [each, connection] of this.connections) {
      if (id !== undefined && id !== each) continue;
      connection.cut();
      for (const list of [this.waiting, this.otherReleases]) list.delete(each);
      if (!this.seat(each)) this.connections.delete(each);
    }
  }

  close(): void {
    for (const { isPresent, channel } of this.connections.values()) if (isPresent) channel.notify({ notice: 'closed' });
    this.lose();
  }

  private seat(id: string): Seat | undefined {
    return this.world.load().seats.find((each) => each.id === id);
  }

  private heroOf(seat: Seat | undefined): HeroState | undefined {
    return seat?.heroId === undefined ? undefined : this.world.hero(seat.heroId);
  }

  private connectionOf(id: string): SeatConnection {
    const connection =
      this.connections.get(id) ?? new SeatConnection(this.world.newId(), (text) => this.world.send(id, text));
    this.connections.set(id, connection);
    return connection;
  }

  private keep(seat: Seat): void {
    this.world.save(withSeat(this.world.load(), seat));
  }

  private noteWaiting(id: string, { last, hero }: SeatConnection, seat: Seat | undefined): void {
    const { isScreen = false, heroId, sendings, claim, loggedUpTo = 0 } = last ?? {};
    const hasEntries = loggedUpTo > (seat?.heardUpTo ?? 0);
    const brings = hero && heroId ? { record: { ...hero.record, id: heroId }, marks: hero.marks, sendings } : undefined;
    if (!seat || brings || (claim && !seat.heroId)) this.waiting.set(id, { id, isScreen, brings, hasEntries, claim });
  }

  private sightOf(seat: Seat, situation: Situation): Sight {
    return sightOf(situation, this.isPlaying(seat.id) ? seat.heroId : undefined, digestOf(this.world.load().seed));
  }

  /** Takes what a seat's last message brings: its hero and log first, and then what it asks for. */
  private play(id: string): void {
    const [seat, connection] = [this.seat(id), this.connectionOf(id)];
    const { last: up, hero } = connection;
    if (!seat?.heroId || !up) return;
    const { heroId } = seat;
    const situation = this.world.situation();
    const batch = up.entries && isNextBatch(up.entries, seat.heardUpTo) ? up.entries : undefined;
    const sight = this.sightOf(seat, situation);
    const entries = batch?.entries.map((entry) => entryFromSeat(entry, { ...seat, heroId }, situation, sight));
    this.world.takeFromSeat(heroId, hero, entries ?? []);
    if (batch) this.keep({ ...seat, heardUpTo: batch.upTo });
    const portrait = up.portrait && connection.portrait.take(up.portrait, this.heroOf(seat));
    if (portrait?.ok === false)
      connection.channel.notify({ notice: 'unreadable', reason: shorten(portrait.message, 300) });
    else if (portrait?.value) this.world.takeFromSeat(heroId, portrait.value, []);
    const notes = up.notes && connection.notes?.take(up.notes);
    if (notes?.ok === false) connection.channel.notify({ notice: 'unreadable', reason: shorten(notes.message, 300) });
    if (!hero || !connection.isCurrent) return;
    for (const request of up.requests) if (!connection.hasReplied(request.id)) this.answer(seat, heroId, request);
    if (up.thrown) this.world.takeThrow(heroId, up.thrown);
    if (up.split) this.world.takeSplit(heroId, up.split);
  }

  private answer(seat: Seat, heroId: string, request: SeatRequest): void {
    const situation = this.world.situation();
    const sight = this.sightOf(seat, situation);
    const outcome = this.outcomeOf(seat, heroId, request, situation, sight);
    const words = outcome.ok ? outcome.value : outcome.message;
    this.connectionOf(seat.id).reply({
      id: request.id,
      [outcome.ok ? 'label' : 'refusal']: words && shorten(words, 500),
    });
  }

  /** A command whose id is in the log has been applied before, and only its reply was lost. */
  private outcomeOf(
    seat: Seat,
    heroId: string,
    request: SeatRequest,
    situation: Situation,
    sight: Sight,
  ): Result<string | undefined> {
    if ('replay' in request) return this.world.replay(heroId, commandIdOf(seat.id, request.of), request.replay);
    const id = commandIdOf(seat.id, request.id);
    if (situation.log.get(id)) return ok(undefined);
    const command = authorize(request.command, situation, sight, viewOf(situation, sight));
    return command.ok ? this.world.execute({ ...command.value, id }, heroId) : command;
  }

  private tell(id: string, situation: Situation): void {
    const [seat, connection] = [this.seat(id), this.connections.get(id)];
    if (!seat || !connection?.isPresent || connection.channel.isBusy) return;
    if (connection.refused && this.waiting.has(id)) return;
    const { isMerged, last, wantedPicture } = connection;
    const [hero, sight] = [this.heroOf(seat), this.sightOf(seat, situation)];
    const isGiven = last?.heroId === undefined && !seat.isScreen;
    const isOut = seat.heroId === undefined && seat.homeId !== undefined;
    const view = {
      ...(isOut ? viewFromOutside(situation) : viewOf(situation, sight)),
      asked: sight.heroId ? this.world.askedOf(sight.heroId, sight) : undefined,
      shown: seat.isScreen ? shownIn(situation) : undefined,
      split: sight.heroId ? this.world.splitAskedOf(sight.heroId, sight) : undefined,
    };
    connection.tell(
      {
        isPlaying: isMerged || seat.isScreen,
        sheet: connection.sheet.report(hero, isMerged || isGiven),
        heardUpTo: seat.heardUpTo,
        replies: connection.dueReplies,
        picture: wantedPicture && !isOut ? pictureIn(situation, sight, wantedPicture, seat.isScreen) : undefined,
        ...(isMerged && {
          portrait: connection.portrait.report(hero, !!last?.portrait && connection.portrait.isUpToDate),
          ...(connection.notes?.report(last?.notes) ?? { notesRefusal: 'guest' }),
          entries: this.entriesFor(seat, connection, situation),
        }),
        ...(isGiven && (hero ? { given: hero.record.id } : { offered: this.heroesFree(situation) })),
      },
      view,
    );
  }

  private entriesFor(seat: Seat, { log }: SeatConnection, situation: Situation): Down['entries'] {
    const entries = this.world.logSince(seat.heroId ?? '', Math.max(seat.since, log.after ?? 0));
    // What the GM showed a hero waits for their player, even if they have never had a seat.
    const isDue = (entry: LogEntry): boolean => lastChangeOf(entry) > seat.since || isMessage(entry);
    const isOwn = ({ id }: LogEntry): boolean => id.startsWith(commandIdOf(seat.id, ''));
    const sight = this.sightOf(seat, situation);
    return (
      entries &&
      log.next(entries, 0, (entry) => (isDue(entry) ? entryFor(entry, { situation, sight, isOwn }) : undefined))
    );
  }

  private heroesFree({ party, characters }: Situation): Down['offered'] {
    const taken = this.world.load().seats.flatMap((each) => (this.isPresent(each.id) ? [each.heroId] : []));
    return heroesOf(party, characters)
      .filter(({ id }) => !taken.includes(id))
      .map((each) => ({ id: each.id, name: nameOf(each, 80), summary: shorten(summaryOf(each), 80) }));
  }
}
