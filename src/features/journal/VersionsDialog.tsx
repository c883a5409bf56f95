import { useEffect, useState, type ReactElement } from 'react';
import { momentOf } from '../../play/log/calendar';
import { describeGift } from '../../play/log/chronicle';
import { giftsSince, withGifts } from '../../play/log/gifts';
import { nameOf } from '../../rules/character/character';
import type { Result } from '../../rules/result';
import { dotted } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import type { EarlierVersion } from '../../save/records/envelope';
import { useCachedLog, useStore } from '../../store/context';
import { addDuplicate } from '../../store/records/duplicates';
import { earlierVersionsOf, restoreVersion } from '../../store/records/versions';
import { showView } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Toggle } from '../../ui/Toggle';
import type { CharacterProps } from '../common/character/props';
import { differencesBetween } from '../common/diff/differences';
import { DifferenceTable } from '../common/diff/DifferenceTable';
import { AppDialog } from '../common/forms/AppDialog';

const REASONS: Record<EarlierVersion['reason'], string> = {
  day: 'End of the day’s play',
  levelUp: 'Before a level-up',
  replace: 'Before an Update or Replace',
  restore: 'Before a restore',
};

const MOST_GIFTS = 5;

interface GiftsProps {
  gifts: string[];
  areKept: boolean;
  onKeep: (areKept: boolean) => void;
}

function GiftsWarning({ gifts, areKept, onKeep }: GiftsProps): ReactElement {
  return (
    <div className="mb-3 grid grid-cols-1 gap-1 rounded-xl border border-accent bg-accent/10 px-3 py-2 text-sm">
      <p>
        <b>Gifts since then.</b> The other sheets are not restored, so what was given away would exist twice, and what
        was received would be gone.
      </p>
      <ul className="list-disc pl-5 wrap-anywhere">
        {gifts.slice(0, MOST_GIFTS).map((gift, at) => (
          <li key={at}>{gift}</li>
        ))}
        {gifts.length > MOST_GIFTS && <li>{`And ${gifts.length - MOST_GIFTS} more`}</li>}
      </ul>
      <Toggle kind="checkbox" checked={areKept} onValue={onKeep}>
        Count these gifts in the restored sheet
      </Toggle>
    </div>
  );
}

export function VersionsDialog({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const [versions, setVersions] = useState<Result<EarlierVersion[]>>();
  const [pickedAt, setPickedAt] = useState<number>();
  useEffect(() => void earlierVersionsOf(store, character.id).then(setVersions), [store, character.id]);
  const all = versions?.ok ? versions.value : [];
  const picked = all.find(({ at }) => at === pickedAt) ?? all[0];
  const [keepsGifts, setKeepsGifts] = useState(false);
  const log = useCachedLog(character.id, Infinity)?.entries ?? [];
  const gifts = picked ? giftsSince(log, picked.at) : [];
  const restored = picked && (keepsGifts ? withGifts(picked.character, character, gifts) : picked.character);

  return (
    <AppDialog
      title="Earlier versions"
      character={character}
      width={picked ? 'wide' : 'narrow'}
      footer={
        restored && (
          <>
            <Button
              onClick={() => {
                showView(store, 'play');
                addDuplicate(store, picked.character, `copy ${nameOf(picked.character)}`);
              }}
            >
              Open as a copy
            </Button>
            <Button look="primary" onClick={() => restoreVersion(store, { ...picked, character: restored })}>
              Restore this version
            </Button>
          </>
        )
      }
    >
      {versions && !picked && (
        <p>
          {versions.ok
            ? 'None yet. The sheet keeps a character as they stood at the end of each day of play, and before each level-up, Update or Replace.'
            : versions.message}
        </p>
      )}
      {restored && (
        <div className="grid grid-cols-1 items-start gap-4 sm:min-h-[60dvh] sm:grid-cols-[15rem_minmax(0,1fr)]">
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
            {gifts.length > 0 && (
              <GiftsWarning
                gifts={gifts.flatMap((gift) => describeGift(gift, character.id))}
                areKept={keepsGifts}
                onKeep={setKeepsGifts}
              />
            )}
            <DifferenceTable
              differences={differencesBetween({ ...character, journal: [] }, restored)}
              from="Today"
              to="Then"
            />
            <p className="caption mt-3">
              The journal stays as it is, and the log gains a line. Restoring can be undone.
            </p>
          </div>
        </div>
      )}
    </AppDialog>
  );
}
