import { useMemo, type ComponentType, type ReactElement } from 'react';
import type { Setup } from '../../play/plan';
import type { Character } from '../../rules/character/character';
import { useSetup } from '../../store/context';
import { useTrailing } from '../../ui/trailing';
import type { CharacterProps } from '../common/character/props';
import { useUnchanged } from './unchanged';

/** What pools and odds are worked out from. */
export interface Figures {
  character: Character;
  setup: Setup;
}

interface Props extends CharacterProps {
  /** What these figures do not read, beyond wounds and story. */
  ignored?: (keyof Character)[];
  Shown: ComponentType<Figures>;
}

/** Draws `Shown` anew only when its inputs change, and a frame after them. Meanwhile it is marked as out of date. */
export function WithFigures({ character: current, ignored = [], Shown }: Props): ReactElement {
  const [character, setup] = [useUnchanged(current, ...ignored), useSetup(current)];
  const latest = useMemo(() => ({ character, setup }), [character, setup]);
  const figures = useTrailing(latest);
  return (
    <div className="contents" aria-busy={figures !== latest}>
      <Shown {...figures} />
    </div>
  );
}
