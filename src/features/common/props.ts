import type { Character } from '../../rules/character';

export interface CharacterProps {
  character: Character;
}
