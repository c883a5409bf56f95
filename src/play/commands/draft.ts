import type { Cost } from '../../rules/character/action';
import { withEntry, type Character } from '../../rules/character/character';
import { itemFor } from '../../rules/character/gear';
import { shiftVital } from '../../rules/character/vitals';
import type { RuleSet } from '../../rules/versions/rule-set';
import { withCopy, type Encounter } from '../encounter/encounter';
import { consequenceOf } from '../log/consequence';
import {
  participantOf,
  type Consequence,
  type Deed,
  type EventEntry,
  type LogEntry,
  type Participant,
  type RollEntry,
} from '../log/entry';
import { rollIn } from '../log/log';
import { offersFor, type Offers } from '../log/offers';
import { obstacleToPaying } from '../plan';
import { sheetIn, type Scene } from '../scene';
import type { Applied, Chance, Written } from './command';

/** Thrown to stop a command. Its message tells the player why. */
export class Refusal extends Error {}

export function insist<T>(value: T | undefined | false, message: string): T {
  if (!value) throw new Refusal(message);
  return value;
}

export function allow(obstacle: string | undefined): void {
  if (obstacle) throw new Refusal(obstacle);
}

interface Cast {
  actor?: Participant | undefined;
  targets?: Participant[];
  cause?: RollEntry | undefined;
}

/** The scene as one command is changing it. Nothing outside is touched, so a refusal leaves no trace. */
export class Draft {
  encounter: Encounter | undefined;
  private readonly changed = new Map<string, Character>();
  private readonly written: Written[] = [];
  /** The sheets that have changed since the last event, as they were before. */
  private readonly untold = new Map<string, Character>();

  constructor(
    readonly scene: Scene,
    readonly rules: RuleSet,
    readonly chance: Chance,
  ) {
    this.encounter = scene.encounter;
  }

  sheet(id: string): Character {
    return insist(this.changed.get(id) ?? sheetIn(this.scene, id), 'That character is no longer here.');
  }

  hasChanged(id: string): boolean {
    return this.changed.has(id);
  }

  change(id: string, edit: (character: Character) => Character): void {
    const before = this.sheet(id);
    const after = edit(before);
    if (after === before) return;
    if (!this.untold.has(id)) this.untold.set(id, before);
    this.changed.set(id, after);
  }

  pay(id: string, cost: Cost): void {
    allow(obstacleToPaying(this.sheet(id), cost));
    this.change(id, (payer) => {
      const item = itemFor(payer, cost);
      const paid = shiftVital(shiftVital(payer, 'karma', -cost.karma), 'akasha', -cost.akasha);
      return item ? { ...paid, items: withEntry(paid.items, item.id, { count: item.count - 1 }) } : paid;
    });
  }

  /** The roll that a command follows from, with what it offers. */
  cause(id: string | undefined): { entry: RollEntry; offers: Offers } {
    const entry = insist(rollIn(this.scene.log, id), 'That roll is no longer at hand. Pick it in the log again.');
    return { entry, offers: offersFor(this.scene, entry) };
  }

  /** What every entry begins with. It shows wherever its cause does, so that no log holds half a story. */
  heading(
    { actor, targets = [], cause }: Cast,
    others: Participant[] = [],
  ): Omit<EventEntry, 'kind' | 'deed' | 'consequences'> {
    const { encounter } = this;
    const saved = [...(actor ? [actor] : []), ...targets, ...others].flatMap(({ id }) =>
      this.scene.characters.has(id) ? [id] : [],
    );
    const { id, at } = this.chance.stamp();
    return {
      id,
      // Whatever two tabs' clocks say, nothing comes before its cause.
      at: Math.max(at, cause ? cause.at + 1 : at),
      who: [...new Set([...saved, ...(cause?.who ?? []), ...(encounter ? [encounter.id] : [])])],
      ...(actor && { actor: participantOf(actor) }),
      targets: targets.map(participantOf),
      ...(cause && { cause: cause.id }),
      ...(encounter && { encounter: encounter.id, round: encounter.round }),
    };
  }

  write(entry: LogEntry, undoneAs?: LogEntry): void {
    this.written.push({ entry, undoneAs });
  }

  /** What the changes since the last event come to. */
  consequences(): Consequence[] {
    return [...this.untold].flatMap(([id, before]) => consequenceOf(before, this.sheet(id)) ?? []);
  }

  /** Logs a deed, with the changes since the last one as its consequences. */
  tell(deed: Deed, cast: Cast): void {
    const consequences = this.consequences();
    const entry: EventEntry = {
      ...this.heading(
        cast,
        consequences.map(({ party }) => party),
      ),
      kind: 'event',
      deed,
      consequences,
    };
    this.untold.clear();
    this.write(entry, { ...entry, undone: true });
  }

  get applied(): Applied {
    const { characters } = this.scene;
    const sheets = [...this.changed.values()];
    const copies = sheets.filter(({ id }) => !characters.has(id));
    const encounter = this.encounter && copies.reduce((each, copy) => withCopy(each, copy, characters), this.encounter);
    return {
      characters: sheets.filter(({ id }) => characters.has(id)),
      ...(encounter !== this.scene.encounter && { encounter }),
      written: this.written,
    };
  }
}
