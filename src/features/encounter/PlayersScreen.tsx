import type { ReactElement } from 'react';
import { playersViewOf } from '../../play/encounter/players-view';
import { useCachedLog, useScene } from '../../store/context';
import { PlayersBoard } from '../common/PlayersBoard';

/** The second window, for a TV or a shared call. It follows the encounter through storage, and changes nothing. */
export function PlayersScreen({ encounterId }: { encounterId: string }): ReactElement {
  const { encounter, characters, log } = useScene(encounterId);
  const entries = useCachedLog(encounterId)?.entries ?? [];
  if (encounter) return <PlayersBoard view={playersViewOf(encounter, characters, log, entries)} />;
  return (
    <main className="grid h-dvh place-content-center p-6">
      <h1 className="heading text-3xl">This encounter is over, or is not in this browser.</h1>
    </main>
  );
}
