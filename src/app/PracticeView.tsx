import { useEffect, useState, type ReactNode } from 'react';
import { Toast } from '../features/common/Toast';
import { CoachBar } from '../features/practice/CoachBar';
import { startPractice, type Practice } from '../features/practice/practice';
import { StoreContext, useOpenCharacter, useScreen, useStore } from '../store/context';
import { closeDialog } from '../store/screen/screen';
import { Dialogs } from './Dialogs';
import { PlayView } from './PlayView';
import { Region } from './Region';
import { listenForShortcuts } from './shortcuts';

function Fight({ practice, onLeave }: { practice: Practice; onLeave: () => void }): ReactNode {
  const character = useOpenCharacter();
  const dialog = useScreen((state) => state.dialog);
  return (
    character && (
      <>
        <CoachBar practice={practice} character={character} onLeave={onLeave} />
        <main className="relative min-h-0 grow scroll-py-16 sm:overflow-y-auto">
          <PlayView character={character} />
        </main>
        <Toast />
        <Region name="dialog" resetKey={dialog}>
          {dialog && dialog.kind !== 'gm' && <Dialogs dialog={dialog} />}
        </Region>
      </>
    )
  );
}

/** The real Play view, its dialogs and its keys, over a throwaway store. */
export function PracticeView({ characterId }: { characterId: string }): ReactNode {
  const real = useStore();
  const [practice] = useState(() => {
    const hero = real.saved.getState().characters.get(characterId);
    return hero && startPractice(real, hero);
  });
  useEffect(() => practice && listenForShortcuts(practice.store), [practice]);
  return (
    practice && (
      <StoreContext value={practice.store}>
        <Fight practice={practice} onLeave={() => closeDialog(real)} />
      </StoreContext>
    )
  );
}
