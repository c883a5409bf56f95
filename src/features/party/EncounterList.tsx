import { Plus, Swords } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import type { Encounter } from '../../play/encounter/encounter';
import { describeSides, fightersOf } from '../../play/encounter/turns';
import { encountersOf, type Party } from '../../play/party/party';
import { dotted } from '../../rules/text';
import { useRoster, useSaved, useStore } from '../../store/context';
import { createEncounter } from '../../store/records/encounters';
import { sortedByName } from '../../store/records/listing';
import { showEncounter } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Name } from '../common/character/Name';

/** Only the first few are played out, so that a long campaign keeps no worker busy. */
const MOST_FORECAST = 6;

/** The rest of a long campaign is drawn only when it is asked for. */
const AT_FIRST = 40;

export interface EncounterListProps {
  party: Party;
  /** Draws an encounter's forecast in a few words. */
  Outlook: ComponentType<{ encounter: Encounter }>;
}

/** A party's encounters: any that is under way first, then those never fought. */
export function EncounterList({ party, Outlook }: EncounterListProps): ReactElement {
  const [store, characters] = [useStore(), useRoster()];
  const [count, setCount] = useState(AT_FIRST);
  const rank = ({ round, fight }: Encounter): number => (round > 0 ? 0 : fight > 0 ? 2 : 1);
  const encounters = sortedByName(
    encountersOf(
      party,
      useSaved((state) => state.encounters),
    ),
  ).sort((a, b) => rank(a) - rank(b));
  return (
    <section aria-label="Encounters" className="party-panel">
      <div className="flex items-center justify-between">
        <h2 className="heading text-muted">Encounters</h2>
        <Button look="quiet" icon={Plus} className="-mr-2" onClick={() => createEncounter(store)}>
          New encounter
        </Button>
      </div>
      {encounters.length === 0 && <p className="caption">A new one starts with these heroes in it.</p>}
      <ul className="-mx-2 min-h-0 grow sm:overflow-y-auto sm:contain-strict">
        {encounters.slice(0, count).map((encounter, at) => (
          <li key={encounter.id}>
            <button
              type="button"
              className="flex min-h-11 w-full items-center gap-2.5 rounded-lg px-2 text-left -outline-offset-2 hover:bg-raised"
              onClick={() => showEncounter(store, encounter.id)}
            >
              <Swords className={encounter.round > 0 ? 'text-accent' : 'text-muted'} />
              <span className="min-w-0 grow">
                <Name of={encounter} className="heading block wraps text-base" />{' '}
                <span className="caption block wraps">
                  {dotted(
                    encounter.round > 0 && `In round ${encounter.round}`,
                    rank(encounter) === 2 && 'Fought before',
                    describeSides(fightersOf(encounter, characters)),
                  )}
                </span>
              </span>{' '}
              {at < MOST_FORECAST && <Outlook encounter={encounter} />}
            </button>
          </li>
        ))}
        {encounters.length > count && (
          <li>
            <Button look="quiet" className="w-full" onClick={() => setCount(Infinity)}>
              {`Show all ${encounters.length}`}
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}
