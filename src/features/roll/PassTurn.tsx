import type { ReactNode } from 'react';
import { useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { Button } from '../../ui/Button';
import { keyed } from '../common/shortcuts';

export function PassTurn({ isTurn }: { isTurn: boolean }): ReactNode {
  const store = useStore();
  return (
    isTurn && (
      <Button look="primary" ref={keyed('accept')} onClick={() => perform(store, { kind: 'nextTurn' })}>
        Pass the turn
      </Button>
    )
  );
}
