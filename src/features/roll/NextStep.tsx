import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { fightersOf } from '../../play/encounter/turns';
import type { Payload, RollEntry } from '../../play/log/entry';
import { rootOf, type Log } from '../../play/log/log';
import type { Next } from '../../play/log/offers';
import { whyVoid } from '../../play/log/roll-words';
import { namesOf } from '../../play/log/words';
import { sheetIn, type Scene } from '../../play/scene';
import { describeCost } from '../../rules/character/action';
import { nameOf, type Character } from '../../rules/character/character';
import { mostArmorCanTake } from '../../rules/character/vitals';
import { formatPool } from '../../rules/dice/pool';
import { useScreen, useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { rollSequel } from '../../store/play/rolling';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { CharacterItems } from '../common/character/CharacterItems';
import { keyed } from '../common/shortcuts';

interface Props<N = Next> {
  scene: Scene;
  next: N;
  /** Whether the roll is the turn of the one acting in the encounter on the screen. */
  isTurn: boolean;
}

const Remark = ({ children }: { children: ReactNode }): ReactElement => (
  <p className="caption min-w-0 grow basis-24 self-center wrap-anywhere">{children}</p>
);

const likeliestFriend = (
  giver: Character | undefined,
  aimedAt: Character | undefined,
  payload: Payload,
): Character | undefined =>
  [aimedAt, giver].find(
    (each) => each && each.role === giver?.role && (payload.kind === 'effect' || each.health.current < each.health.max),
  );

/** Hands what was rolled to those it was aimed at, or to anyone else. */
function Deliver({ scene, next, isTurn }: Props<Next & { kind: 'deliver' }>): ReactNode {
  const store = useStore();
  const isInEncounter = useScreen(({ view }) => view === 'encounter');
  const { from, payload } = next;
  const root = rootOf(scene.log, from);
  const giver = sheetIn(scene, from.actor.id);
  const aimedAt = next.targets.flatMap(({ id }) => sheetIn(scene, id) ?? []);
  const isHostile = payload.kind === 'wounds' || (payload.kind === 'effect' && payload.effect.bonus.startsWith('-'));
  const isAimed = isHostile || !!root.sequel || (isInEncounter && aimedAt.length > 0);
  const targets = isAimed ? aimedAt : [likeliestFriend(giver, aimedAt[0], payload) ?? []].flat();
  const [first] = targets;
  if (payload.kind !== 'effect' && next.amountFor() === 0) return <PassTurn isTurn={isTurn} />;

  const split = (target: Character): void =>
    openDialog(store, {
      kind: 'takeDamage',
      characterId: target.id,
      actorId: from.actor.id,
      cause: from.id,
      amount: next.amountFor(target.id),
      endsTurn: isTurn,
    });
  const canSplit = (target: Character): boolean => payload.kind === 'wounds' && mostArmorCanTake(target, 1) > 0;
  function giveTo([one, ...more]: Character[]): void {
    if (!one) return;
    if (!isInEncounter && more.length === 0 && canSplit(one)) return split(one);
    perform(store, {
      kind: 'deliver',
      actor: from.actor.id,
      targets: [one, ...more].map(({ id }) => id),
      cause: from.id,

      endsTurn: isTurn,
    });
  }
  const who =
    targets.length > 1 ? (targets.length === 2 ? 'both' : `all ${targets.length}`) : first && nameOf(first, 18);
  const plain = root.sequel?.incoming ? 'Take the hit' : `${payload.kind === 'healing' ? 'Heal' : 'Apply to'} ${who}`;

  return (
    <>
      {first && (
        <Button look="primary" ref={keyed('accept')} onClick={() => giveTo(targets)}>
          {isTurn ? (payload.kind === 'wounds' ? 'Apply, next turn' : `${plain}, next turn`) : plain}
        </Button>
      )}
      {first && isInEncounter && targets.length === 1 && canSplit(first) && (
        <Button onClick={() => split(first)}>Split…</Button>
      )}
      <Menu label={first ? 'Someone else' : 'Apply to someone'} icon={ChevronDown} iconOnly={!!first}>
        <CharacterItems
          among={scene.encounter && fightersOf(scene.encounter, scene.characters).map(({ sheet }) => sheet)}
          filter={(each) => each.rules === from.roll.rules}
          onPick={(target) => giveTo([target])}
        />
      </Menu>
    </>
  );
}

export function PassTurn({ isTurn }: { isTurn: boolean }): ReactNode {
  const store = useStore();
  return (
    isTurn && (
      <Button look="primary" ref={keyed('accept')} onClick={() => perform(store, { kind: 'nextTurn' })}>
        Pass the turn
      </Button>
    )
  );
}

function labelOfSequel({ sequel: { pool, payload, isBlow, incoming }, isSure }: Next & { kind: 'roll' }): string {
  if (incoming) return 'Take the hit';
  if (isBlow) return `Roll damage ${pool.terms.length > 0 ? formatPool(pool.terms) : ''}`;
  return `${isSure ? 'Roll' : 'If it takes hold, roll'} ${formatPool(pool.terms)} ${payload.kind}`;
}

function describeEnd(log: Log, { from, why }: Next & { kind: 'over' }): string {
  if (why === 'void') return `${whyVoid(from.undone ? from : rootOf(log, from))}.`;
  if (why === 'ended') return 'That fight is over, so nothing follows from it.';
  if (why === 'rerolled') return 'It was rerolled.';
  return from.paid && (from.paid.akasha > 0 || from.paid.item)
    ? `${from.roll.code === 'magicalAttack' ? 'Resisted' : 'It failed'}. The ${describeCost(from.paid)} is gone.`
    : '';
}

/** Draws the next thing that the rules call for after a roll. */
export function NextStep({ scene, next, isTurn, entry }: Props & { entry: RollEntry }): ReactNode {
  const store = useStore();
  switch (next.kind) {
    case 'deliver':
      return <Deliver scene={scene} next={next} isTurn={isTurn} />;
    case 'roll':
      return (
        <Button
          look={next.isSure ? 'primary' : 'plain'}
          ref={keyed('accept')}
          className="max-w-full"
          onClick={() => rollSequel(store, next)}
        >
          <span className="truncate">{labelOfSequel(next)}</span>
        </Button>
      );
    case 'takeHit':
      return (
        <Button
          look="primary"
          ref={keyed('accept')}
          onClick={() =>
            openDialog(store, { kind: 'takeDamage', characterId: next.from.actor.id, cause: next.from.id })
          }
        >
          Take the hit
        </Button>
      );
    case 'resolved':
      return (
        <>
          <PassTurn isTurn={isTurn} />
          {!entry.payload && (
            <Remark>
              {entry.sequel?.incoming ? 'The hit is taken.' : `Resolved: applied to ${namesOf(next.delivery.targets)}.`}
            </Remark>
          )}
        </>
      );
    case 'over':
      return (
        <>
          <PassTurn isTurn={isTurn} />
          <Remark>{describeEnd(scene.log, next)}</Remark>
        </>
      );
  }
}
