import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { receive } from '../../play/receive';
import type { Payload, RollEntry } from '../../play/log/entry';
import { checksWith, isVoid, type Log } from '../../play/log/log';
import { amountOf, isDoubled, type Next } from '../../play/log/offers';
import {
  amountTypedOver,
  describeFate,
  describeIrregularity,
  describeRoll,
  describeUnseen,
  nameOfGroupCheck,
  scoreOf,
} from '../../play/log/roll-words';
import { describeChange, DOUBLED } from '../../play/log/words';
import { NAMELESS } from '../../play/plan';
import { sheetIn, type Scene } from '../../play/scene';
import { describeCost } from '../../rules/character/action';
import { nameOf } from '../../rules/character/character';
import { describeAffliction } from '../../rules/character/effects';
import { ownerOf } from '../../rules/character/minion';
import { totalOf } from '../../rules/checks/check';
import { judge } from '../../rules/checks/judge';
import { OUTCOME_NAMES } from '../../rules/checks/verdict';
import { flat } from '../../rules/dice/dice';
import { diceOf, formatPool } from '../../rules/dice/pool';
import { capitalize, counted, dotted } from '../../rules/text';
import { NumberedName } from '../common/character/NumberedName';
import { OUTCOME_COLOURS } from '../common/dice/outcomes';
import { describeCalledTotal, Tray } from './Tray';

const SPARKS = Array.from({ length: 16 }, (_, at) => ({
  '--angle': `${at * 22.5}deg`,
  '--reach': `${70 + ((at * 53) % 130)}px`,
}));

function describePayload(payload: Payload, amount: number): string {
  if (payload.kind === 'effect') return describeAffliction(payload.effect);
  return payload.kind === 'wounds' ? counted(amount, 'wound') : `Heals ${amount}`;
}

const doublingOf = (log: Log, entry: RollEntry, targetId?: string): string =>
  isDoubled(log, entry, targetId) ? DOUBLED : '';

function callOut({ log, characters, encounter, party }: Scene, entry: RollEntry): [headline: string, reason: string] {
  const { roll, payload, actor } = entry;
  const total = totalOf(roll.own);
  if (roll.test !== 'plain') {
    if (entry.relayed) return [`Total ${total}`, 'The GM has it. Just roll on.'];
    if (encounter ?? party) return [`Total ${total}`, 'Say what it is against below, or just go on.'];
    return characters.get(ownerOf(actor.id))?.role === 'hero'
      ? [`Call out ${total}`, 'Add the GM’s answer below, or just roll on.']
      : [`Total ${total}`, 'Add the player’s total below, or just roll on.'];
  }
  if (payload)
    return [
      describePayload(payload, amountTypedOver(log, entry) ?? amountOf(log, entry)),
      capitalize(dotted(doublingOf(log, entry), !isVoid(log, entry) && describeFate(log, entry))),
    ];
  return roll.own.terms.length > 0
    ? [`Total ${total}`, '']
    : [roll.own.name, entry.paid ? `Paid: ${describeCost(entry.paid)}` : ''];
}

/** In a low or zoomed window the verdict could land out of sight. A docked one is in sight, and the page stays still. */
function bringIntoView(verdict: HTMLElement | null): void {
  if (!verdict || (innerWidth >= 1088 && innerHeight >= 480)) return;
  requestAnimationFrame(() => {
    const [dock, stage] = [verdict.closest('.docked'), verdict.closest('.stage')];
    if (dock && getComputedStyle(dock).position === 'sticky') stage?.scrollTo({ top: stage.scrollHeight });
    else verdict.parentElement?.scrollIntoView({ block: 'nearest' });
  });
}

interface Props {
  scene: Scene;
  entry: RollEntry;
  next: Next | undefined;
}

/** The wounds or the healing that a check has led to, and what they will do or have done. */
function Aftermath({ scene, entry, next }: Props): ReactNode {
  const { log } = scene;
  const from = next?.from;
  if (!from?.payload || from === entry || (next?.kind !== 'deliver' && next?.kind !== 'resolved')) return null;
  const [only, ...more] = next.kind === 'deliver' ? next.targets : [];
  const target = more.length === 0 && !from.relayed ? sheetIn(scene, only?.id) : undefined;
  const amount = amountTypedOver(log, from) ?? amountOf(log, from, only?.id);
  const { faces, terms, called } = from.roll.own;
  const effect =
    next.kind === 'resolved'
      ? describeFate(log, from)
      : target && describeChange(target, receive(target, from.payload, amount));
  return (
    <p className="mt-0.5 text-xs wrap-anywhere text-muted">
      <strong className="text-base text-ink">{describePayload(from.payload, amount)}</strong>
      {` · ${dotted(`${formatPool(terms)}${faces.length > 0 ? ` [${faces.join(' ')}]` : ''}`, called !== undefined && describeCalledTotal(diceOf(terms), totalOf(from.roll.own)).toLowerCase(), doublingOf(log, from, only?.id), effect)}`}
    </p>
  );
}

function Irregular({ entry }: Pick<Props, 'entry'>): ReactNode {
  const words = describeIrregularity(entry);
  return words && <p className="text-sm font-semibold text-accent">{capitalize(words)}</p>;
}

function Landing(props: Props): ReactElement {
  const { scene, entry } = props;
  const verdict = judge(entry.roll);
  const [headline, reason] = verdict ? [OUTCOME_NAMES[verdict.outcome], verdict.reason] : callOut(scene, entry);
  const look = isVoid(scene.log, entry) ? 'text-muted line-through' : verdict ? OUTCOME_COLOURS[verdict.outcome] : '';
  return (
    <div
      className={scene.encounter || entry.targets.length > 0 ? 'flex flex-wrap items-baseline gap-x-2 *:last:grow' : ''}
    >
      <p key={headline} ref={bringIntoView} className={`verdict wrap-anywhere ${look}`}>
        {headline}
      </p>{' '}
      <p className="text-sm wrap-anywhere text-muted">{reason}</p> <Irregular entry={entry} /> <Aftermath {...props} />
      {verdict?.outcome === 'critical' &&
        SPARKS.map((path, at) => <span key={at} className="spark" style={path as CSSProperties} />)}
    </div>
  );
}

function Sides({ entry, readerId, tumbling }: { entry: RollEntry; readerId: string; tumbling: boolean }): ReactElement {
  const { roll, at, actor } = entry;
  const { against } = roll;
  const own = actor.id === readerId ? roll.own : { ...roll.own, name: `${nameOf(actor)}’s ${roll.own.name}` };
  const seed = at % 997;
  if (own.terms.length === 0) return <p className="caption">{own.name} </p>;
  return (
    <>
      <Tray pool={own} side="own" tumbling={tumbling} seed={seed} />
      {against.kind === 'pool' && <Tray pool={against.pool} side="opponent" tumbling={tumbling} seed={seed + 11} />}
      {against.kind === 'secret' && <p className="caption wraps">Against {describeUnseen(entry)} </p>}
      {against.kind === 'total' && (
        <Tray
          pool={{
            name: roll.test === 'unopposed' ? 'Target' : 'Opposing total',
            terms: [{ label: 'Total', dice: flat(against.total) }],
            faces: [],
          }}
          side="opponent"
          tumbling={false}
          seed={seed}
        />
      )}
    </>
  );
}

/** A group's checks, or one spell's on several targets, side by side. */
function SideBySide({ group, ...props }: Props & { group: RollEntry[] }): ReactElement {
  const { actor, roll } = props.entry;
  const isOneRoller = group.every((each) => each.actor.id === actor.id);
  const other = roll.against.kind === 'pool' && roll.against.pool;
  const against = other ? ` against ${other.name === NAMELESS ? formatPool(other.terms) : other.name}` : '';
  return (
    <>
      <p className="caption wraps">
        {isOneRoller
          ? `${nameOf(actor)}’s ${roll.own.name}`
          : `${nameOfGroupCheck(group.map((each) => each.roll.own.name))}${against}`}
      </p>
      <ul tabIndex={0} aria-label="Each one’s result" className="max-h-48 overflow-y-auto">
        {group.map((each) => {
          const verdict = judge(each.roll);
          return (
            <li key={each.id} title={describeRoll(each)} className="flex items-baseline gap-3 border-t py-0.5">
              <NumberedName of={(isOneRoller && each.targets[0]) || each.actor} className="mr-auto font-semibold" />{' '}
              <span className="shrink-0 tabular-nums">
                {scoreOf(each.roll) + (each.link === 'reroll' ? ', rerolled' : '')}
              </span>{' '}
              {verdict && (
                <span className={`min-w-16 shrink-0 text-right font-semibold ${OUTCOME_COLOURS[verdict.outcome]}`}>
                  {OUTCOME_NAMES[verdict.outcome]}{' '}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      {isOneRoller && <Irregular entry={props.entry} />}
      <Aftermath {...props} />
    </>
  );
}

/** A roll on the stage. Dice in the air are hidden from screen readers, so it is told once, as it lands. */
export function ThrownRoll({
  readerId,
  tumbling,
  ...props
}: Props & { readerId: string; tumbling: boolean }): ReactElement {
  const group = checksWith(props.scene.log, props.entry);
  const { purpose } = props.entry;
  return (
    <div aria-hidden={tumbling} className="sides grid grid-cols-1 gap-1.5">
      {purpose && (
        <p dir="auto" className="wraps text-sm font-semibold">
          {purpose}{' '}
        </p>
      )}
      {group.length > 1 && !tumbling ? (
        <SideBySide {...props} group={group} />
      ) : (
        <>
          <Sides entry={props.entry} readerId={readerId} tumbling={tumbling} />
          <div className="min-h-14.5 border-t pt-1.5">{!tumbling && <Landing {...props} />}</div>
        </>
      )}
    </div>
  );
}
