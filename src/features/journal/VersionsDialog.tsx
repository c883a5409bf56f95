import { useEffect, useState, type ReactElement } from 'react';
import { momentOf } from '../../play/log/calendar';
import { nameOf } from '../../rules/character/character';
import type { Result } from '../../rules/result';
import { dotted } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import type { EarlierVersion } from '../../save/records/envelope';
import { useStore } from '../../store/context';
import { addDuplicate, earlierVersionsOf, restoreVersion } from '../../store/records/duplicates';
import { showView } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { AppDialog } from '../common/forms/AppDialog';
import { differencesBetween } from '../common/diff/differences';
import { DifferenceTable } from '../common/diff/DifferenceTable';
import type { CharacterProps } from '../common/character/props';

const REASONS: Record<EarlierVersion['reason'], string> = {
  day: 'End of the day’s play',
  levelUp: 'Before a level-up',
  replace: 'Before being replaced',
  restore: 'Before a restore',
};

export function VersionsDialog({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const [versions, setVersions] = useState<Result<EarlierVersion[]>>();
  const [pickedAt, setPickedAt] = useState<number>();
  useEffect(() => void earlierVersionsOf(store, character.id).then(setVersions), [store, character.id]);
  const all = versions?.ok ? versions.value : [];
  const picked = all.find(({ at }) => at === pickedAt) ?? all[0];

  return (
    <AppDialog
      title="Earlier versions"
      character={character}
      width={picked ? 'wide' : 'narrow'}
      footer={
        picked && (
          <>
            <Button
              onClick={() => {
                showView(store, 'play');
                addDuplicate(store, picked.character, `copy ${nameOf(picked.character)}`);
              }}
            >
              Open as a copy
            </Button>
            <Button look="primary" onClick={() => restoreVersion(store, picked)}>
              Restore this version
            </Button>
          </>
        )
      }
    >
      {versions && !picked && (
        <p>
          {versions.ok
            ? 'None yet. The sheet keeps a character as they stood at the end of each day of play, and before each level-up or Replace.'
            : versions.message}
        </p>
      )}
      {picked && (
        <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-[15rem_minmax(0,1fr)]">
          <ul className="grid max-h-[30dvh] grid-cols-1 gap-1.5 overflow-y-auto p-0.5 sm:max-h-[60dvh]">
            {all.map((version) => (
              <li key={version.at}>
                <button
                  type="button"
                  className="option py-1"
                  aria-pressed={version === picked}
                  onClick={() => setPickedAt(version.at)}
                >
                  <span className="block font-semibold">{momentOf(version.at, 0)}</span>{' '}
                  <span className="caption block truncate">
                    {dotted(
                      REASONS[version.reason],
                      version.character.name === character.name
                        ? rulesOf(version.character).standing?.(version.character)
                        : nameOf(version.character),
                    )}
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <div>
            <DifferenceTable
              differences={differencesBetween({ ...character, journal: [] }, picked.character)}
              from="Today"
              to="Then"
            />
            <p className="caption mt-3">The journal and the log stay as they are. Restoring can be undone.</p>
          </div>
        </div>
      )}
    </AppDialog>
  );
}
