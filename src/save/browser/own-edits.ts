import type { Revision, Writers } from '../records/envelope';

/** Makes the change from `before` to `after` on a record that has moved on since. */
export type Replay<T> = (before: T, after: T, onto: T) => T;

/** How long a record names a tab that wrote it. */
const REMEMBERED_MS = 3600_000;
const SAVED_EDITS_KEPT = 200;

/**
 * What this tab has done to one record. Tabs see localStorage a moment apart, so two can build on the same text, and the
 * later write wipes out the earlier. Each text therefore says how far it holds each tab's edits, and a tab that finds
 * some of its own missing makes them again.
 */
export class OwnEdits<T> {
  /** The time of the last text that was taken from elsewhere. Every edit since is here. */
  takenAt = 0;
  private writers: Writers = {};
  private edits: { at: number; before: T | undefined; after: T }[] = [];
  private last = 0;
  private savedUpTo = 0;

  constructor(
    private readonly tabId: string,
    private readonly replay: Replay<T>,
  ) {}

  add(before: T | undefined, after: T, now: number): void {
    this.edits.push({ at: this.tick(now), before, after });
  }

  /** What a text that holds all the edits so far says of itself. */
  revision(now: number): Revision {
    const savedAt = this.tick(now);
    const recent = Object.entries(this.writers).filter(([, at]) => at > savedAt - REMEMBERED_MS);
    return { savedAt, writers: { ...Object.fromEntries(recent), [this.tabId]: savedAt } };
  }

  confirm({ savedAt }: Revision): void {
    this.savedUpTo = savedAt;
    const dropped = this.edits.splice(0, this.edits.length - SAVED_EDITS_KEPT);
    this.takenAt = Math.max(this.takenAt, dropped.at(-1)?.at ?? 0);
  }

  /** Takes another tab's record, and gives it with whatever it lacks of this one's edits: itself, if nothing. */
  replayOn(theirs: T, { savedAt, writers }: Revision): T {
    const held = writers[this.tabId] ?? 0;
    this.writers = writers;
    this.takenAt = savedAt;
    this.last = Math.max(this.last, savedAt);
    this.savedUpTo = Math.max(this.savedUpTo, held);
    return this.edits
      .filter(({ at, before }) => at > this.savedUpTo || (before && at > held && at > savedAt - REMEMBERED_MS))
      .reduce((onto, { before, after }) => (before ? this.replay(before, after, onto) : after), theirs);
  }

  private tick(now: number): number {
    return (this.last = Math.max(now, this.last + 1));
  }
}
