import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RollEntry } from '../../play/entry';
import { rollIn } from '../../play/log';
import { offersFor } from '../../play/offers';
import { useRolling, useSaved, useScene, useStore } from '../../store/context';
import { showRoll } from '../../store/rolling';
import { Button } from '../../ui/Button';
import { FollowUps } from './FollowUps';
import { RealDice } from './RealDice';
import { Stage } from './Stage';

export function useShownRoll(): RollEntry | undefined {
  const shownId = useRolling((state) => state.shownId);
  return useSaved(({ log }) => rollIn(log, shownId));
}

/** The latest roll and what follows from it, as seen from a character's sheet or from an encounter. */
export function RollResult({ readerId, invitation }: { readerId: string; invitation: string }): ReactElement {
  const store = useStore();
  const tumbling = useRolling((state) => state.tumbling);
  const waiting = useRolling((state) => state.waiting);
  const shown = useShownRoll();
  // A hit stays in sight while its damage is asked for.
  const isAside = !!waiting && !('cause' in waiting.request && shown?.encounter === readerId);
  const entry = isAside ? undefined : shown;
  const scene = useScene(entry?.encounter);
  const offers = entry && !tumbling ? offersFor(scene, entry) : undefined;

  return (
    <div className={`relative shrink-0 max-sm:p-3 ${entry || waiting ? 'docked' : ''}`}>
      <div className="flex flex-col gap-2">
        <div className={isAside ? 'sr-only' : ''}>
          <Stage
            scene={scene}
            entry={entry}
            next={offers?.next}
            readerId={readerId}
            tumbling={tumbling}
            invitation={invitation}
          />
        </div>
        {waiting && <RealDice key={waiting.id} request={waiting.request} />}
        {entry && !waiting && (
          <div key={entry.id} className="flex min-h-8 shrink-0 flex-wrap items-start gap-1.5">
            {offers && <FollowUps scene={scene} entry={entry} offers={offers} readerId={readerId} />}
          </div>
        )}
      </div>
      {entry && (
        <Button
          icon={X}
          iconOnly
          className="absolute! -top-4 right-3 rounded-full bg-panel sm:hidden"
          onClick={() => showRoll(store, undefined)}
        >
          Put the dice away
        </Button>
      )}
    </div>
  );
}
