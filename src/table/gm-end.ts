import type { Command } from '../play/commands/command';
import { abridgedId, type LogEntry } from '../play/log/entry';
import { heroesOf } from '../play/party/members';
import { nameOf, type Character } from '../rules/character/character';
import { shorten } from '../rules/text';
import { summaryOf } from '../rules/versions/versions';
import { digestOf } from '../save/import/sketch';
import type { Stamp } from '../save/import/stamp';
import { authorize } from './authority';
import { entryFor } from './entries';
import { sharedOf, withShared } from './hero';
import { withNewSitting, withSeat, type HostState, type Seat } from './host-state';
import { accountsFor, openLedger, withNews, withReport, type Ledger } from './ledger';
import {
  commandIdOf,
  MOST_WAITING,
  readUp,
  textOf,
  type Down,
  type HeroReport,
  type SeatThrow,
  type Up,
} from './messages';
import { Outbox } from './outbox';
import { pictureIn, sightOf, viewOf, type Asked, type Sight, type Situation } from './view';

/** A seat that is away for this many changes starts afresh when it is back. */
const MOST_PENDING = 200;

/** All that the GM's end takes from the browser around it. */
export interface GmWorld {
  load(): HostState;
  /** Stores the state together with the hero that it accounts for, or neither. */
  save(state: HostState, hero?: Character): void;
  situation(): Situation;
  logOf(heroId: string): readonly LogEntry[];
  /** Applies a command like any other, or gives the reason why not. */
  execute(command: Command): string | undefined;
  askedOf(heroId: string, sight: Sight): Asked | undefined;
  takeThrow(heroId: string, thrown: SeatThrow): void;
  stampOf(hero: Character): Stamp;
  /** Notes a sheet as one that both ends have had. */
  noteShared(heroId: string, report: HeroReport): void;
  send(seatId: string, text: string): void;
  dismiss(seatId: string): void;
}

/** A seat that waits for the GM: to be let in, to have the hero that it claims, or to have the one that it brings merged. */
export interface Caller extends Pick<Up, 'report' | 'claim' | 'sitting'> {
  id: string;
  isScreen: boolean;
}

/** The GM's end of the protocol. It keeps nothing that matters in memory, so it can be made anew at any moment. */
export class GmEnd {
  readonly callers = new Map<string, Caller>();
  /** The seats whose sheets are of another release. */
  readonly strangers = new Map<string, 'older' | 'newer'>();
  private readonly outboxes = new Map<string, Outbox>();

  constructor(private readonly world: GmWorld) {}

  isPresent(seatId: string): boolean {
    return this.outboxes.has(seatId);
  }

  hear(id: string, text: string): void {
    const heard = readUp(text);
    if ('sender' in heard) this.strangers.set(id, heard.sender);
    if (!('message' in heard))
      return this.world.send(
        id,
        textOf({ notice: 'unreadable', ...('problem' in heard && { reason: heard.problem }) }),
      );
    const up = heard.message;
    const caller = { id, isScreen: !!up.isScreen, sitting: up.sitting, report: up.report, claim: up.claim };
    if (!this.seat(id)) return up.code === this.world.load().code ? void this.callers.set(id, caller) : this.remove(id);

    const outbox = this.outboxes.get(id) ?? new Outbox();
    this.outboxes.set(id, outbox);
    if (up.again) outbox.forget(up.view);
    this.takeStock();
    const seat = this.seatInStepWith(id, up);
    if (seat?.ledger && seat.heroId) this.play(seat, seat.heroId, seat.ledger, up);
    else if (seat && (up.report || (up.claim && !seat.heroId))) this.callers.set(id, caller);
    this.tellAll();
    if (up.wants) this.tell(id, this.world.situation(), up.wants);
  }

  /** Sends each seat what is new for it. Call it after any change in the GM's browser. */
  refresh(): void {
    this.takeStock();
    this.tellAll();
  }

  /** Lets a caller in, with the hero whom they are to have: merged with theirs, if they bring one. */
  admit(id: string, hero?: Character): void {
    const caller = this.callers.get(id);
    if (!caller) return;
    const { report, isScreen, sitting } = caller;
    for (const other of this.world.load().seats)
      if (hero && other.heroId === hero.id && other.id !== id) this.remove(other.id);
    const ledger = hero && report && openLedger(report, this.world.logOf(hero.id));
    const seat = { id, isScreen, sitting, heroId: hero?.id, homeId: report?.id, ledger, portrait: '' };
    this.world.save(withSeat(this.world.load(), seat), hero);
    if (hero && report) this.world.noteShared(hero.id, report);
    this.callers.delete(id);
    this.outboxes.set(id, new Outbox());
    this.refresh();
  }

  /** Takes a seat away, or turns a caller away. */
  remove(id: string): void {
    const state = this.world.load();
    if (this.seat(id)) this.world.save({ ...state, seats: state.seats.filter((each) => each.id !== id) });
    this.lose(id);
    this.world.dismiss(id);
  }

  /** A seat's connection has gone or, with no id, the GM's own. */
  lose(id?: string): void {
    for (const each of [this.outboxes, this.callers, this.strangers]) {
      if (id === undefined) each.clear();
      else each.delete(id);
    }
  }

  /** For a new evening, or for heroes who have been changed by other means than play. */
  startAfresh(heroIds?: readonly string[]): void {
    const state = this.world.load();
    const seats = state.seats.map((each) =>
      !heroIds || heroIds.includes(each.heroId ?? '') ? withNewSitting(each) : each,
    );
    this.world.save({ ...state, seats });
    this.callers.clear();
  }

  close(): void {
    for (const id of this.outboxes.keys()) this.world.send(id, textOf({ notice: 'closed' }));
    this.lose();
  }

  private seat(id: string): Seat | undefined {
    return this.world.load().seats.find((each) => each.id === id);
  }

  private keep(seat: Seat, hero?: Character): Seat {
    this.world.save(withSeat(this.world.load(), seat), hero);
    return seat;
  }

  /** The seat, if the message is from its present sitting. A later one, or a report that cannot be, starts it afresh. */
  private seatInStepWith(id: string, { sitting, report }: Up): Seat | undefined {
    const seat = this.seat(id);
    if (!seat || sitting < seat.sitting) return undefined;
    if (sitting > seat.sitting) return this.keep(withNewSitting(seat, sitting));
    if (!report || !seat.ledger || (report.id === seat.homeId && accountsFor(seat.ledger, report))) return seat;
    return void this.keep(withNewSitting(seat));
  }

  private sightOf(seat: Seat, situation: Situation): Sight {
    return sightOf(situation, seat.ledger && seat.heroId, digestOf(this.world.load().secret));
  }

  /** Enters in each ledger what has happened to its hero. */
  private takeStock(): void {
    const situation = this.world.situation();
    for (const seat of this.world.load().seats) {
      if (seat.heroId === undefined) continue;
      const hero = heroesOf(situation.party, situation.characters).find(({ id }) => id === seat.heroId);
      if (!hero) this.keep({ ...withNewSitting(seat), heroId: undefined });
      if (!hero || !seat.ledger) continue;
      const reader = {
        situation,
        sight: this.sightOf(seat, situation),
        isOwn: ({ id }: LogEntry) => id.startsWith(seat.id),
      };
      const ledger = withNews(seat.ledger, hero, this.world.logOf(hero.id), (entry) => entryFor(entry, reader));
      if (ledger !== seat.ledger)
        this.keep(ledger.pending.length > MOST_PENDING ? withNewSitting(seat) : { ...seat, ledger });
    }
  }

  private play(before: Seat, heroId: string, known: Ledger, up: Up): void {
    const { report, portrait, answered } = up;
    const hero = this.world.situation().characters.get(heroId);
    const ledger = report ? withReport(known, report) : known;
    if (hero && (ledger !== known || portrait)) {
      const updated = { ...withShared(hero, ledger.replica), ...(portrait && { portrait }) };
      this.keep({ ...before, ledger, ...(portrait && { portrait: digestOf(portrait) }) }, updated);
      if (report && ledger !== known) this.world.noteShared(heroId, report);
    }
    up.commands.forEach((command, at) => this.answer(before.id, answered + at + 1, command));
    const seat = this.seat(before.id);
    if (seat?.ledger?.answers.some(({ number }) => number <= answered))
      this.keep({
        ...seat,
        ledger: { ...seat.ledger, answers: seat.ledger.answers.filter(({ number }) => number > answered) },
      });
    if (up.thrown) this.world.takeThrow(heroId, up.thrown);
    this.takeStock();
  }

  /** Applies a command, if it is the seat's next. Its id in the log tells when a crash came before the count was stored. */
  private answer(id: string, number: number, input: unknown): void {
    const seat = this.seat(id);
    if (!seat?.ledger || number !== seat.ledger.done + 1) return;
    const situation = this.world.situation();
    const sight = this.sightOf(seat, situation);
    const commandId = commandIdOf(id, seat.sitting, number);
    const command = authorize(input, situation, sight, viewOf(situation, sight));
    const isDone = situation.log.get(commandId) ?? situation.log.get(abridgedId(commandId));
    const refusal = isDone
      ? undefined
      : command.ok
        ? this.world.execute({ ...command.value, id: commandId })
        : command.message;
    const answer = { number, refusal: refusal && shorten(sight.reword(refusal), 500) };
    const answers = [...seat.ledger.answers, answer].slice(-MOST_WAITING);
    this.keep({ ...seat, ledger: { ...seat.ledger, done: number, answers } });
  }

  private tellAll(): void {
    const situation = this.world.situation();
    for (const id of this.outboxes.keys()) this.tell(id, situation);
  }

  private tell(id: string, situation: Situation, wanted?: string): void {
    const seat = this.seat(id);
    if (!seat) return;
    const { sitting, ledger, heroId, portrait } = seat;
    const sight = this.sightOf(seat, situation);
    const view = {
      ...viewOf(situation, sight),
      asked: ledger && heroId ? this.world.askedOf(heroId, sight) : undefined,
    };
    const rest = {
      sitting,
      portrait,
      isMet: !!ledger || seat.isScreen,
      revision: ledger?.revision ?? 0,
      answers: ledger?.answers ?? [],
      picture: wanted && pictureIn(situation, sight, wanted),
      ...(seat.homeId === undefined && !seat.isScreen && this.heroesFor(seat, situation)),
    };
    const down = this.outboxes.get(id)?.next(rest, view, ledger?.pending ?? []);
    if (down) this.world.send(id, textOf(down));
  }

  /** For a seat that brought no hero. */
  private heroesFor({ heroId }: Seat, situation: Situation): Pick<Down, 'given' | 'offered'> {
    const heroes = heroesOf(situation.party, situation.characters);
    const hero = heroes.find(({ id }) => id === heroId);
    if (hero)
      return {
        given: { id: hero.id, sheet: sharedOf(hero), portrait: hero.portrait, stamp: this.world.stampOf(hero) },
      };
    const taken = this.world.load().seats.flatMap((each) => (this.isPresent(each.id) ? [each.heroId] : []));
    const free = heroes.filter(({ id }) => !taken.includes(id));
    return {
      offered: free.map((each) => ({ id: each.id, name: nameOf(each, 80), summary: shorten(summaryOf(each), 80) })),
    };
  }
}
