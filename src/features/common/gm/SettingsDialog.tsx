import { Share2, Users } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Encounter } from '../../../play/encounter/encounter';
import type { Party } from '../../../play/party/party';
import { nameOf } from '../../../rules/character/character';
import { useParty, useSaved, useStore } from '../../../store/context';
import { editEncounter } from '../../../store/records/edits';
import { setHouseRules } from '../../../store/records/house-rules';
import { outOfTrash, sortedByName } from '../../../store/records/listing';
import { editParty, giveEncounterTo } from '../../../store/records/parties';
import { closeDialog, openDialog } from '../../../store/screen/screen';
import { Button } from '../../../ui/Button';
import { Select } from '../../../ui/Select';
import { AppDialog, SubmitButton } from '../forms/AppDialog';
import { TextField } from '../forms/fields';
import { HouseRuleFields } from '../forms/HouseRuleFields';

export function NameField({
  record,
  ...field
}: {
  record: Encounter | Party;
  autoFocus?: boolean;
  className?: string;
}): ReactElement {
  const store = useStore();
  const [noun, change] = 'heroes' in record ? ['party', editParty] : ['encounter', editEncounter];
  return (
    <TextField
      {...field}
      label={`Name of the ${noun}`}
      value={record.name}
      onValue={(name, burst) =>
        change(store, record.id, `rename the ${noun}`, <T,>(each: T) => ({ ...each, name }), burst)
      }
    />
  );
}

function PartyChoice({ encounter, party }: { encounter: Encounter; party: Party | undefined }): ReactNode {
  const store = useStore();
  const parties = sortedByName(outOfTrash(useSaved((state) => state.parties))).filter(
    (each) => each === party || each.rules === encounter.rules,
  );
  return (
    parties.length > 0 && (
      <Select
        label="Belongs to"
        className="grow basis-40"
        value={party?.id ?? ''}
        options={[['', 'No party'], ...parties.map((each) => [each.id, nameOf(each)] as const)]}
        onValue={(id) =>
          giveEncounterTo(
            store,
            encounter.id,
            parties.find((each) => each.id === id),
          )
        }
      />
    )
  );
}

/** The name and house rules of a party or an encounter. An encounter that belongs to a party has the party's rules. */
export function SettingsDialog({ record }: { record: Encounter | Party }): ReactElement {
  const store = useStore();
  const party = useParty('heroes' in record ? record.id : record.party);
  const holder = party ?? record;
  const { rules, houseRules } = holder;
  return (
    <AppDialog
      title="Name and house rules"
      width="medium"
      onSubmit={() => closeDialog(store)}
      footer={
        <>
          <Button look="quiet" icon={Users} onClick={() => openDialog(store, { kind: 'houseRules', houseRules })}>
            {party ? 'Copy to others' : 'Copy to the party'}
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
        <div className="flex flex-wrap gap-3">
          <NameField record={record} autoFocus className="grow basis-40" />
          {'combatants' in record && <PartyChoice encounter={record} party={party} />}
        </div>
        <p className="caption">
          {party
            ? `These are the rules of ${nameOf(party)}. They hold for all of its heroes and encounters.`
            : 'Inside the encounter these rules hold for everyone. They began as those of its first hero.'}
        </p>
        <HouseRuleFields
          ruled={holder}
          onChange={(change, burst) => setHouseRules(store, [holder.id], change(houseRules), burst)}
        />
      </div>
    </AppDialog>
  );
}
