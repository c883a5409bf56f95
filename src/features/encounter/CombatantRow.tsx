import { memo, type ReactElement } from 'react';
import { hasTurn, type Fighter } from '../../play/encounter/turns';
import { nameOf, type Character, type Track } from '../../rules/character/character';
import { changesPools, conditionsOf, describeAffliction } from '../../rules/character/effects';
import { BONUS, parseWhole } from '../../rules/numbers';
import { clipped, dotted } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { isStanding, nameOfState, stateOf, VITALS, type Vital } from '../../rules/character/vitals';
import { useScreen, useStore } from '../../store/context';
import { openDialog, tick } from '../../store/screen/screen';
import { changeCombatant, setSpeed } from '../../store/records/encounters';
import { useEntry } from '../../ui/entry';
import { Meter } from '../../ui/Meter';
import { Avatar } from '../common/character/Avatar';
import { ConditionBadge } from '../common/character/ConditionBadge';
import { Name } from '../common/character/Name';
import { useVitalEntry } from '../common/character/vital-entry';
import { RowMenu } from './RowMenu';

type Entry = ReturnType<typeof useEntry>;

function Cell({
  label,
  entry: { input, error },
  className,
}: {
  label: string;
  entry: Entry;
  className: string;
}): ReactElement {
  return (
    <>
      <input
        {...input}
        aria-label={label}
        title={label}
        aria-invalid={!!error}
        data-app-undo
        className={`cell ${className}`}
      />
      {error && (
        <p
          role="alert"
          className="absolute inset-x-8 inset-y-0 z-10 grid w-1/2 content-center rounded-lg border border-bad bg-card px-2 text-xs max-sm:static max-sm:w-full"
        >
          {error}
        </p>
      )}
    </>
  );
}

function VitalCell({
  sheet,
  vital,
  track,
  className,
}: {
  sheet: Character;
  vital: Vital;
  track: Track;
  className: string;
}): ReactElement {
  return (
    <Cell
      label={`${vital === 'armor' ? 'Armor' : VITALS[vital]} of ${clipped(sheet.name, 80)}`}
      entry={useVitalEntry(sheet, vital, track)}
      className={className}
    />
  );
}

interface Props {
  encounterId: string;
  fighter: Fighter;
  /** This round's Perception total, where that gives the order. */
  isByPerception: boolean;
}

function InitiativeCell({ encounterId, fighter, isByPerception }: Props): ReactElement {
  const store = useStore();
  const { sheet, perception } = fighter;
  const entry = useEntry(`${isByPerception ? (perception ?? '') : sheet.characteristics.speed}`, (text) => {
    const number = parseWhole(text, isByPerception ? BONUS : rulesOf(sheet).scoreRange);
    if (!number.ok) return number.message;
    if (isByPerception)
      changeCombatant(store, encounterId, fighter, `change ${nameOf(sheet)}’s Perception total`, {
        perception: number.value,
      });
    else setSpeed(store, encounterId, fighter, number.value);
    return undefined;
  });
  return (
    <Cell
      label={`${isByPerception ? 'Perception' : 'Speed'} of ${clipped(sheet.name, 80)}`}
      entry={entry}
      className="w-full text-center"
    />
  );
}

const BADGES_ON_SHOW = 3;

function Badges({ fighter: { sheet, hidden, playerRolls } }: { fighter: Fighter }): ReactElement {
  const state = stateOf(sheet);
  const conditions = conditionsOf(sheet);
  const switched = sheet.effects.filter(
    (each) => each.active && !each.lasting && !each.condition && changesPools(each),
  );
  const notes = [
    ...switched.map(describeAffliction),
    sheet.magicDefenseLowered && 'defense lowered',
    playerRolls && 'player rolls',
    hidden && 'hidden',
  ].filter((note) => note !== false);
  return (
    <>
      {state.kind !== 'standing' && (
        <span data-tone="health" className="badge shrink-0">
          {nameOfState(state)}
        </span>
      )}
      {conditions.slice(0, BADGES_ON_SHOW).map((effect) => (
        <ConditionBadge key={effect.id} bearer={sheet} effect={effect} />
      ))}
      {conditions.length > BADGES_ON_SHOW && (
        <span
          className="tag"
          title={dotted(...conditions.map(describeAffliction))}
        >{`+${conditions.length - BADGES_ON_SHOW}`}</span>
      )}
      {notes.length > 0 && (
        <span className="tag min-w-0 shrink! truncate" title={dotted(...notes)}>
          {dotted(...notes)}
        </span>
      )}
    </>
  );
}

export const DRAGGED_ROW = 'application/x-combatant';

/** Everything in a row but its button. It is drawn again only when its combatant changes. */
export const CombatantCells = memo(function CombatantCells(props: Props): ReactElement {
  const { encounterId, fighter } = props;
  const { id, sheet, side } = fighter;
  const { health, armor, akasha } = sheet;
  const store = useStore();
  const isTicked = useScreen(({ ticked }) => !!ticked?.includes(id));
  return (
    <>
      <label className="grid h-8 cursor-pointer place-items-center [grid-area:tick]">
        <input
          type="checkbox"
          aria-label={`Tick ${nameOf(sheet)}`}
          className="size-4"
          checked={isTicked}
          onChange={({ target }) => tick(store, [id], target.checked)}
        />
      </label>
      <div data-heading={props.isByPerception ? 'Rolled' : 'Speed'} className="[grid-area:speed]">
        <InitiativeCell {...props} />
      </div>
      <div className="flex min-w-0 items-center gap-x-2 [grid-area:name] @max-2xl:flex-wrap">
        <span
          draggable
          title="Drag to reorder"
          className="combatant-name"
          onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_ROW, id)}
        >
          <Avatar
            of={{ ...sheet, role: side }}
            className={`[--size:1.875rem] ${isStanding(sheet) ? '' : 'opacity-45'}`}
          />
          <Name
            of={sheet}
            className={`heading truncate ${hasTurn(fighter) ? '' : 'text-muted line-through decoration-1'}`}
          />
        </span>
        <Badges fighter={fighter} />
        <button
          type="button"
          aria-label={`Add a condition to ${nameOf(sheet)}`}
          title="Add a condition"
          className="add-condition"
          onClick={() => openDialog(store, { kind: 'gm', for: 'effect', targets: [id] })}
        >
          +
        </button>
      </div>
      <div data-tone="health" className="[grid-area:health]">
        <div className="flex items-baseline">
          <VitalCell
            sheet={sheet}
            vital="health"
            track={health}
            className={`text-right text-lg font-bold ${health.max > 99 ? 'w-12' : 'w-9'}`}
          />
          <span className="caption truncate">{health.max > 0 ? `/ ${health.max}` : 'not tracked'}</span>
        </div>
        <Meter share={health.max > 0 ? health.current / health.max : undefined} />
      </div>
      <div data-heading="Armor" className="[grid-area:armor]">
        {armor && armor.points.max > 0 && (
          <VitalCell sheet={sheet} vital="armor" track={armor.points} className="w-full text-center text-steel" />
        )}
      </div>
      <div data-heading="Akasha" className="[grid-area:akasha]">
        {akasha.max + akasha.current > 0 && (
          <VitalCell sheet={sheet} vital="akasha" track={akasha} className="w-full text-center text-magical" />
        )}
      </div>
      <div className="[grid-area:menu]">
        <RowMenu encounterId={encounterId} fighter={fighter} />
      </div>
    </>
  );
});
