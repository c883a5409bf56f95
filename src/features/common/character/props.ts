import type { Character } from '../../../rules/character/character';

export interface CharacterProps {
  character: Character;
}
