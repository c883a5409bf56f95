import type { Encounter } from '../../play/encounter/encounter';
import type { LogEntry, RollEntry } from '../../play/log/entry';
import type { Change } from '../../play/merge/change';
import type { Marks } from '../../play/merge/marks';
import type { Party } from '../../play/party/party';
import type { Character } from '../../rules/character/character';

export interface StepChange<T> extends Change<T> {
  /** The record's marks before and after a merge. Undo restores the old ones, so that the same file can be merged again. */
  marks?: { before: Marks; after: Marks };
}

/** One thing that the player did, and can take back. */
export interface Step {
  /** Completes “Undo: …”. */
  label: string;
  characters: StepChange<Character>[];
  encounters: StepChange<Encounter>[];
  parties: StepChange<Party>[];
  entries: Change<LogEntry>[];
  /** Steps that share a burst, such as the letters of one word, merge into one. */
  burst?: object | undefined;
  /** What an edit that the log tells of was about, and the sheet before the first such edit in a row. */
  noted?: { subject: unknown; base: Character };
  /** Told when the step has been undone or redone, for what goes with it outside the records. */
  onReplay?: (type: 'undone' | 'redone') => void;
  /** The rolls that it stood on when it was undone. It is redone only on the same ones. */
  grounds?: RollEntry[];
  /** Those who have rolled since, with nothing to take back. */
  rolledSince?: string[] | undefined;
  /** For what a seat had the GM's browser do: the id of that request. Only that browser can take it back. */
  sentAs?: string;
  /** It deleted or restored a foe whose sheet was not on the screen, so undoing it leaves the screen as it is. */
  keepsView?: boolean;
  /** One click made this step and the one before it, so Undo and Redo take both. */
  isTiedToEarlier?: boolean;
  /** Why it cannot be undone here at all. */
  obstacle?: string;
}

export interface HistoryState {
  past: Step[];
  future: Step[];
  /** The last step, if its undo has just been refused, and why. */
  refused?: { step: Step; reason: string } | undefined;
}

export type Replay = 'undone' | 'redone';
