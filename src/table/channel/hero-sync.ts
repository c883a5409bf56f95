import * as v from 'valibot';
import { digestOfValue } from '../../save/records/digest';
import type { Part } from '../../play/fields/field';
import { withOnlyParts } from '../../play/fields/layouts';
import { onlyMarksOf, type Marked } from '../../play/merge/marks';
import type { Character } from '../../rules/character/character';
import { ok, refuse, type Result } from '../../rules/result';
import { ROOM } from '../../save/import/size-limits';
import { decodeCharacter } from '../../save/import/typed-character';
import { patchBetween, patched, storedPatch } from '../../save/records/patch';
import { storedCharacter } from '../../save/records/stored';
import { storedMarks } from '../../save/records/stored-marks';

const digest = v.pipe(v.string(), v.maxLength(16));

/** What an end says, in every message, of one part of the hero. States are named by their digests. */
export const syncReport = v.object({
  /** The state that the sender has, if it has the hero. */
  is: v.optional(digest),
  /** How to get there `from` a state that both have had or, without one, from nothing. */
  patch: v.optional(storedPatch),
  from: v.optional(digest),
  /** The last of the receiver's states that the sender has had, and one that a patch built on in vain. */
  has: v.optional(digest),
  lacks: v.optional(digest),
});

export type SyncReport = v.InferOutput<typeof syncReport>;

export type HeroState = Marked<Character>;

const heroState = v.object({ record: storedCharacter, marks: storedMarks });

const STATES_KEPT = 16;

/** What a sync needs to know of the channel that its reports go by. */
export interface Progress {
  readonly sent: number;
  isSettled(number: number): boolean;
}

/**
 * Gets some parts of a hero, with their marks, to the other end in as few bytes as can be. It only carries states, which
 * the ends then merge. All that it remembers may be lost, at the cost of sending the parts whole once.
 */
export class HeroSync {
  /** The states that either end has lately had, the least used first. */
  private readonly states = new Map<string, HeroState>();
  private own: { hero: HeroState; state: HeroState; digest: string } | undefined;
  private theirs: SyncReport = {};
  private has: string | undefined;
  private lacks: string | undefined;
  /** The last state that was sent, and the number of the message that carried it. */
  private flying: { digest: string; number: number } | undefined;

  constructor(
    private readonly parts: readonly Part[],
    private readonly channel: Progress,
  ) {}

  /** Whether this end has the state that the other last said it was in. */
  get isUpToDate(): boolean {
    return this.theirs.is === this.has;
  }

  /** The report for the next message. It carries the hero only if `maySend`, and only once unless that is lost. */
  report(hero: HeroState | undefined, maySend: boolean): SyncReport {
    const { has, lacks, theirs } = this;
    if (!hero) return { has, lacks };
    const { state, digest: is } = this.stateOf(hero);
    if (this.flying && this.channel.isSettled(this.flying.number)) this.flying = undefined;
    const bases = [this.flying?.digest, theirs.is, theirs.has].filter(
      (each) => each !== theirs.lacks && this.recall(each),
    );
    this.remember(is, state);
    if (!maySend || bases.includes(is)) return { is, has, lacks };
    const [from] = bases;
    this.flying = { digest: is, number: this.channel.sent + 1 };
    return { is, has, lacks, from, patch: patchBetween(this.recall(from), state) };
  }

  /** The other end has said that it has nothing of the hero. */
  startOver(): void {
    [this.theirs, this.flying] = [{}, undefined];
  }

  /** Takes a report, and gives the other end's state if it is known. It is refused if it is no hero that a file could hold. */
  take(report: SyncReport, own: HeroState | undefined): Result<HeroState | undefined> {
    const { is, patch, from } = report;
    if (own) this.remember(this.stateOf(own).digest, this.stateOf(own).state);
    this.theirs = { is, has: report.has, lacks: report.lacks };
    if (is === undefined) return ok(undefined);
    if (patch && !this.recall(is)) {
      const base = this.recall(from);
      const read = from === undefined || base ? this.read(patched(base, patch), is) : ok(undefined);
      if (!read.ok) return read;
      if (read.value) this.remember(is, read.value);
      else this.lacks = from;
    }
    const state = this.recall(is);
    if (state) [this.has, this.lacks] = [is, undefined];
    return ok(state);
  }

  private read(value: unknown, expected: string): Result<HeroState | undefined> {
    const read = v.safeParse(heroState, value, { abortEarly: true });
    if (!read.success) return refuse(`${v.getDotPath(read.issues[0])}: ${read.issues[0].message}`);
    const state = this.onlyPartOf(read.output);
    const withinLimits = decodeCharacter(state.record, ROOM.merged);
    if (!withinLimits.ok) return withinLimits;
    return digestOfValue(state, 16) === expected ? ok(state) : refuse('The hero is not as it was sent.');
  }

  private onlyPartOf({ record, marks }: HeroState): HeroState {
    return { record: withOnlyParts(record, this.parts), marks: onlyMarksOf(marks, this.parts) };
  }

  /** Any change to a part changes its marks, so those tell when there is a new state. */
  private stateOf(hero: HeroState): { state: HeroState; digest: string } {
    const { own, parts } = this;
    if (
      own &&
      parts.every((part) => own.hero.marks[part] === hero.marks[part]) &&
      own.hero.record.rules === hero.record.rules
    )
      return own;
    const state = this.onlyPartOf(hero);
    this.own = { hero, state, digest: digestOfValue(state, 16) };
    return this.own;
  }

  private recall(name: string | undefined): HeroState | undefined {
    const state = this.states.get(name ?? '');
    if (state && name) this.remember(name, state);
    return state;
  }

  private remember(name: string, state: HeroState): void {
    this.states.delete(name);
    this.states.set(name, state);
    for (const oldest of [...this.states.keys()].slice(0, -STATES_KEPT)) this.states.delete(oldest);
  }
}
