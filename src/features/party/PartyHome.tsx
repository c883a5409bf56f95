import { Plus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { heroesOf } from '../../play/party/members';
import type { Party } from '../../play/party/party';
import { useRoster, useStore } from '../../store/context';
import { editParty } from '../../store/records/parties';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { NotesField } from '../common/forms/fields';
import { HandoutButtons } from '../common/gm/HandoutButtons';
import { NotesHeading } from '../common/gm/NotesHeading';
import { NameField } from '../common/gm/SettingsDialog';
import { keyed } from '../common/shortcuts';
import { EncounterList, type EncounterListProps } from './EncounterList';
import type { SendBack } from './HeroRow';
import { HeroTable } from './HeroTable';
import { PartyBar } from './PartyBar';
import { StashPanel } from './StashPanel';
import './party.css';

function Nobody({ party }: { party: Party }): ReactElement {
  const store = useStore();
  return (
    <div
      data-app-undo
      className="panel grid shrink-0 place-content-center justify-items-center gap-3 border-dashed bg-transparent py-8 text-center"
    >
      <Users className="size-10! text-edge" />
      <p className="heading text-3xl">Who sits at your table?</p>
      <NameField record={party} className="w-64 text-left" />
      <Button
        look="primary"
        icon={Plus}
        ref={keyed('addCombatants')}
        onClick={() => openDialog(store, { kind: 'gm', for: 'add' })}
      >
        Add heroes
      </Button>
      <p className="caption max-w-80">Have each player send a link to their hero. You can paste them all at once.</p>
    </div>
  );
}

function Notes({ party }: { party: Party }): ReactElement {
  const store = useStore();
  return (
    <section aria-label="Notes" className="party-panel">
      <NotesHeading className="min-h-8 justify-between" />
      <HandoutButtons holder={party} />
      <div
        data-app-undo
        className="party-notes journal-field -mx-2.5 min-h-0 grow px-2.5 sm:overflow-y-auto sm:contain-strict"
      >
        <NotesField
          hideLabel
          label="Private notes on the party"
          placeholder="Plots, debts, and who is lying"
          value={party.notes}
          onValue={(notes, burst) =>
            editParty(store, party.id, 'change the party’s notes', (each) => ({ ...each, notes }), burst)
          }
        />
      </div>
    </section>
  );
}

/** The left side of the Party view: the heroes, their encounters, the stash and the GM's notes. */
export function PartyHome({ party, Outlook, onSend }: EncounterListProps & { onSend: SendBack }): ReactElement {
  const heroes = heroesOf(party, useRoster());
  return (
    <div className="flex flex-col gap-2 px-3 py-2 sm:h-full lg:px-4 roomy:gap-3 roomy:px-6 roomy:py-4">
      {heroes.length === 0 ? (
        <Nobody party={party} />
      ) : (
        <>
          <PartyBar heroes={heroes} />
          <HeroTable party={party} onSend={onSend} heroes={heroes} />
        </>
      )}
      <div className="grid shrink-0 grow grid-cols-1 gap-2 lg:grid-cols-[6fr_6fr_5fr] roomy:gap-3">
        <EncounterList party={party} Outlook={Outlook} />
        <StashPanel party={party} heroes={heroes} />
        <Notes party={party} />
      </div>
    </div>
  );
}
