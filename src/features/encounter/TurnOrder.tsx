import { memo, useEffect, useRef, type ReactElement } from 'react';
import { aimOf, verbFor } from '../../play/aim';
import type { Encounter } from '../../play/encounter/encounter';
import type { Fighter } from '../../play/encounter/turns';
import { planRoll, type Rollable, type Setup } from '../../play/plan';
import { isBleeding, STABILIZING_AKASHA, stateOf } from '../../rules/character/vitals';
import { chanceToWin } from '../../rules/checks/odds';
import { formatPool } from '../../rules/dice/pool';
import { rulesOf } from '../../rules/versions/versions';
import { useNextRoll, useStore } from '../../store/context';
import { performAndTell } from '../../store/play/commands';
import { modifierOf } from '../../store/play/next-roll';
import { moveCombatant } from '../../store/records/encounters';
import { labelFor } from '../common/character/NumberedName';
import { keyed, SHORTCUTS } from '../common/shortcuts';
import { CombatantCells, DRAGGED_ROW } from './CombatantRow';
import { strike } from './desk';

/** What a row's button does, and how it reads. */
interface RowButton {
  does: 'strike' | 'stabilize';
  verb: string;
  chance?: string | undefined;
  price?: string;
}

interface Props {
  encounter: Encounter;
  fighters: Fighter[];
  actingId: string | undefined;
  /** Whoever can do something now: the one acting, or someone out of turn. */
  actor: Fighter | undefined;
  deed: Rollable;
}

/** What the rows' buttons are worked out from. */
type Aim = Pick<Props, 'actor' | 'deed'> & Pick<Setup, 'modifier' | 'karmaBonus'>;

function buttonsFor(
  encounter: Encounter,
  { actor, deed, modifier, karmaBonus }: Aim,
): (target: Fighter) => RowButton | undefined {
  const rules = rulesOf(encounter);
  const [aim, verb] = [aimOf(deed), verbFor(rules, deed)];
  // Copies of one foe share their odds.
  const chances = new Map<string, string | undefined>();
  return ({ id, sheet, side }) => {
    if (!actor || sheet.fate === 'dead') return undefined;
    const isFriend = side === actor.side;
    if (isFriend && (aim === 'friends' || aim === 'anyone'))
      return { does: 'strike', verb: deed.kind === 'spell' ? 'Heal' : verb };
    if (isFriend)
      return isBleeding(sheet) && id !== actor.id
        ? { does: 'stabilize', verb: 'Stabilize', price: `${STABILIZING_AKASHA} Akasha` }
        : undefined;
    if (aim === 'friends' || stateOf(sheet).kind === 'down' || isBleeding(sheet)) return undefined;
    const { check } = planRoll(deed, actor.sheet, {
      rules,
      opponent: { kind: 'character', character: sheet },
      modifier,
      karmaBonus,
    });
    const key = check.against.kind === 'pool' ? formatPool(check.against.pool.terms) : check.against.kind;
    if (!chances.has(key)) chances.set(key, chanceToWin(check));
    return { does: 'strike', verb, chance: chances.get(key) };
  };
}

interface RowProps extends Partial<RowButton> {
  encounterId: string;
  fighter: Fighter;
  isByPerception: boolean;
  isActing: boolean;
  /** Its place among the rows that have a button, while there are keys for them. */
  keyAt: number | undefined;
}

const Row = memo(function Row({ isActing, does, verb, chance, price, keyAt, ...cells }: RowProps): ReactElement {
  const { id, sheet } = cells.fighter;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isActing) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isActing]);
  return (
    <li ref={row} data-id={id} aria-current={isActing || undefined} className="combatant-row">
      <CombatantCells {...cells} />
      <div className="[grid-area:deed]">
        {does ? (
          <button
            type="button"
            data-does={does}
            ref={keyAt === undefined ? undefined : keyed('target', keyAt)}
            aria-label={`${verb} ${labelFor(sheet)}${chance ? `, ${chance} to hit` : ''}${price ? `, ${price}` : ''}`}
            className="button w-full justify-start px-1.5"
          >
            <kbd
              aria-hidden
              className={keyAt === undefined ? 'invisible' : 'key-hint'}
              data-key={keyAt === undefined ? '' : SHORTCUTS.target.keys[keyAt]}
            />
            <span className="mr-auto wraps">{verb}</span>{' '}
            <span className={price ? 'caption' : 'text-muted'}>{chance ?? price}</span>
          </button>
        ) : (
          isActing && <span className="pl-2 text-sm font-semibold text-accent">Acting</span>
        )}
      </div>
    </li>
  );
});

export function TurnOrder({ encounter, fighters, actingId, actor, deed }: Props): ReactElement {
  const store = useStore();
  const [modifier, karmaBonus] = [useNextRoll(modifierOf), useNextRoll((state) => state.karmaBonus)];
  const buttons = fighters.map(buttonsFor(encounter, { actor, deed, modifier, karmaBonus }));
  const keyedRows = buttons.flatMap((button, at) => (button ? [at] : [])).slice(0, SHORTCUTS.target.keys.length);
  const isByPerception = rulesOf(encounter).turnOrder === 'perception' && encounter.round > 0;
  const placeOf = (target: EventTarget): number =>
    fighters.findIndex(({ id }) => id === (target as Element).closest<HTMLElement>('[data-id]')?.dataset.id);

  // The list takes its rows' clicks, so that a new turn redraws only the rows whose button reads differently.
  function onClick(target: EventTarget): void {
    const does = (target as Element).closest<HTMLElement>('[data-does]')?.dataset.does;
    const fighter = fighters[placeOf(target)];
    if (!does || !fighter || !actor) return;
    if (does === 'strike') strike(store, actor, deed, [fighter]);
    else performAndTell(store, { kind: 'stabilize', actor: actor.id, targets: [fighter.id] });
  }

  return (
    <div className="@container flex min-h-0 grow flex-col">
      <div aria-hidden className="combatant-row combatant-columns caption">
        <span className="-ml-4 text-center [grid-area:speed]">{isByPerception ? 'Rolled' : 'Speed'}</span>
        <span className="pl-1 [grid-area:health]">Health</span>
        <span className="text-center [grid-area:armor]">Armor</span>
        <span className="text-center [grid-area:akasha]">Akasha</span>
        <span className="pl-2 [grid-area:deed]">{actor && 'Chance to hit'}</span>
      </div>
      <ol
        aria-label="Turn order"
        className="relative min-h-0 grow sm:overflow-y-auto sm:contain-strict"
        onClick={({ target }) => onClick(target)}
        onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED_ROW) && event.preventDefault()}
        onDrop={({ target, dataTransfer }) => {
          const fighter = fighters.find(({ id }) => id === dataTransfer.getData(DRAGGED_ROW));
          if (fighter)
            moveCombatant(store, encounter.id, fighter, placeOf(target) < 0 ? fighters.length : placeOf(target));
        }}
      >
        {fighters.map((fighter, at) => (
          <Row
            key={fighter.id}
            encounterId={encounter.id}
            fighter={fighter}
            isByPerception={isByPerception}
            isActing={fighter.id === actingId}
            keyAt={keyedRows.includes(at) ? keyedRows.indexOf(at) : undefined}
            {...buttons[at]}
          />
        ))}
      </ol>
    </div>
  );
}
