import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RollEntry } from '../../save/log';
import { useCharacters } from '../../store/characters';
import { showRoll, useRolling } from '../../store/rolling';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/props';
import { FollowUps } from './FollowUps';
import { OddsPanel } from './OddsPanel';
import { RealDice } from './RealDice';
import { RollLog } from './RollLog';
import { Stage } from './Stage';
import { TableControls } from './TableControls';

/** On a phone there is no room beside the sheet, so the result docks at the foot of the screen. */
const DOCKED = 'max-sm:sticky max-sm:bottom-0 max-sm:z-10 max-sm:border-t max-sm:bg-panel';

export function RollPanel({ character }: CharacterProps): ReactElement {
  const log = useCharacters((state) => state.log);
  const { shownId, tumbling, waiting } = useRolling();
  const entry = waiting ? undefined : log?.find((each): each is RollEntry => each.id === shownId && 'roll' in each);

  return (
    <>
      <TableControls character={character} />
      <div className={`relative flex shrink-0 flex-col gap-2 max-sm:p-3 ${entry || waiting ? DOCKED : ''}`}>
        {waiting && <RealDice character={character} intent={waiting.intent} />}
        <div className={waiting ? 'sr-only' : ''}>
          <Stage entry={entry} tumbling={tumbling} />
        </div>
        {entry && (
          <>
            <div key={entry.id} className="flex min-h-8 flex-wrap items-start gap-1.5">
              {!tumbling && <FollowUps character={character} entry={entry} />}
            </div>
            <Button
              icon={X}
              iconOnly
              className="absolute! -top-4 right-3 rounded-full bg-panel sm:hidden"
              onClick={() => showRoll(undefined)}
            >
              Put the dice away
            </Button>
          </>
        )}
      </div>
      <section
        aria-label="Odds"
        className="flex min-h-28 shrink-0 flex-col gap-1 max-sm:px-3 max-sm:pb-3 roomy:min-h-38"
      >
        <OddsPanel character={character} roll={entry?.roll} hasLanded={!tumbling} />
      </section>
      <RollLog log={log} airborneId={tumbling ? shownId : undefined} />
    </>
  );
}
