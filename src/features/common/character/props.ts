import type { Setup } from '../../../play/plan';
import type { Character } from '../../../rules/character/character';

export interface CharacterProps {
  character: Character;
}

/** What pools and odds are worked out from. */
export interface Figures extends CharacterProps {
  setup: Setup;
}
