import * as v from 'valibot';
import type { Command } from '../play/commands/command';
import type { LogEntry } from '../play/log/entry';
import type { Character } from '../rules/character/character';
import { digestOf } from '../save/import/sketch';
import type { Stamp } from '../save/import/stamp';
import { entryAtHome } from './entries';
import { pastLimitsIn, sharedOf, withChange } from './hero';
import {
  MOST_WAITING,
  readDown,
  textOf,
  viewFrom,
  type Delivery,
  type Down,
  type Gift,
  type HeldView,
  type Offer,
  type Reply,
  type SeatThrow,
} from './messages';
import { ME } from './view';

/** How often `beat` is to be called. The GM counts as out of reach at the second beat after one that went unanswered. */
export const BEAT_MS = 2500;
const BEATS_MISSED = 2;

/** What a player's browser keeps of the protocol. */
export const storedSeatState = v.object({
  /** The invitation's code, until the seat is admitted. */
  code: v.optional(v.string()),
  sitting: v.number(),
  /** How many of the GM's deliveries the hero has had. */
  applied: v.number(),
  /** The last report's number, and the digest of what it said. */
  revision: v.number(),
  reported: v.string(),
  answered: v.number(),
  commands: v.array(v.unknown()),
});

export type SeatState = v.InferOutput<typeof storedSeatState>;

/** A seat that starts afresh. A command that is still unanswered has either reached the GM's replica, or never will. */
export const seatStateFor = (sitting: number, code?: string): SeatState => ({
  code,
  sitting,
  applied: 0,
  revision: 0,
  reported: '',
  answered: 0,
  commands: [],
});

/** All that a player's end takes from the browser around it. */
export interface PlayerWorld {
  isScreen: boolean;
  load(): SeatState;
  /** Stores the state together with the hero and the entries that it accounts for, or none of them. */
  save(state: SeatState, hero?: Character, entries?: LogEntry[]): void;
  hero(): Character | undefined;
  stampOf(hero: Character): Stamp;
  /** Makes the GM's replica this browser's hero. */
  receive(gift: Gift): void;
  onAnswer(answer: Reply): void;
  send(text: string): void;
}

/** Why the two ends cannot play together. */
export type Trouble = { kind: 'closed' | 'older' | 'newer' } | { kind: 'unreadable'; reason?: string | undefined };

/** A player's end of the protocol. It keeps nothing that matters in memory, so it can be made anew at any moment. */
export class PlayerEnd {
  view: HeldView | undefined;
  offered: Offer[] | undefined;
  trouble: Trouble | undefined;
  /** The portraits in the view, by their digests. */
  pictures: ReadonlyMap<string, string> = new Map();
  /** Whether the GM can be reached, and has made their hero and this one the same. */
  isHeard = false;
  isMet = false;
  thrown: SeatThrow | undefined;
  private claimed: string | undefined;
  private missed = 0;
  private held = { revision: 0, portrait: '' };

  constructor(private readonly world: PlayerWorld) {}

  beat(): void {
    if (++this.missed > BEATS_MISSED) this.lose();
    this.speak(true);
  }

  /** The line is down, or the GM's is. */
  lose(): void {
    this.isHeard = false;
  }

  /** Reports the hero, if they have changed. */
  refresh(): void {
    if (this.world.load().revision !== this.withHeroCounted().revision) this.speak();
  }

  /** Says whether there was room for another command to wait. */
  command(command: Command): boolean {
    const state = this.world.load();
    if (state.commands.length >= MOST_WAITING) return false;
    this.world.save({ ...state, commands: [...state.commands, command] });
    this.speak();
    return true;
  }

  answerAsk(thrown: SeatThrow): void {
    this.thrown = thrown;
    this.speak();
  }

  claim(heroId: string): void {
    this.claimed = heroId;
    this.speak();
  }

  /** For a hero who has been changed by other means than play. */
  startAfresh(): void {
    const { sitting, code } = this.world.load();
    this.world.save(seatStateFor(sitting + 1, code));
    this.isMet = false;
    this.held = { revision: 0, portrait: '' };
    this.speak(true);
  }

  hear(text: string): void {
    const heard = readDown(text);
    if ('sender' in heard) return this.stopFor({ kind: heard.sender });
    if ('problem' in heard) return this.stopFor({ kind: 'unreadable', reason: heard.problem });
    const down = heard.message;
    if ('notice' in down) return this.stopFor({ kind: down.notice, reason: down.reason });
    const state = this.world.load();
    if (down.sitting < state.sitting) return;
    const isNewSitting = down.sitting > state.sitting;
    if (isNewSitting || state.code)
      this.world.save(isNewSitting ? seatStateFor(down.sitting) : { ...state, code: undefined });
    // The GM has a report that this browser has lost.
    if (down.revision > this.world.load().revision) return this.startAfresh();

    const wasMet = this.isMet;
    Object.assign(this, { missed: 0, trouble: undefined, isHeard: true, isMet: down.isMet, offered: down.offered });
    this.held = { revision: down.revision, portrait: down.portrait };
    if (down.given && !this.world.hero()) this.world.receive(down.given);
    const isWhole = [this.takeView(down), this.takeDeliveries(down.deliveries)].every(Boolean);
    if (isWhole) this.takeAnswers(down.answers);
    const isFirst = isNewSitting || (down.isMet && !wasMet) || (!!down.picture && !!this.wantedPicture());
    if (!isWhole || isFirst) this.speak(true);
    else this.refresh();
  }

  private stopFor(trouble: Trouble): void {
    this.trouble = trouble;
    this.lose();
  }

  /** Each of these says whether nothing was missed before it. */
  private takeView({ view: update, picture }: Down): boolean {
    if (picture) this.pictures = new Map([...this.pictures, [digestOf(picture), picture]]);
    const view = update ? viewFrom(update, this.view) : this.view;
    this.view = view ?? this.view;
    if (this.thrown?.asked !== this.view?.asked?.id) this.thrown = undefined;
    return !!view;
  }

  private takeDeliveries(deliveries: Delivery[]): boolean {
    const [state, hero] = [this.world.load(), this.world.hero()];
    const due = deliveries.filter(({ number }) => number > state.applied);
    if (!hero || due.length === 0) return true;
    if (due.some(({ number }, at) => number !== state.applied + at + 1)) return false;
    const changed = due.reduce((each, { change }) => (change ? withChange(each, change) : each), hero);
    const reason = pastLimitsIn(changed);
    const entries = due.flatMap((each) => each.entries.map((entry) => entryAtHome(entry, hero.id)));
    if (reason) this.stopFor({ kind: 'unreadable', reason });
    else this.world.save({ ...state, applied: state.applied + due.length }, changed, entries);
    return true;
  }

  private takeAnswers(answers: Reply[]): void {
    for (const answer of answers) {
      const state = this.world.load();
      const [command, ...commands] = state.commands;
      if (answer.number !== state.answered + 1 || !command) continue;
      this.world.save({ ...state, answered: answer.number, commands });
      this.world.onAnswer(answer);
    }
  }

  private wantedPicture(): string | undefined {
    return this.view?.people.find(({ id, face }) => id !== ME && face.portrait && !this.pictures.has(face.portrait))
      ?.face.portrait;
  }

  /** The state, with a new revision if there is anything new to report. */
  private withHeroCounted(): SeatState {
    const [state, hero] = [this.world.load(), this.world.hero()];
    const reported = hero ? digestOf(JSON.stringify([state.applied, hero.id, sharedOf(hero)])) : '';
    if (reported === state.reported) return state;
    const counted = { ...state, reported, revision: state.revision + 1 };
    this.world.save(counted);
    return counted;
  }

  private speak(again = false): void {
    const { code, sitting, revision, applied, answered, commands } = this.withHeroCounted();
    const { isScreen } = this.world;
    const hero = this.world.hero();
    const report = hero && revision > this.held.revision;
    const hasNewPortrait = again && this.isMet && !!hero?.portrait && digestOf(hero.portrait) !== this.held.portrait;
    this.world.send(
      textOf({
        ...{ code, sitting, answered, commands, isScreen, again },
        ...(report && {
          report: { revision, applied, id: hero.id, sheet: sharedOf(hero), stamp: this.world.stampOf(hero) },
        }),
        ...(hasNewPortrait && { portrait: hero.portrait }),
        ...(!hero && { claim: this.claimed }),
        ...(again && { wants: this.wantedPicture() }),
        thrown: this.thrown,
        view: this.view?.digest ?? '',
      }),
    );
  }
}
