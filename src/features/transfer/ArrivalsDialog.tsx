import { useState, type ReactElement } from 'react';
import { nameOf, type Character } from '../../rules/character';
import { CHARACTERISTICS } from '../../rules/characteristics';
import { capitalize, counted, shorten } from '../../rules/text';
import { rulesOf, summaryOf } from '../../rules/versions';
import type { Arrival, Resolution } from '../../save/arrivals';
import { isSame } from '../../save/values';
import { acceptArrivals } from '../../store/importing';
import { closeDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { Toggle } from '../../ui/Toggle';
import { AppDialog } from '../common/AppDialog';
import { PoolList } from '../common/PoolList';

function differences({ character, twin }: Arrival): string {
  const keys = (Object.keys(character) as (keyof Character)[]).filter(
    (key) => key !== 'id' && key !== 'inTrash' && !isSame(character[key], twin?.[key]),
  );
  return keys.map((key) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)).join(', ');
}

function Preview({ character }: { character: Character }): ReactElement {
  const scores = CHARACTERISTICS.map((each) => `${capitalize(each)} ${character.characteristics[each]}`);
  return (
    <div className="panel grid grid-cols-1 gap-2">
      <div>
        <h3 className="heading text-2xl wrap-anywhere">
          <bdi>{nameOf(character, 80)}</bdi>
        </h3>
        <p className="caption wrap-anywhere">
          {[summaryOf(character), rulesOf(character).name, shorten(character.concept, 120)].filter(Boolean).join(' · ')}
        </p>
      </div>
      <p className="text-sm">{scores.join(' · ')}</p>
      <PoolList character={character} />
    </div>
  );
}

/** Shows a shared character before it is added, and asks about any that is already here and differs. */
export function ArrivalsDialog({ arrivals, fromLink }: { arrivals: Arrival[]; fromLink: boolean }): ReactElement {
  const conflicts = [...arrivals.entries()].filter(([, { differs }]) => differs);
  const [spared, setSpared] = useState<ReadonlySet<number>>(new Set());
  const [first] = arrivals;
  const replacing = conflicts.length - spared.size;
  const replace = (): void =>
    acceptArrivals(
      arrivals,
      arrivals.map((_, at): Resolution => (spared.has(at) ? 'keep both' : 'replace')),
    );
  const spare = (index: number, on: boolean): void =>
    setSpared(new Set(on ? [...spared, index] : [...spared].filter((at) => at !== index)));

  return (
    <AppDialog
      title={fromLink ? 'A shared character' : 'Already here'}
      width="medium"
      onSubmit={() => acceptArrivals(arrivals)}
      footer={
        <>
          <Button look="quiet" onClick={closeDialog}>
            Cancel
          </Button>
          {conflicts.length > 0 && (
            <Button disabled={replacing === 0} onClick={replace}>
              {conflicts.length > 1 ? `Replace the ${replacing} ticked` : 'Replace'}
            </Button>
          )}
          <Button type="submit" look="primary" data-autofocus>
            {conflicts.length > 0 ? 'Keep both' : 'Add to my characters'}
          </Button>
        </>
      }
    >
      {conflicts.length > 0 && (
        <div>
          <p className="mb-2">
            {conflicts.length > 1 ? 'These characters are' : 'This character is'} already here, and different. Replace
            yours, or keep both?
            {conflicts.length > 1 && ' Any that you untick are kept beside yours.'}
          </p>
          <ul>
            {conflicts.map(([at, arrival]) => (
              <li key={at} className="border-t py-1.5">
                {conflicts.length > 1 ? (
                  <Toggle
                    kind="checkbox"
                    className="font-semibold"
                    checked={!spared.has(at)}
                    onValue={(on) => spare(at, !on)}
                  >
                    {nameOf(arrival.character)}
                  </Toggle>
                ) : (
                  <p className="font-semibold">{nameOf(arrival.character)}</p>
                )}
                <p className="caption">
                  {arrival.twin?.inTrash && 'Yours is in the trash. '}Differs in: {differences(arrival)}
                </p>
              </li>
            ))}
          </ul>
        </div>
      )}
      {fromLink && first && <Preview character={first.character} />}
      {arrivals.length > 1 && <p className="caption">{counted(arrivals.length, 'character')} in all.</p>}
    </AppDialog>
  );
}
