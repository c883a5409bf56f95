import * as v from 'valibot';
import type { Change } from '../../../play/merge/change';
import { seatActsKeyOf } from '../../../save/browser/keys';
import type { RecordStore } from '../../../save/browser/record-store';
import { briefChange, briefOf, changeFrom, type BriefChange } from '../../../save/records/brief-change';
import type { AnyRecord } from '../../../save/records/kinds';
import { patchBetween, patched, storedPatch } from '../../../save/records/patch';
import { storedEntry } from '../../../save/records/stored-log';
import type { Step } from '../../state/history';
import type { Store } from '../../store';
import { StagedValue } from '../staged-value';

/** What is stored for one hero: their latest acts, as far as they fit in this many letters. */
const MOST_ACTS = 10;
const MOST_LETTERS = 20_000;

/** Something that a seated player did through the GM's browser. */
export interface SeatAct {
  /** The id of its command. */
  id: string;
  heroId: string;
  step: Step;
  /** Its label, as far as the player may know it. */
  label: string;
  isUndone: boolean;
  /** The fight that it was in, and the turn in which it, or its undoing, left that. */
  fightId?: string | undefined;
  turn?: string | undefined;
  /** For the end of a turn: the place in the log after which the next one has been played in. */
  endsTurnAt?: number | undefined;
}

const storedAct = v.object({
  id: v.string(),
  heroId: v.string(),
  step: v.object({
    label: v.string(),
    characters: v.array(briefChange),
    encounters: v.array(briefChange),
    parties: v.array(briefChange),
    entries: v.array(v.object({ after: storedEntry, toBefore: storedPatch })),
    grounds: v.array(storedEntry),
  }),
  label: v.string(),
  isUndone: v.boolean(),
  fightId: v.optional(v.string()),
  turn: v.optional(v.string()),
  endsTurnAt: v.optional(v.number()),
});

type StoredAct = v.InferOutput<typeof storedAct>;

const briefStepOf = ({ label, characters, encounters, parties, entries, grounds = [] }: Step): StoredAct['step'] => ({
  label,
  characters: characters.map(briefOf),
  encounters: encounters.map(briefOf),
  parties: parties.map(briefOf),
  entries: entries.map(({ before, after }) => ({ after, toBefore: patchBetween(after, before) })),
  grounds,
});

function changesFrom<T extends AnyRecord>(briefs: BriefChange[], records: RecordStore<T>): Change<T>[] | undefined {
  const changes = briefs.flatMap((brief) => {
    const current = records.latest(brief.id);
    return (current && changeFrom(brief, current)) ?? [];
  });
  return changes.length === briefs.length ? changes : undefined;
}

/** A step comes back whole or not at all. */
function stepFrom({ repository }: Pick<Store, 'repository'>, brief: StoredAct['step']): Step | undefined {
  const characters = changesFrom(brief.characters, repository.characters);
  const encounters = changesFrom(brief.encounters, repository.encounters);
  const parties = changesFrom(brief.parties, repository.parties);
  const entries = brief.entries.flatMap(({ after, toBefore }) => {
    const before = patched(after, toBefore);
    return v.is(storedEntry, before) ? [{ before, after }] : [];
  });
  if (!characters || !encounters || !parties || entries.length < brief.entries.length) return undefined;
  const grounds = brief.grounds.filter((entry) => entry.kind === 'roll');
  return { label: brief.label, characters, encounters, parties, entries, grounds };
}

/**
 * Each hero's latest acts, for the GM's page after a reload and for its other tabs. They are stored in one step with the
 * records, so an act never counts as standing once it has been undone.
 */
export class StoredActs {
  private readonly values = new Map<string, StagedValue<StoredAct[]>>();

  constructor(private readonly store: Pick<Store, 'repository'>) {}

  /** Oldest first. */
  of(heroId: string): StoredAct[] {
    return this.valueOf(heroId).read() ?? [];
  }

  find(heroId: string, id: string): SeatAct | undefined {
    const act = this.of(heroId).find((each) => each.id === id);
    const step = act && stepFrom(this.store, act.step);
    return step && { ...act, step };
  }

  add(act: SeatAct): void {
    this.write(act.heroId, [...this.of(act.heroId), { ...act, step: briefStepOf(act.step) }]);
  }

  /** An act that is too old to be stored stays so. */
  update(act: SeatAct): void {
    const updated = (each: StoredAct): StoredAct =>
      each.id === act.id ? { ...act, step: briefStepOf(act.step) } : each;
    this.write(act.heroId, this.of(act.heroId).map(updated));
  }

  forget(heroId: string): void {
    if (this.of(heroId).length > 0) this.valueOf(heroId).write(undefined);
  }

  /** The oldest go first, even for an act that does not fit at all, so that none is skipped for the one before it. */
  private write(heroId: string, acts: StoredAct[]): void {
    let letters = 1;
    const isOver = (act: StoredAct): boolean => (letters += JSON.stringify(act).length + 1) > MOST_LETTERS;
    const latest = acts.slice(-MOST_ACTS);
    this.valueOf(heroId).write(latest.slice(latest.findLastIndex(isOver) + 1));
  }

  private valueOf(heroId: string): StagedValue<StoredAct[]> {
    const value =
      this.values.get(heroId) ?? new StagedValue(this.store.repository, seatActsKeyOf(heroId), v.array(storedAct));
    this.values.set(heroId, value);
    return value;
  }
}
