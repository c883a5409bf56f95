import { Plus, Swords } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { createStore } from 'zustand';
import { ATTACK } from '../../play/aim';
import type { Encounter } from '../../play/encounter/encounter';
import { actingIn, fightersOf, roundOf, turnOf } from '../../play/encounter/turns';
import { isStanding } from '../../rules/character/vitals';
import { turnPrimer } from '../../rules/versions/house-rules';
import { rulesOf } from '../../rules/versions/versions';
import { useParty, useRoster, useStore, useTicked } from '../../store/context';
import { takeUpFight } from '../../store/play/turn-in-sight';
import { openDialog, untickAll } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { NameField } from '../common/gm/SettingsDialog';
import { Starters } from '../common/Starters';
import { ActorBar, BAR, TickedBar } from './ActorBar';
import { Brief } from './Brief';
import { DeskContext, useDeskState, type DeskState } from './desk';
import { Toolbar } from './Toolbar';
import { TurnOrder } from './TurnOrder';
import './encounter.css';

function Nobody({ encounter }: { encounter: Encounter }): ReactElement {
  const store = useStore();
  return (
    <div
      data-app-undo
      className="panel grid grow place-content-center justify-items-center gap-4 border-dashed bg-transparent py-10 text-center"
    >
      <Swords className="size-10! text-edge" />
      <p className="heading text-3xl">Who is in this fight?</p>
      <NameField record={encounter} className="w-64 text-left" />
      <Button look="primary" icon={Plus} onClick={() => openDialog(store, { kind: 'gm', for: 'add' })}>
        Add heroes and foes
      </Button>
      <p className="caption max-w-80">
        Heroes are their real sheets. Each foe is a copy, so its wounds never reach the one in your list.
      </p>
    </div>
  );
}

function Ground({ encounter }: { encounter: Encounter }): ReactElement {
  const fighters = fightersOf(encounter, useRoster());
  const { turn, actorId, deed: picked } = useDeskState((state) => state);
  const [store, tickedIds, thisTurn] = [useStore(), useTicked(), turnOf(encounter)];
  useEffect(() => untickAll(store), [store, thisTurn]);
  useEffect(() => takeUpFight(store, encounter.id), [store, encounter.id, thisTurn]);
  const party = useParty(encounter.party);
  const isThisTurn = turn === thisTurn;
  const acting = actingIn(encounter, fighters);
  const outOfTurn = isThisTurn ? fighters.find(({ id }) => id === actorId) : undefined;
  const actor = outOfTurn ?? acting;
  const able = outOfTurn ?? (acting && isStanding(acting.sheet) ? acting : undefined);
  const deed = (isThisTurn && picked) || ATTACK;
  const ticked = fighters.filter(({ id }) => tickedIds.includes(id));

  function bar(): ReactElement {
    if (actor) return <ActorBar encounter={encounter} actor={actor} deed={deed} isOutOfTurn={!!outOfTurn} />;
    return (
      <p className={`${BAR} text-sm text-muted`}>
        {encounter.round > 0
          ? 'Nobody has the turn. Next turn goes on, if anyone can.'
          : `${turnPrimer(rulesOf(encounter))} Drag a name to reorder, and click any number to change it.`}
      </p>
    );
  }

  return (
    <div className="flex flex-col gap-1.5 px-3 pt-2 max-sm:pb-3 sm:h-full lg:px-4 roomy:gap-3 roomy:px-6 roomy:pt-4">
      <Toolbar
        encounterId={encounter.id}
        round={roundOf(encounter)}
        offersParty={!party && fighters.some(({ copy }) => !copy)}
      />
      {fighters.length === 0 ? (
        <Nobody encounter={encounter} />
      ) : (
        <>
          {/* The two bars share one place, so that no row moves when it is ticked. */}
          <div className="grid shrink-0 grid-cols-1 *:[grid-area:1/1]">
            <div className={`grid grid-cols-1 ${ticked.length > 0 ? 'sm:invisible' : ''}`}>{bar()}</div>
            {ticked.length > 0 && <TickedBar encounter={encounter} ticked={ticked} actor={able} deed={deed} />}
          </div>
          <TurnOrder encounter={encounter} fighters={fighters} actingId={acting?.id} actor={able} deed={deed} />
        </>
      )}
      <Brief encounter={encounter} fighters={fighters} actor={actor} />
    </div>
  );
}

/** The left side of the Encounter view: the round, the one acting, and the turn order. */
export function Battlefield({ encounter }: { encounter: Encounter }): ReactElement {
  const [desk] = useState(() => createStore((): DeskState => ({})));
  return (
    <DeskContext value={desk}>
      <Ground encounter={encounter} />
    </DeskContext>
  );
}

export const NoEncounter = (): ReactElement => (
  <div className="grid min-h-full place-content-center justify-items-center gap-3 p-6 text-center">
    <Swords className="size-10! text-edge" />
    <p className="heading text-3xl">Run a fight for the whole table</p>
    <p className="max-w-md text-muted">
      An encounter keeps the turn order, rolls a turn in two clicks, and forecasts how the fight will go.
    </p>
    <div className="flex flex-wrap justify-center gap-2">
      <Starters kind="encounter" look="primary" />
    </div>
  </div>
);
