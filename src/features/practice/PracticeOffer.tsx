import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRolling, useStore } from '../../store/context';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/character/props';

/** It stands under a hero's log until they roll, so it takes no room during play. */
export function PracticeOffer({ character }: CharacterProps): ReactNode {
  const store = useStore();
  const isRolling = useRolling(({ shownId, waiting }) => !!shownId || !!waiting);
  if (isRolling || character.role !== 'hero') return null;
  return (
    <div className="flex shrink-0 items-center justify-between gap-2 border-t py-1.5 max-sm:px-3">
      <p className="caption">Learn the moves on a throwaway copy.</p>
      <Button icon={Swords} onClick={() => openDialog(store, { kind: 'practice', characterId: character.id })}>
        Practice fight
      </Button>
    </div>
  );
}
