import { dequal } from 'dequal/lite';
import type { Cost } from '../../../rules/character/action';
import { nameOf, withEntry, type Character } from '../../../rules/character/character';
import { itemFor } from '../../../rules/character/gear';
import { isMinionId, ownerOf, selfOrMinion, withMinionSheet } from '../../../rules/character/minion';
import { shiftVital } from '../../../rules/character/vitals';
import type { RuleSet } from '../../../rules/versions/rule-set';
import { withCopy, type Encounter } from '../../encounter/encounter';
import { isHiddenIn } from '../../encounter/minions';
import { publicNamesOf } from '../../encounter/public-names';
import { fightersOf } from '../../encounter/turns';
import { consequenceOf } from '../../log/consequence';
import {
  orderOf,
  participantOf,
  type Consequence,
  type Deed,
  type Draw,
  type Drawn,
  type EventEntry,
  type LogEntry,
  type Participant,
  type RollEntry,
} from '../../log/entry';
import { rollIn } from '../../log/log';
import { offersFor, type Offers } from '../../log/offers';
import type { Party } from '../../party/party';
import { obstacleToPaying } from '../../plan';
import { rulesIn, sheetIn, type Scene } from '../../scene';
import { targetsOf, type Applied, type Chance, type Command, type Written } from '../command';
import { allow, insist } from './refusal';

type Heading = Omit<EventEntry, 'kind' | 'deed' | 'consequences'>;

/** What no command may change: a minion has no place for these or, for weapons, shares them with all of its kind. */
const NOT_FOR_MINIONS = ['items', 'weapons', 'actions', 'spareArmor', 'gold', 'silver', 'akasha', 'karma'] as const;

/** Who and what a log entry is about. */
interface Involved {
  actor?: Participant | undefined;
  targets?: Participant[];
  cause?: RollEntry | undefined;
}

/** The scene as one command is changing it. Nothing outside is touched, so a refusal leaves no trace. */
export class Draft {
  encounter: Encounter | undefined;
  party: Party | undefined;
  readonly rules: RuleSet;
  readonly chance: Chance;
  /** The coins and items that have been handed out since the last event. */
  private drawn: Drawn | undefined;
  private readonly changed = new Map<string, Character>();
  private readonly written: Written[] = [];
  private readonly refilled: string[] = [];
  /** The sheets that have changed since the last event, as they were before. */
  private readonly untold = new Map<string, Character>();

  /** Whether the players are to know nothing of what is rolled. */
  private readonly isSecret: boolean;
  private entries = 0;
  private publicNames: Map<string, string> | undefined;

  constructor(
    readonly scene: Scene,
    private readonly command: Command,
    { random, stamp }: Chance,
  ) {
    this.encounter = scene.encounter;
    this.party = scene.party;
    const [target] = targetsOf(command);
    this.rules = rulesIn(scene, command.actor ?? target, command.kind === 'roll' ? target : undefined);
    this.isSecret = 'secret' in command && !!command.secret;
    let stamps = 0;
    this.chance = { random, stamp: () => ({ ...stamp(), id: `${command.id}:${++stamps}` }) };
  }

  sheet(id: string): Character {
    return insist(this.find(id), 'That character is no longer here.');
  }

  /** Someone's sheet as the command has left it so far. A minion that it has dismissed has none. */
  find(id: string): Character | undefined {
    return selfOrMinion(this.changed.get(ownerOf(id)) ?? sheetIn(this.scene, ownerOf(id)), id);
  }

  hasChanged(id: string): boolean {
    return this.changed.has(ownerOf(id));
  }

  /** The characters and the encounter with the changes so far. */
  asChanged(): Pick<Scene, 'characters' | 'encounter'> {
    const { characters } = this.scene;
    const saved = [...this.changed].filter(([id]) => characters.has(id));
    return { characters: new Map([...characters, ...saved]), encounter: this.encounterWithCopies() };
  }

  change(id: string, edit: (character: Character) => Character): void {
    const before = this.sheet(id);
    const after = edit(before);
    if (after === before) return;
    if (!this.untold.has(id)) this.untold.set(id, before);
    if (!isMinionId(id)) return void this.changed.set(id, after);
    insist(
      NOT_FOR_MINIONS.every((key) => dequal(before[key], after[key])),
      `${nameOf(before)} is a minion, and has no belongings, Akasha or karma of its own.`,
    );
    this.changed.set(ownerOf(id), withMinionSheet(this.sheet(ownerOf(id)), after));
  }

  /** Changes a sheet, and refuses with `message` if nothing that the log would tell has changed. */
  changeOrRefuse(id: string, edit: (character: Character) => Character, message: string): void {
    this.change(id, edit);
    insist(this.consequences().length > 0, message);
  }

  /** An id for something that the command makes. It is the same in every browser that applies the command. */
  newId(): string {
    return this.chance.stamp().id;
  }

  /** Notes that a record's points are being filled up. A foe's copy counts as part of its encounter. */
  refill(id: string): void {
    const owner = ownerOf(id);
    this.refilled.push(this.scene.characters.has(owner) ? owner : (this.encounter?.id ?? owner));
  }

  /** Notes coins or items that leave a record. One command hands out of only one. */
  draw(from: string, draw: Draw): void {
    this.drawn = { id: this.command.id, from, draws: [...(this.drawn?.draws ?? []), draw], changes: {}, knew: {} };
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

  /** Someone as an entry records them, with what the players know of them at this moment. */
  participant(someone: Participant): Participant {
    const { encounter, characters } = this.scene;
    const { id, name } = participantOf(someone);
    if (this.isHero(id)) return { id, name };
    if (this.isHidden(someone)) return { id, name, seenAs: null };
    this.publicNames ??= encounter && publicNamesOf(encounter, fightersOf(encounter, characters));
    const known = this.publicNames?.get(id);
    if (known !== undefined) return { id, name, seenAs: participantOf({ id, name: known }).name };
    return { id, name, seenAs: someone.seenAs === undefined ? name : someone.seenAs };
  }

  /** A name for a refusal, which a player may be sent. A foe whom they know by another name goes unnamed. */
  nameForAll(sheet: Character): string {
    const { name, seenAs = name } = this.participant(sheet);
    return seenAs === name ? nameOf(sheet) : 'That foe';
  }

  /** The fields that every entry has. An entry goes into every log that holds its cause. */
  heading({ actor, targets = [], cause }: Involved, others: Participant[] = []): Heading {
    const { encounter, party, command } = this;
    const saved = [...(actor ? [actor] : []), ...targets, ...others].flatMap(({ id }) =>
      this.scene.characters.has(ownerOf(id)) ? [ownerOf(id)] : [],
    );
    const stamp = this.chance.stamp();
    return {
      ...stamp,
      id: ++this.entries === 1 ? command.id : stamp.id,
      // An entry comes after its cause, even if a tab whose clock is ahead made the cause.
      order: Math.max(orderOf(stamp), cause ? orderOf(cause) + 1 : 0),
      who: [...new Set([...saved, ...(cause?.who ?? []), ...[encounter, party].flatMap((each) => each?.id ?? [])])],
      ...(actor && { actor: this.participant(actor) }),
      targets: targets.map((each) => this.participant(each)),
      ...(cause && { cause: cause.id }),
      ...(party && { party: party.id }),
      ...(encounter && { encounter: encounter.id, round: encounter.round, fight: encounter.fight }),
      ...(encounter?.acting && { acting: encounter.acting }),
    };
  }

  /** The same for a roll. If it is secret or its roller is hidden, the only hero to get it is one who asked for secrecy. */
  rollHeading(involved: Involved, others: Participant[]): Heading {
    const { command } = this;
    const heading = this.heading(involved, others);
    const isSecret =
      this.isSecret || involved.cause?.secret || this.isHidden(involved.actor) || this.isHidden({ id: command.actor });
    const knowing = involved.cause?.secret
      ? involved.cause.who
      : this.isSecret && command.kind === 'roll'
        ? [ownerOf(command.actor)]
        : [];
    const who = heading.who.filter((id) => !this.isHero(id) || knowing.includes(id));
    return isSecret && who.length > 0 ? { ...heading, who, secret: true } : heading;
  }

  write(entry: LogEntry, undoneAs?: LogEntry): void {
    this.written.push({ entry, undoneAs });
  }

  /** What has changed on each sheet since the last deed was logged. */
  consequences(): Consequence[] {
    return [...this.untold].flatMap(([id, before]) => consequenceOf(before, this.find(id) ?? before) ?? []);
  }

  /** Logs a deed, with the changes since the last one as its consequences. */
  tell(
    deed: Deed,
    involved: Involved,
    more?: Pick<EventEntry, 'message' | 'secret' | 'paragraphs' | 'left' | 'ending' | 'shares'>,
  ): void {
    const consequences = this.consequences().map((each) => ({ ...each, party: this.participant(each.party) }));
    const affected = consequences.map(({ party }) => party);
    // A correction of a secret roll is secret too, unless it changed a sheet.
    const heading =
      involved.cause?.secret && affected.length === 0
        ? this.rollHeading(involved, [])
        : this.heading(involved, affected);
    const { drawn } = this;
    const entry: EventEntry = { ...heading, kind: 'event', deed, consequences, ...more, ...(drawn && { drawn }) };
    this.drawn = undefined;
    this.untold.clear();
    this.write(entry, { ...entry, undone: true });
  }

  /** The result of the command. If it logged nothing it gets an empty entry, so that it is not applied twice. */
  finish(): Applied {
    if (this.entries === 0) this.tell({ type: 'turn' }, {});
    const { characters } = this.scene;
    const sheets = [...this.changed.values()];
    const encounter = this.encounterWithCopies();
    return {
      characters: sheets.filter(({ id }) => characters.has(id)),
      ...(encounter !== this.scene.encounter && { encounter }),
      ...(this.party !== this.scene.party && { party: this.party }),
      written: this.written,
      refilled: this.refilled,
    };
  }

  private encounterWithCopies(): Encounter | undefined {
    const { characters } = this.scene;
    const copies = [...this.changed.values()].filter(({ id }) => !characters.has(id));
    return this.encounter && copies.reduce((each, copy) => withCopy(each, copy, characters), this.encounter);
  }

  /** The players know all about a hero's minion, as they do about the hero. */
  private isHero(id: string): boolean {
    return this.scene.characters.get(ownerOf(id))?.role === 'hero';
  }

  private isHidden(someone: { id?: string | undefined } | undefined): boolean {
    return isHiddenIn(this.scene.encounter, someone?.id);
  }
}
