import type { ReactNode } from 'react';
import { fightersOf } from '../../play/encounter/turns';
import { useOpenEncounter, useRoster } from '../../store/context';
import type { GmDialog } from '../../store/screen/dialogs';
import { GroupCheckDialog } from '../common/gm/GroupCheckDialog';
import { HandOutDialog } from '../common/gm/HandOutDialog';
import { SettingsDialog } from '../common/gm/SettingsDialog';
import { AddDialog } from './AddDialog';
import { AssumptionsDialog } from './ForecastPanel';

export function EncounterDialogs({ dialog }: { dialog: GmDialog }): ReactNode {
  const [encounter, characters] = [useOpenEncounter(), useRoster()];
  if (!encounter) return null;
  const fighters = fightersOf(encounter, characters);
  if (dialog.for === 'summon') return <AddDialog encounter={encounter} />;
  if ('targets' in dialog)
    return (
      <HandOutDialog
        encounter={encounter}
        kind={dialog.for}
        targets={fighters.filter(({ id }) => dialog.targets.includes(id))}
      />
    );
  if (dialog.for === 'groupCheck') return <GroupCheckDialog encounter={encounter} fighters={fighters} />;
  if (dialog.for === 'assumptions') return <AssumptionsDialog />;
  return dialog.for === 'add' ? <AddDialog encounter={encounter} /> : <SettingsDialog encounter={encounter} />;
}
