import { Ellipsis, Minus, Plus, Shield, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { planRoll } from '../../play/plan';
import { nameOf, type Character } from '../../rules/character/character';
import { conditionsOf } from '../../rules/character/effects';
import { minionsOf } from '../../rules/character/minion';
import { isStanding } from '../../rules/character/vitals';
import { chanceToWin } from '../../rules/checks/odds';
import { formatPool } from '../../rules/dice/pool';
import { useIsFighting, useSetup, useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { roll } from '../../store/play/rolling';
import { Button } from '../../ui/Button';
import { REPEATS } from '../../ui/clicks';
import { Menu } from '../../ui/Menu';
import { ConditionBadge } from '../common/character/ConditionBadge';
import { Name } from '../common/character/Name';
import type { CharacterProps } from '../common/character/props';
import { useVitalEntry } from '../common/character/vital-entry';
import { MinionItems } from './MinionItems';

const SMALL = 'min-h-7 px-1.5 py-0';

function Health({ minion }: { minion: Character }): ReactElement {
  const store = useStore();
  const [{ id, health }, name] = [minion, nameOf(minion)];
  const { input, error } = useVitalEntry(minion, 'health', health);
  const step = (by: number): ReactElement => (
    <Button
      look="quiet"
      icon={by < 0 ? Minus : Plus}
      iconOnly
      className="min-h-7 w-6"
      {...REPEATS}
      aria-disabled={health.current === (by < 0 ? 0 : health.max)}
      onClick={() => perform(store, { kind: 'shift', actor: id, vital: 'health', by })}
    >{`${by < 0 ? 'Wound' : 'Heal'} ${name} by 1`}</Button>
  );
  return (
    <div data-tone="health" className="flex items-center">
      {step(-1)}
      <input
        {...input}
        aria-label={`Health of ${name}`}
        title="Type 7 to set, -3 or +2 to change"
        aria-invalid={!!error}
        data-app-undo
        style={{ width: `max(1.5rem, ${`${input.value}`.length + 0.5}ch)` }}
        className="min-h-6 rounded-md px-0.5 text-right font-bold text-tone hover:bg-well focus:bg-well"
      />
      <span className="text-sm text-muted">{`/${health.max}`}</span>
      {step(1)}
      {error && (
        <p role="alert" className="max-w-48 text-xs text-bad">
          {error}
        </p>
      )}
    </div>
  );
}

function CodeButton({ minion, code }: { minion: Character; code: 'physicalAttack' | 'physicalDefense' }): ReactElement {
  const store = useStore();
  const { check } = planRoll({ kind: 'code', code }, minion, useSetup(minion));
  const [pool, chance] = [formatPool(check.own.terms), chanceToWin(check)];
  const name = [`Roll ${nameOf(minion)}’s ${check.own.name}`, pool, chance && `${chance} to win`];
  return (
    <Button
      icon={code === 'physicalAttack' ? Swords : Shield}
      aria-label={name.filter(Boolean).join(', ')}
      title={name.filter(Boolean).join(', ')}
      data-tone="physical"
      className={SMALL}
      onClick={() => roll(store, minion.id, { kind: 'code', code })}
    >
      {/* Two minions side by side have room for the chance only under the dice. */}
      <span className="flex items-center gap-x-1.5 leading-none @max-md:flex-col">
        <b className="text-tone">{pool}</b> {chance && <span className="caption leading-none">{chance}</span>}
      </span>
    </Button>
  );
}

function Row({ master, minion }: { master: Character; minion: Character }): ReactElement {
  // In a table's fight, the GM's browser rolls a minion's defense.
  const isFighting = useIsFighting(master.id);
  return (
    <li className="@container flex max-w-full grow basis-88 fight:basis-72 flex-wrap items-center justify-end gap-x-1 rounded-xl border bg-card py-0.5 pr-0.5 pl-2.5">
      <p className="flex min-w-0 grow basis-16 flex-wrap items-center gap-x-1.5 leading-tight">
        <Name of={minion} className={`wraps font-semibold ${isStanding(minion) ? '' : 'text-muted line-through'}`} />
        {!isStanding(minion) && <span className="text-xs font-semibold text-bad">Down</span>}
        {!!minion.armor?.points.max && <span className="caption">{`armor ${minion.armor.points.current}`}</span>}
        {conditionsOf(minion).map((effect) => (
          <ConditionBadge key={effect.id} bearer={minion} effect={effect} />
        ))}
      </p>
      {minion.health.max > 0 && <Health minion={minion} />}
      <div className="flex items-center gap-1">
        <CodeButton minion={minion} code="physicalAttack" />
        {!isFighting && <CodeButton minion={minion} code="physicalDefense" />}
        <Menu label={`More for ${nameOf(minion)}`} icon={Ellipsis} iconOnly look="quiet" className="min-h-7 w-7">
          <MinionItems master={master} minion={minion} />
        </Menu>
      </div>
    </li>
  );
}

/** A row for each minion in play. On a laptop the list takes what height the sheet has to spare, and scrolls by itself. */
export const MinionRows = ({ character }: CharacterProps): ReactElement => (
  <ul
    aria-label="Minions"
    className="relative flex flex-wrap content-start gap-x-1.5 gap-y-1 lg:shrink-0 lg:@xl:max-h-max lg:@xl:grow-999 lg:@xl:basis-12 lg:@xl:overflow-y-auto"
  >
    {minionsOf(character).map((minion) => (
      <Row key={minion.id} master={character} minion={minion} />
    ))}
  </ul>
);
