import { Share2, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Encounter } from '../../../play/encounter/encounter';
import { useStore } from '../../../store/context';
import { editEncounter } from '../../../store/records/edits';
import { closeDialog, openDialog } from '../../../store/screen/screen';
import { Button } from '../../../ui/Button';
import { AppDialog, SubmitButton } from '../forms/AppDialog';
import { TextField } from '../forms/fields';
import { HouseRuleFields } from '../forms/HouseRuleFields';

export function EncounterName({
  encounter,
  ...field
}: {
  encounter: Encounter;
  autoFocus?: boolean;
  className?: string;
}): ReactElement {
  const store = useStore();
  return (
    <TextField
      {...field}
      label="Name of the encounter"
      value={encounter.name}
      onValue={(name, burst) =>
        editEncounter(store, encounter.id, 'rename the encounter', (each) => ({ ...each, name }), burst)
      }
    />
  );
}

export function SettingsDialog({ encounter }: { encounter: Encounter }): ReactElement {
  const store = useStore();
  const { id, rules, houseRules } = encounter;
  return (
    <AppDialog
      title="Name and house rules"
      width="medium"
      onSubmit={() => closeDialog(store)}
      footer={
        <>
          <Button look="quiet" icon={Users} onClick={() => openDialog(store, { kind: 'houseRules', houseRules })}>
            Copy to the party
          </Button>
          <Button
            look="quiet"
            icon={Share2}
            className="mr-auto"
            onClick={() => openDialog(store, { kind: 'shareRules', ruled: { rules, houseRules } })}
          >
            Send as a link
          </Button>
          <SubmitButton>Done</SubmitButton>
        </>
      }
    >
      <div data-app-undo className="grid grid-cols-1 gap-4">
        <EncounterName encounter={encounter} autoFocus />
        <p className="caption">
          Inside the encounter these rules hold for everyone. They began as those of its first hero.
        </p>
        <HouseRuleFields
          ruled={encounter}
          onChange={(change, burst) =>
            editEncounter(
              store,
              id,
              'change house rules',
              (each) => ({ ...each, houseRules: change(each.houseRules) }),
              burst,
            )
          }
        />
      </div>
    </AppDialog>
  );
}
