import type { ReactElement, ReactNode } from 'react';
import { Toast } from '../features/common/Toast';
import { UpdateOffer } from '../features/offline/UpdateOffer';
import { Welcome } from '../features/roster/Welcome';
import { Inlets } from '../features/transfer/Inlets';
import { SaveAlerts } from '../features/transfer/SaveAlerts';
import { useOpenCharacter, useScreen } from '../store/context';
import { openEncounterId } from '../store/screen';
import { Header } from './Header';
import { useParts } from './parts';
import { PlayView } from './PlayView';
import { Region } from './Region';

function CurrentView(): ReactNode {
  const character = useOpenCharacter();
  const view = useScreen((state) => state.view);
  const { EncounterView, ...parts } = useParts();
  if (view === 'encounter') return EncounterView && <EncounterView />;
  const Shown = view === 'play' ? PlayView : parts[view];
  return character ? Shown && <Shown character={character} /> : <Welcome />;
}

function Overlays(): ReactElement {
  const dialog = useScreen((state) => state.dialog);
  const { Dialogs, Paper } = useParts();
  return (
    <>
      <Region name="dialog" resetKey={dialog}>
        {dialog && Dialogs && <Dialogs dialog={dialog} />}
      </Region>
      <Region name="printed sheet" resetKey={dialog}>
        {Paper && <Paper />}
      </Region>
    </>
  );
}

export function App(): ReactElement {
  const place = useScreen((screen) => `${screen.view} ${openEncounterId(screen) ?? screen.characterId}`);
  return (
    <div className="flex flex-col sm:h-dvh">
      <Region name="header" resetKey={place}>
        <Header />
      </Region>
      <Region name="notice bar">
        <SaveAlerts />
        <UpdateOffer />
        <Toast />
        <Inlets />
      </Region>
      <main key={place} className="relative min-h-0 grow scroll-py-16 sm:overflow-y-auto">
        <Region name="view">
          <CurrentView />
        </Region>
      </main>
      <Overlays />
    </div>
  );
}
