import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Opponent } from '../../rules/checks/opponent';
import { useStore } from '../../store/context';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/character/props';

/** Shown only against an opponent whose figures are known. */
export function CompareButton({ character, opponent: { kind } }: CharacterProps & { opponent: Opponent }): ReactNode {
  const store = useStore();
  if (kind === 'none' || kind === 'seen') return null;
  return (
    <Button
      look="quiet"
      icon={Scale}
      title="Compare your weapons and armor against this opponent"
      className="absolute -top-1 right-0 min-h-6 px-1.5 text-xs max-sm:right-3"
      onClick={() => openDialog(store, { kind: 'compare', characterId: character.id })}
    >
      Compare
    </Button>
  );
}
