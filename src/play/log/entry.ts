import type { Cost } from '../../rules/character/action';
import { briefName, type Role } from '../../rules/character/character';
import type { Affliction } from '../../rules/character/effects';
import type { Goods } from '../../rules/character/goods';
import type { State } from '../../rules/character/vitals';
import type { Roll } from '../../rules/checks/check';
import type { Pool } from '../../rules/dice/pool';
import type { CommandDeed } from '../commands/command';
import type { ChangeId, Vector } from '../merge/marks';

/** Someone in a log entry, with the name that they had then. */
export interface Participant {
  id: string;
  name: string;
  /** Set for anyone but a hero: what the players called them then, or `null` if they were hidden. */
  seenAs?: string | null;
}

export const isFoe = ({ seenAs }: Participant): boolean => seenAs !== undefined;
export const isHidden = ({ seenAs }: Participant): boolean => seenAs === null;

export const participantOf = ({ id, name }: Participant): Participant => ({ id, name: briefName(name, 80) });

/** A log entry's id, time and position. */
export interface EntryStamp {
  id: string;
  /** When the entry was made, by the device's clock. */
  at: number;
  /** The entry's position in a log, which is safe from clock changes. Entries of formats 1 and 2 use `at` instead. */
  order?: number;
}

export const RELAYED = ['own', 'resisted', 'seat'] as const;

interface Common extends EntryStamp {
  /** The characters, and the encounter, in whose logs it shows. */
  who: string[];
  actor?: Participant;
  targets: Participant[];
  /** The id of the roll that this entry follows from. */
  cause?: string;
  encounter?: string;
  round?: number;
  /** Which of the encounter's fights it is from. */
  fight?: number;
  /** The party at whose table it happened. */
  party?: string;
  /** Whose turn it was. */
  acting?: string;
  /** It is for the GM only, and for the player who chose to roll it so. */
  secret?: boolean;
  /**
   * Set if the entry came from another laptop: the GM's or, for `seat`, a player's. `resisted` marks someone else's
   * check, shown from the side of the hero who resisted it.
   */
  relayed?: (typeof RELAYED)[number];
  /**
   * The live table at which the hero was seated when this browser made the entry. The entry is sent to that table's GM.
   */
  table?: string;
  /** The entry was undone. For a roll, this means that its cost was given back. */
  undone?: boolean;
  /** When the entry was last changed, on the scale of `order`. Tabs use it to agree on the newest revision. */
  revision?: number;
  /**
   * Set on the players' copy of an entry. It is the id of the whole entry, which is also the copy's own, except in logs
   * of formats 2 and 3, where both are stored.
   */
  abridges?: string;
}

/** What a roll can apply to a target. */
export type Payload = { kind: 'wounds' | 'healing' } | { kind: 'effect'; effect: Affliction };

/** What a hit leads to. It is fixed when the hit is rolled, so no later choice of weapon or opponent alters it. */
export interface Sequel {
  payload: Payload;
  /** The follow-up's dice. It has no terms when there are no dice, or when they are not known. */
  pool: Pool;
  isBlow?: boolean;
  /** It comes from the opponent, when this defense fails. */
  incoming?: boolean;
}

export const LINKS = ['sequel', 'reroll', 'fellow'] as const;

/** The ways in which a roll can be out of the usual order of play. None is refused, since the GM may have allowed it. */
export const IRREGULARITIES = ['outOfTurn', 'again', 'afterMiss'] as const;

export type Irregularity = (typeof IRREGULARITIES)[number];

export const MOST_PURPOSE_LETTERS = 120;

export interface RollEntry extends Common {
  kind: 'roll';
  actor: Participant;
  roll: Roll;
  /** How the roll follows from its cause. A `fellow` is the same throw, for another member of a group. */
  link?: (typeof LINKS)[number];
  paid?: Cost;
  sequel?: Sequel;
  payload?: Payload;
  /** Whether it is a weapon's damage, to which a talent can still add. */
  isBlow?: boolean;
  /** The state of an actor who was not standing. */
  fallen?: State['kind'];
  irregular?: Irregularity;
  /** What the GM said that the roll is for. */
  purpose?: string;
  /** The GM has given the other side at the table, and so the player no longer can. */
  isAnsweredByGm?: boolean;
  /** The GM made it for all to see, so the players are told who rolled and the total. */
  isInTheOpen?: boolean;
  /** Present on a roll of format 1, which did not record what followed and so offers nothing. */
  closed?: string;
}

/**
 * The deeds that belong to no kind of command. `sheet` is typing on a sheet, `turn` marks a command that had nothing to
 * tell, and `text` is an event of format 1.
 */
export type OtherDeed = 'restore' | 'undone' | 'redone' | 'sheet' | 'turn' | 'text';

export const DOUBLINGS = ['all', 'some'] as const;

export interface Deed {
  type: CommandDeed | OtherDeed;
  amount?: number;
  name?: string;
  /** The bare name of a condition that was put on someone. Its dice and turns are in `name`. */
  condition?: string;
  /** For which of their targets a critical doubled wounds. */
  doubled?: (typeof DOUBLINGS)[number];
  /** It takes a turn, and was done in someone else's. */
  isOutOfTurn?: boolean;
}

/** What is counted by name. `armorPiece` is an armor itself, and `armor` the points of the one worn. */
const THINGS = ['item', 'weapon', 'armorPiece'] as const;

export const isThing = (what: Shift['what']): what is (typeof THINGS)[number] => THINGS.some((each) => each === what);

export const COUNTED = [
  'health',
  'armor',
  'akasha',
  'karma',
  'gold',
  'silver',
  'level',
  'maxHealth',
  'maxAkasha',
  ...THINGS,
] as const;

/** A number that moved. Only a thing has a name. */
export interface Shift {
  what: (typeof COUNTED)[number];
  name?: string;
  from: number;
  to: number;
}

/** What an event did to one character. */
export interface Consequence {
  party: Participant;
  shifts: Shift[];
  state?: State;
  /** Whether the character entered a new state, as opposed to spending one more turn in the same one. */
  isNewState?: boolean;
  /** The conditions that ended. */
  ended?: string[];
}

/** What an event wrote in a hero's journal. */
interface Paragraph {
  hero: string;
  date: string;
  text: string;
}

/** How a fight came out, as the players saw it. */
export interface Ending {
  rounds: number;
  victor?: Role | undefined;
  /** The names of those who fell. */
  fallen: string[];
}

/** One hero's part in a fight that has ended. */
export interface Share {
  hero: string;
  dealt: number;
  taken: number;
  /** Their loot in words. It is empty if they got none. */
  loot: string;
}

/** Someone who was taken out of a fight, and how they stood then. */
interface Leaver {
  id: string;
  side: Role;
  isDown: boolean;
}

/** What the GM showed, or a player told the GM. */
export interface Message {
  text: string;
  /** A data URL. It is empty in the copy that localStorage holds. */
  picture?: string | undefined;
  /** Whether it went up on the players' screen. */
  onScreen?: boolean | undefined;
}

/** Coins or items that were handed out, or a foe's weapon or armor, which is `gear`. */
export interface Draw {
  /**
   * The key of the count that they came out of. For what a foe carried, a tag for that foe and fight stands before it.
   * For gear, it is the thing's origin.
   */
  lot: string;
  what: 'gold' | 'silver' | 'item' | 'gear';
  name?: string | undefined;
  /** How many the lot had, and how many of them went `to` this hero or party. */
  had: number;
  count: number;
  to: string;
  /** The key of the taker's count that they went into. It is empty for what an undo hands back to a foe. */
  into: string;
  isOffFoe?: true | undefined;
  /** A foe's items or gear in full, since nothing else keeps them once the fight is over. */
  carried?: Goods | undefined;
  /** For what an undo hands back: the id of the gift that is undone. */
  undoes?: string | undefined;
}

/** All that an event handed out of one record. It says who gives back, if two devices turn out to have handed out the same. */
export interface Drawn {
  id: string;
  from: string;
  draws: Draw[];
  /**
   * For the source and each taker, by their ids: the change to that record, or an earlier number that no change has. If
   * gear is drawn, everyone in the event is listed, so that whoever it is handed on to can be traced to this device.
   */
  changes: Readonly<Record<string, ChangeId>>;
  /** The source's earlier hand-outs that this device knew of. */
  knew: Vector;
  /** Undoing a hand-out is one too, from each taker. These are those of the last undo, and hold while the entry is undone. */
  reversals?: Drawn[] | undefined;
}

export interface EventEntry extends Common {
  kind: 'event';
  deed: Deed;
  consequences: Consequence[];
  /** For an undo or a redo: the deed that it took back or did again. The actor and the targets are that deed's. */
  replayed?: Deed;
  message?: Message;
  drawn?: Drawn;
  left?: Leaver[];
  ending?: Ending;
  shares?: Share[];
  /** Journals are never sent to a seat, so a seated player's sheet writes its journal from these paragraphs. */
  paragraphs?: Paragraph[];
}

/** The id under which formats 2 and 3 stored the players' copy of an entry. */
export const abridgedId = (id: string): string => `${id}~`;

export type LogEntry = RollEntry | EventEntry;

export const participantsIn = (entry: LogEntry): Participant[] => [
  ...(entry.actor ? [entry.actor] : []),
  ...entry.targets,
  ...(entry.kind === 'event' ? entry.consequences.map(({ party }) => party) : []),
];

export function withEachParticipant(entry: LogEntry, mark: (each: Participant) => Participant): LogEntry {
  const targets = entry.targets.map(mark);
  if (entry.kind === 'roll') return { ...entry, targets, actor: mark(entry.actor) };
  const consequences = entry.consequences.map((each) => ({ ...each, party: mark(each.party) }));
  return { ...entry, targets, consequences, ...(entry.actor && { actor: mark(entry.actor) }) };
}

export const orderOf = ({ order, at }: EntryStamp): number => order ?? at;

/** When an entry was made or last changed, on the scale of `orderOf`. */
export const lastChangeOf = (entry: LogEntry): number => Math.max(orderOf(entry), entry.revision ?? 0);

export const inOrder = (a: EntryStamp, b: EntryStamp): number => orderOf(a) - orderOf(b) || (a.id < b.id ? -1 : 1);

const gapsIn = (entry: LogEntry): number =>
  Number(!!entry.abridges) + Number(entry.kind === 'event' && entry.message?.picture === '');

/** At the same revision, a whole entry takes the place of the players' copy, and of one that lacks its picture. */
export const isNewer = (entry: LogEntry, than: LogEntry | undefined): boolean =>
  !than || ((entry.revision ?? 0) - (than.revision ?? 0) || gapsIn(than) - gapsIn(entry)) > 0;
