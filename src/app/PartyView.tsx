import { memo, type ReactNode } from 'react';
import { BriefForecast } from '../features/encounter/ForecastPanel';
import { PartyHome } from '../features/party/PartyHome';
import { PartyJournal } from '../features/party/PartyJournal';
import { RollLog } from '../features/roll/RollLog';
import { RollResult } from '../features/roll/RollResult';
import { sendBack } from '../features/transfer/send-back';
import { useOpenParty, useScreen } from '../store/context';
import { TableLayout } from './TableLayout';

export { PartyDialogs } from '../features/party/PartyDialogs';

const Rolls = memo(RollResult);
const Entries = memo(RollLog);

export function PartyView(): ReactNode {
  const party = useOpenParty();
  const isJournal = useScreen(({ view }) => view === 'partyJournal');
  if (!party) return null;
  if (isJournal) return <PartyJournal party={party} />;
  const panel = (
    <>
      <Rolls readerId={party.id} invitation="Make a group check, and the dice land here." />
      <Entries readerId={party.id} />
    </>
  );
  return (
    <TableLayout name="party" panel={panel}>
      <PartyHome party={party} Outlook={BriefForecast} onSend={sendBack} />
    </TableLayout>
  );
}
