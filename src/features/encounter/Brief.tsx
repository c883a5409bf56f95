import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Encounter } from '../../play/encounter/encounter';
import { isHeroesMinion } from '../../play/encounter/minions';
import type { Fighter } from '../../play/encounter/turns';
import { isStanding } from '../../rules/character/vitals';
import { useStore } from '../../store/context';
import { editEncounter } from '../../store/records/edits';
import { Button } from '../../ui/Button';
import { NotesField } from '../common/forms/fields';
import { HandoutButtons } from '../common/gm/HandoutButtons';
import { NotesHeading } from '../common/gm/NotesHeading';
import { FoeCard } from './FoeCard';

const FOLDED_KEY = 'brief folded';
const ROWS_THAT_FIT = 7;

function Notes({ encounter }: { encounter: Encounter }): ReactElement {
  const store = useStore();
  return (
    <section aria-label="Notes" className="brief-panel">
      <NotesHeading className="[&_h2]:text-base" />
      <HandoutButtons holder={encounter} />
      <div data-app-undo className="journal-field [&_textarea]:min-h-8 [&_textarea]:text-sm">
        <NotesField
          hideLabel
          label="Private notes on the encounter"
          placeholder="Tactics, terrain, and when they flee"
          value={encounter.notes}
          onValue={(notes, burst) =>
            editEncounter(store, encounter.id, 'change the encounter’s notes', (each) => ({ ...each, notes }), burst)
          }
        />
      </div>
    </section>
  );
}

/** The foe or minion who is acting or, in anyone else's turn, the next foe who will. */
function foeInView(fighters: Fighter[], actor: Fighter | undefined): Fighter | undefined {
  const at = Math.max(
    0,
    fighters.findIndex(({ id }) => id === actor?.id),
  );
  const foes = [...fighters.slice(at), ...fighters.slice(0, at)].filter(({ sheet }) => sheet.role === 'foe');
  return foes.find((each) => each.id === actor?.id || (isStanding(each.sheet) && !isHeroesMinion(each)));
}

/** What the GM keeps at hand under the turn order. Its height is fixed, so that no row moves from turn to turn. */
export function Brief({
  encounter,
  fighters,
  actor,
}: {
  encounter: Encounter;
  fighters: Fighter[];
  actor: Fighter | undefined;
}): ReactElement {
  const { storage } = useStore().repository;
  const [isFolded, setFolded] = useState(() => !!storage.read(FOLDED_KEY));
  const foe = foeInView(fighters, actor);

  function toggle(): void {
    storage.write(FOLDED_KEY, isFolded ? null : 'yes');
    setFolded(!isFolded);
  }

  return (
    <div
      data-crowded={fighters.length > ROWS_THAT_FIT || undefined}
      className={`relative shrink-0 ${isFolded ? 'text-right' : 'brief'}`}
    >
      {!isFolded && foe && <FoeCard encounter={encounter} foe={foe.sheet} isActing={foe.id === actor?.id} />}
      {!isFolded && <Notes encounter={encounter} />}
      <Button
        look="quiet"
        icon={isFolded ? ChevronUp : ChevronDown}
        iconOnly={!isFolded}
        aria-expanded={!isFolded}
        className={`min-h-6 ${isFolded ? '' : 'absolute! top-1 right-1'}`}
        onClick={toggle}
      >
        {isFolded ? 'Foe and notes' : 'Fold the foe and notes away'}
      </Button>
    </div>
  );
}
