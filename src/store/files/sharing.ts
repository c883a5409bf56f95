import type { Character } from '../../rules/character/character';
import type { Result } from '../../rules/result';
import { shareCode } from '../../save/export/link';
import { leavingOut, type Extra } from '../../save/import/stamp';
import type { Store } from '../store';
import { stampOf } from './lineage';

/** The code of a link to a character, who is noted as sent. */
export function codeFor(store: Store, character: Character, leavesNotes = false): Promise<Result<string>> {
  const leftOut: Extra[] = leavesNotes ? ['journal', 'portrait', 'notes', 'description'] : ['journal', 'portrait'];
  return shareCode(leavingOut(character, leftOut), stampOf(store, character, leftOut));
}
