import { X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { RollEntry } from '../../play/log/entry';
import { logForPlayers, namesSecrets } from '../../play/log/for-players';
import { groupOf, rollIn } from '../../play/log/log';
import { offersFor } from '../../play/log/offers';
import { judge } from '../../rules/checks/judge';
import { useIsHero, useRolling, useSaved, useScene, useStore, useTable } from '../../store/context';
import { showRoll } from '../../store/play/panel';
import { Button } from '../../ui/Button';
import { Die } from '../common/dice/Die';
import { rollParts } from './parts';
import { ThrownRoll } from './ThrownRoll';

export function useShownRoll(): RollEntry | undefined {
  const shownId = useRolling((state) => state.shownId);
  const foreseen = useRolling((state) => (state.foreseen?.id === shownId ? state.foreseen : undefined));
  return useSaved(({ log }) => rollIn(log, shownId)) ?? foreseen;
}

const Invitation = memo(function Invitation({ text }: { text: string }): ReactElement {
  return (
    <div className="grid justify-items-center gap-3 py-7 text-center max-sm:py-2">
      <div aria-hidden className="flex gap-1.5 opacity-70 [--size:2.25rem]">
        {[4, 6, 8, 10, 12].map((sides) => (
          <Die key={sides} sides={sides} face={sides} />
        ))}
      </div>
      <p className="text-sm text-muted">{text}</p>
    </div>
  );
});

/** The latest roll and what follows from it, as seen from a character's sheet or from an encounter. */
export function RollResult({ readerId, invitation }: { readerId: string; invitation: string }): ReactElement {
  const store = useStore();
  const { FollowUps, RealDice, CautionNote, Corrections, SplitWait } = rollParts.use();
  const tumbling = useRolling((state) => state.tumbling);
  const waiting = useRolling((state) => state.waiting);
  const splitting = useTable(({ host }) => (host?.splitting.length ? host.splitting : undefined));
  const shown = useShownRoll();
  // A hit stays in sight while its damage is asked for.
  const isAside =
    !!waiting && !('cause' in waiting.command && shown && (shown.encounter === readerId || shown.targets.length > 0));
  const [whole, isHero] = [useScene(shown?.encounter ?? shown?.party), useIsHero(readerId)];
  // A hero's sheet may be turned to their player. Such a roll is followed up in its encounter.
  const isAbridged = isHero && !!shown && namesSecrets(whole.log, shown);
  const scene = isAbridged ? { ...whole, log: logForPlayers(whole.log) } : whole;
  const entry = isAside ? undefined : isAbridged ? rollIn(scene.log, shown.id) : shown;
  const offers = entry && !tumbling && !isAbridged && scene.log.get(entry.id) ? offersFor(scene, entry) : undefined;
  const verdict = entry && !tumbling && groupOf(scene.log, entry).length === 1 ? judge(entry.roll) : undefined;

  return (
    <div
      className={`shrink-0 max-sm:p-3 fight:max-sm:p-0 ${entry || waiting || splitting ? 'docked' : 'fight:max-sm:sr-only'}`}
    >
      <div className="flex flex-col gap-2">
        <div
          role="status"
          aria-label="Result"
          aria-busy={tumbling}
          data-tumbling={tumbling}
          data-outcome={verdict?.opposingCritical ? 'opposingCritical' : verdict?.outcome}
          className={isAside ? 'sr-only' : 'stage shrink-0 px-3.5 py-2.5'}
        >
          {entry ? (
            <ThrownRoll
              key={entry.id}
              scene={scene}
              entry={entry}
              next={offers?.next}
              readerId={readerId}
              tumbling={tumbling}
            />
          ) : (
            <Invitation text={invitation} />
          )}
        </div>
        {waiting?.caution && CautionNote && (
          <CautionNote key={waiting.id} command={waiting.command} caution={waiting.caution} />
        )}
        {waiting && !waiting.caution && RealDice && <RealDice waiting={waiting} />}
        {entry && waiting && offers && Corrections && (
          <div className="flex shrink-0 gap-1.5">
            <Corrections scene={scene} entry={entry} offers={offers} isTight />
          </div>
        )}
        {splitting && SplitWait && <SplitWait heroes={splitting} />}
        {entry && !waiting && !splitting && (
          <div key={entry.id} className="follow-ups flex min-h-8 shrink-0 flex-wrap items-start gap-1.5">
            {offers && FollowUps && <FollowUps scene={scene} entry={entry} offers={offers} readerId={readerId} />}
          </div>
        )}
      </div>
      {entry && (
        <Button
          icon={X}
          iconOnly
          className="absolute! -top-4 right-3 rounded-full bg-panel sm:hidden"
          onClick={() => showRoll(store, undefined)}
        >
          Put the dice away
        </Button>
      )}
    </div>
  );
}
