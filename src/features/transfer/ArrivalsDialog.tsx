import { useState, type ReactElement } from 'react';
import type { Encounter } from '../../play/encounter/encounter';
import { nameOf, type Character } from '../../rules/character/character';
import { CHARACTERISTICS } from '../../rules/character/characteristics';
import { capitalize, dotted, shorten, withCommas } from '../../rules/text';
import { rulesOf, summaryOf } from '../../rules/versions/versions';
import { isRefresh, replacing, type Arrival } from '../../save/import/arrivals';
import type { Placed } from '../../save/import/import-plan';
import { useStore } from '../../store/context';
import { acceptBundle } from '../../store/files/importing';
import { describeRecords } from '../../store/records/roster';
import { closeDialog, type OpenDialog } from '../../store/screen/screen';
import { Button, type ButtonProps } from '../../ui/Button';
import { Toggle } from '../../ui/Toggle';
import { AppDialog } from '../common/forms/AppDialog';
import { differencesBetween } from '../common/diff/differences';
import { DifferenceTable } from '../common/diff/DifferenceTable';
import { Name } from '../common/character/Name';
import { PoolList } from '../common/dice/PoolList';
import type { CharacterProps } from '../common/character/props';

const MOST_LISTED = 50;

function Preview({ character }: CharacterProps): ReactElement {
  return (
    <div className="panel grid grid-cols-1 gap-2">
      <div>
        <h3 className="heading text-2xl wrap-anywhere">
          <Name of={character} />
        </h3>
        <p className="caption wrap-anywhere">
          {dotted(summaryOf(character), rulesOf(character).name, shorten(character.concept, 120))}
        </p>
      </div>
      <p className="text-sm">
        {dotted(...CHARACTERISTICS.map((each) => `${capitalize(each)} ${character.characteristics[each]}`))}
      </p>
      <PoolList character={character} />
    </div>
  );
}

function headlineOf(arrival: Arrival, twin: Character | Encounter): string {
  const name = nameOf(arrival.record);
  return `${isRefresh(arrival) ? name : `${name} would replace ${nameOf(twin)}`}${twin.inTrash ? ' (yours is in the trash)' : ''}`;
}

/** Shows a shared character before it is added, and asks about any record that is already here and differs. */
export function ArrivalsDialog({ bundle, plan, link }: Omit<OpenDialog & { kind: 'arrivals' }, 'kind'>): ReactElement {
  const store = useStore();
  const all = [...plan.characters, ...plan.encounters];
  const conflicts = all.flatMap(({ key, arrival }: Placed<Character | Encounter>) =>
    arrival.differs && arrival.twin ? [{ key, arrival, twin: arrival.twin }] : [],
  );
  const [spared, setSpared] = useState<string[]>([]);
  const replaced = new Set(conflicts.flatMap(({ key }) => (spared.includes(key) ? [] : [key])));
  const [only, ...more] = conflicts;
  const isRefreshing = !!only && conflicts.every(({ arrival }) => isRefresh(arrival));
  const first = plan.characters[0]?.arrival.record;
  const choice = (isUsual: boolean, keys?: Set<string>): ButtonProps & { 'data-autofocus'?: boolean } => ({
    onClick: () => acceptBundle(store, bundle, keys),
    ...(isUsual && { look: 'primary', 'data-autofocus': true }),
  });

  return (
    <AppDialog
      title={link ? 'A shared character' : 'Already here'}
      width="medium"
      footer={
        <>
          <Button look="quiet" onClick={() => closeDialog(store)}>
            Cancel
          </Button>
          <Button {...choice(!isRefreshing)}>{only ? 'Keep both' : 'Add to my characters'}</Button>
          {only && (
            <Button {...choice(isRefreshing, replaced)} disabled={replaced.size === 0}>
              {more.length > 0 ? `Replace the ${replaced.size} ticked` : 'Replace'}
            </Button>
          )}
        </>
      }
    >
      {only && (
        <div>
          <p className="mb-2">
            {`${more.length > 0 ? 'These are' : 'This is'} already here, and different. Replace yours, or keep both? ${more.length > 0 ? 'Any that you untick are kept beside yours. ' : ''}`}
            A replaced character can be restored from Earlier versions, in Edit.
          </p>
          <ul>
            {conflicts.slice(0, MOST_LISTED).map(({ key, arrival, twin }) => (
              <li key={key} className="border-t py-1.5">
                {more.length > 0 ? (
                  <Toggle
                    kind="checkbox"
                    className="font-semibold"
                    checked={replaced.has(key)}
                    onValue={(on) => setSpared(on ? spared.filter((each) => each !== key) : [...spared, key])}
                  >
                    {headlineOf(arrival, twin)}
                  </Toggle>
                ) : (
                  <p className="font-semibold">{headlineOf(arrival, twin)}</p>
                )}
                {arrival.kept && (
                  <p className="caption">{`You kept this one before, as ${nameOf(arrival.kept)}. Keep both adds no further copy.`}</p>
                )}
                <DifferenceTable
                  differences={differencesBetween(twin, replacing(twin, arrival.record))}
                  from="Yours"
                  to="Arriving"
                />
              </li>
            ))}
          </ul>
          {conflicts.length > MOST_LISTED && (
            <p className="caption border-t pt-1.5">{`And ${withCommas(conflicts.length - MOST_LISTED)} more, which count as ticked.`}</p>
          )}
        </div>
      )}
      {link && first && !only && <Preview character={first} />}
      {all.length > 1 && (
        <p className="caption">{`${describeRecords(plan.characters.length, plan.encounters.length)} in all.`}</p>
      )}
    </AppDialog>
  );
}
