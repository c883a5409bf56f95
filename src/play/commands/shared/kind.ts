import type * as v from 'valibot';
import type { Deed, Participant, RollEntry } from '../../log/entry';
import { leadOf, type Log } from '../../log/log';
import type { KindName } from '../command';
import type { PlannedCheck } from './checks';
import type { Draft } from './draft';
import { CommandRefused } from './refusal';

/**
 * All that there is to say about one kind of command. `C` is the command, and `D` names the deeds that it logs.
 * `C`'s kind must be a `KindName`, so a kind that has no row in `kind-table.ts` does not compile.
 */
export interface CommandKind<C extends { kind: KindName }, D extends string = never> {
  /** The command's fields. A command may come from another laptop, so every number and list needs a bound. */
  schema: v.GenericSchema<unknown, C>;
  /** Does the work: `insist` on what must hold, `change` the sheets, and `tell` the log. */
  run(draft: Draft, command: C): void;
  /** How each deed reads in the log and on the Undo button. Kinds that log the same deed share its words. */
  words: Record<D, DeedWords>;
  /** What a player at a live table may ask the GM's browser to do. */
  seat: SeatRule<C>;
  /** The words for Undo, where those of the first deed would not do. */
  undoLabel?: string;
  /** Whether the command is meant for the present turn, and so is refused if another tab has moved the fight on. */
  isForThisTurn?(command: C): boolean;
  /** Whether a roll can be followed up this way only once. Two tabs that do it together then make the same command. */
  usesUpCause?: boolean;
  /** Keeps the sheets as they were among their earlier versions, for this reason. */
  keepsVersion?: 'levelUp';
}

/** A kind that throws dice. */
export interface RollKind<C extends { kind: KindName }, D extends string = never> extends CommandKind<C, D> {
  /** The checks that the command would roll. Real dice are asked for from these, before it is run. */
  planChecks(draft: Draft, command: C): PlannedCheck[];
}

/** A verb and the rest, so that a deed reads both as “take 3 damage” and as “Wren takes 3 damage”. The verb may be empty. */
export type Phrase = [verb: string, rest: string];

export type DeedWords = (deed: {
  amount: number;
  name: string;
  doubled: Deed['doubled'];
  isOutOfTurn: Deed['isOutOfTurn'];
  actor: Participant | undefined;
  targets: Participant[];
  /** The names of the targets, as a list in words. */
  others: string;
  /** Whether the deed touched nobody but its actor. */
  isOwn: boolean;
}) => Phrase;

/** Whatever this says, a seat acts only as its own hero or their minion, and only on those whom it can see. */
interface SeatRule<C> {
  /** The fields that are the player's to decide. The GM's browser drops every other field that a seat sends. */
  playersPart(command: C): Omit<C, 'kind' | 'actor' | 'targets'>;
  /** Whether the hero may follow up this roll. Left out, they may if they made it. */
  mayFollowUp?(cause: RollEntry, heroId: string, log: Log): boolean;
  /**
   * When the seat may ask: in `any` turn, only in the turn that it has `seen`, or only in the hero's `own`.
   * Left out, it is `seen` for a command with a target or a cause, and otherwise `any`.
   */
  turn?(command: C): 'any' | 'seen' | 'own';
  /** For a command with no target that changes what the GM's browser owns. It is refused while the seat is cut off. */
  isAlwaysSent?: boolean;
  /** For a command on the hero's own sheet: whether, during the table's fight, it is sent to the GM or is refused. */
  duringFight?: 'sent' | { refused: string };
}

/** For a kind that a seat cannot ask of the GM's browser. A player may still use it on their own sheet. */
export const NOT_FOR_SEATS = {
  playersPart(): never {
    throw new CommandRefused('That is for the GM to do.');
  },
};

/** Whether the hero made this roll, and it is not a defense against someone whose damage is the GM's to roll and apply. */
export const isOwnAttempt = (cause: RollEntry, heroId: string, log: Log): boolean =>
  cause.actor.id === heroId && !(leadOf(log, cause).sequel?.incoming && cause.targets.length > 0);
