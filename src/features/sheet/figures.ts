import { useMemo } from 'react';
import type { Setup } from '../../play/plan';
import type { Character } from '../../rules/character/character';
import { useSetup } from '../../store/context';
import { useTrailing } from '../../ui/trailing';
import { useUnchanged } from './unchanged';

/** What pools and odds are worked out from. */
export interface Figures {
  character: Character;
  setup: Setup;
}

/** It stays the same object while its inputs do, and follows them by a frame. */
export function useFigures(current: Character, ...ignored: (keyof Character)[]): Figures {
  const character = useUnchanged(current, ...ignored);
  const setup = useSetup(current);
  return useTrailing(useMemo(() => ({ character, setup }), [character, setup]));
}
