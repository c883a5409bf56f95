import { memo, type ReactElement } from 'react';
import { Battlefield, NoEncounter } from '../features/encounter/Battlefield';
import { ForecastPanel } from '../features/encounter/ForecastPanel';
import { RollLog } from '../features/roll/RollLog';
import { RollResult } from '../features/roll/RollResult';
import { useOpenEncounter } from '../store/context';
import { TableLayout } from './TableLayout';

export { PlayersScreen } from '../features/encounter/PlayersScreen';

const Rolls = memo(RollResult);
const Entries = memo(RollLog);

export function EncounterView(): ReactElement {
  const encounter = useOpenEncounter();
  if (!encounter) return <NoEncounter />;
  const panel = (
    <>
      <Rolls readerId={encounter.id} invitation="Attack from a row, and the dice land here." />
      <ForecastPanel encounter={encounter} />
      <Entries readerId={encounter.id} />
    </>
  );
  return (
    <TableLayout name="turn order" panel={panel}>
      <Battlefield encounter={encounter} />
    </TableLayout>
  );
}
