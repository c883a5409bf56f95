import { nameOf, type Character } from '../rules/character';
import type { Roll } from '../rules/check';
import { capitalize } from '../rules/text';
import { describeVitalChanges } from '../rules/vitals';
import { isSame } from '../save/values';
import { latest, publish } from './characters';
import { findRoll, logEvent, remember, type Change, type RollChange } from './history';
import { logbook, vault } from './storage';

/** Edits are functions so that they can be applied to the newest data, not to what a component last drew. */
export type Edit = (character: Character) => Character;

function changesFrom(edits: readonly [id: string, edit: Edit][]): Change<Character>[] {
  return edits.flatMap(([id, edit]) => {
    const before = latest(id);
    const after = before && edit(before);
    return before && after && !isSame(before, after) ? [{ before, after }] : [];
  });
}

/** Changes a character's sheet: one step to undo, and nothing for the log. */
export function edit(id: string, label: string, change: Edit, burst?: object): void {
  const characters = changesFrom([[id, change]]);
  if (characters.length > 0) {
    vault.put(characters.map(({ after }) => after));
    remember({ label, characters, burst });
  }
  publish();
}

export interface Action {
  /** Whose action it is. */
  actorId: string;
  label: string;
  edits: [id: string, edit: Edit][];
  /** A change to one of the actor's logged rolls that goes with it. */
  roll?: { entryId: string; change(roll: Roll): Roll };
}

function rollChangeFrom({ actorId, roll }: Action): RollChange | undefined {
  const entry = roll && findRoll(actorId, roll.entryId);
  if (!entry) return undefined;
  const after = roll.change(entry.roll);
  logbook.put(actorId, [{ ...entry, roll: after }]);
  return { characterId: actorId, entryId: entry.id, before: entry.roll, after };
}

/** Something that happens in play: one step to undo, told in the log of everyone it touches. */
export function act(action: Action): void {
  const { actorId, label, edits } = action;
  const characters = changesFrom(edits);
  const roll = rollChangeFrom(action);
  if (characters.length === 0 && !roll) return publish();
  const loggedFor = [...new Set([actorId, ...characters.map(({ after }) => after.id)])];
  const outcomes = characters.flatMap(({ before, after }) => {
    const changes = describeVitalChanges(before, after);
    return changes ? [`${loggedFor.length > 1 ? `${nameOf(after)}: ` : ''}${changes}.`] : [];
  });
  vault.put(characters.map(({ after }) => after));
  if (characters.length > 0) logEvent(loggedFor, [`${capitalize(label)}.`, ...outcomes].join(' '));
  remember({ label, characters, roll, loggedFor });
  publish();
}

/** An action that touches one character. */
export const actOn = (id: string, label: string, change: Edit): void =>
  act({ actorId: id, label, edits: [[id, change]] });
