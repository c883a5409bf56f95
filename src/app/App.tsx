import { memo, type ReactElement } from 'react';
import type { CharacterProps } from '../features/common/props';
import { UpdateOffer } from '../features/offline/UpdateOffer';
import { Paper } from '../features/print/Paper';
import { RollPanel } from '../features/roll/RollPanel';
import { Welcome } from '../features/roster/Welcome';
import { Sheet } from '../features/sheet/Sheet';
import { Inlets } from '../features/transfer/Inlets';
import { SaveAlerts } from '../features/transfer/SaveAlerts';
import { selectActive, useCharacters } from '../store/characters';
import { useScreen } from '../store/screen';
import { Header } from './Header';
import { Region } from './Region';
import { Toast } from './Toast';
import { useExtras } from './useExtras';

const PlayView = memo(function PlayView({ character }: CharacterProps): ReactElement {
  return (
    <div className="flex flex-col sm:grid sm:h-full sm:grid-cols-[minmax(0,1fr)_19rem] sm:grid-rows-1 lg:grid-cols-[minmax(0,1fr)_24rem] 2xl:grid-cols-[minmax(0,1fr)_26rem]">
      <div className="relative sm:overflow-y-auto">
        <Region name="sheet">
          <Sheet character={character} />
        </Region>
      </div>
      <aside
        aria-label="Rolls"
        className="relative flex flex-col gap-2 max-sm:contents sm:overflow-y-auto sm:border-l sm:bg-panel sm:px-4 sm:pt-2"
      >
        <Region name="roll panel">
          <RollPanel character={character} />
        </Region>
      </aside>
    </div>
  );
});

export function App(): ReactElement {
  const character = useCharacters(selectActive);
  const view = useScreen((state) => state.view);
  const dialog = useScreen((state) => state.dialog);
  const { Dialogs, ...views } = useExtras();
  const View = view === 'play' ? PlayView : views[view];
  return (
    <div className="flex flex-col sm:h-dvh">
      <Region name="header" resetKey={character}>
        <Header character={character} />
      </Region>
      <Region name="notice bar">
        <SaveAlerts />
        <UpdateOffer />
        <Toast />
        <Inlets />
      </Region>
      <main key={`${view} ${character?.id}`} className="relative min-h-0 grow scroll-py-16 sm:overflow-y-auto">
        <Region name="view">{character ? View && <View character={character} /> : <Welcome />}</Region>
      </main>
      <Region name="dialog" resetKey={dialog}>
        {dialog && Dialogs && <Dialogs dialog={dialog} character={character} />}
      </Region>
      <Region name="printed sheet" resetKey={character}>
        <Paper />
      </Region>
    </div>
  );
}
