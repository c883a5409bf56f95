import { memo, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { receive } from '../../play/commands/deliver';
import type { Payload, RollEntry } from '../../play/entry';
import { groupOf, isVoid, type Log } from '../../play/log';
import { amountOf, type Next } from '../../play/offers';
import { sheetIn, type Scene } from '../../play/scene';
import { describeChange, describeFall, describeFate, describeRoll, totalsOf } from '../../play/words';
import { describeCost } from '../../rules/action';
import { nameOf } from '../../rules/character';
import { totalOf } from '../../rules/check';
import { flat } from '../../rules/dice/dice';
import { formatPool } from '../../rules/dice/pool';
import { describeAffliction } from '../../rules/effects';
import { judge } from '../../rules/judge';
import { capitalize, counted, dotted } from '../../rules/text';
import { OUTCOME_NAMES } from '../../rules/verdict';
import { Die } from '../common/Die';
import { Name } from '../common/Name';
import { OUTCOME_COLOURS } from '../common/outcomes';
import { Tray } from './Tray';

const SPARKS = Array.from({ length: 16 }, (_, at) => ({
  '--angle': `${at * 22.5}deg`,
  '--reach': `${70 + ((at * 53) % 130)}px`,
}));

export function describePayload(payload: Payload, amount: number): string {
  if (payload.kind === 'effect') return describeAffliction(payload.effect);
  return payload.kind === 'wounds' ? counted(amount, 'wound') : `Heals ${amount}`;
}

const doublingOf = (log: Log, entry: RollEntry): string =>
  amountOf(log, entry) > Math.max(0, totalOf(entry.roll.own)) ? 'doubled by the critical' : '';

function callOut({ log, characters }: Scene, entry: RollEntry): [headline: string, reason: string] {
  const { roll, payload, actor } = entry;
  const total = totalOf(roll.own);
  if (roll.test !== 'plain') {
    return characters.get(actor.id)?.role === 'hero'
      ? [`Call out ${total}`, 'Add the GM’s answer below, or just roll on.']
      : [`Total ${total}`, 'Add the player’s total below, or just roll on.'];
  }
  if (payload)
    return [
      describePayload(payload, amountOf(log, entry)),
      capitalize(dotted(doublingOf(log, entry), !isVoid(log, entry) && describeFate(log, entry))),
    ];
  return roll.own.terms.length > 0
    ? [`Total ${total}`, '']
    : [roll.own.name, entry.paid ? `Paid: ${describeCost(entry.paid)}` : ''];
}

/** In a low or zoomed window the verdict could land out of sight, and on a phone it could cover the control in use. */
function bringIntoView(verdict: HTMLElement | null): void {
  if (!verdict || (innerWidth >= 1088 && innerHeight >= 480)) return;
  requestAnimationFrame(() => {
    verdict.parentElement?.scrollIntoView({ block: 'nearest' });
    const dock = verdict.closest('.docked');
    if (dock && getComputedStyle(dock).position === 'sticky')
      document.activeElement?.scrollIntoView({ block: 'nearest' });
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
  const target = more.length === 0 && scene.encounter ? sheetIn(scene, only?.id) : undefined;
  const amount = amountOf(log, from, only?.id);
  const { faces, terms } = from.roll.own;
  const effect =
    next.kind === 'resolved'
      ? describeFate(log, from)
      : target && describeChange(target, receive(target, from.payload, amount, amount));
  return (
    <p className="mt-0.5 text-xs wrap-anywhere text-muted">
      <strong className="text-base text-ink">{describePayload(from.payload, amount)}</strong>
      {` · ${dotted(`${formatPool(terms)}${faces.length > 0 ? ` [${faces.join(' ')}]` : ''}`, doublingOf(log, from), effect)}`}
    </p>
  );
}

function Landing(props: Props): ReactElement {
  const { scene, entry } = props;
  const verdict = judge(entry.roll);
  const [headline, reason] = verdict ? [OUTCOME_NAMES[verdict.outcome], verdict.reason] : callOut(scene, entry);
  const look = isVoid(scene.log, entry) ? 'text-muted line-through' : verdict ? OUTCOME_COLOURS[verdict.outcome] : '';
  return (
    <div className={scene.encounter ? 'flex flex-wrap items-baseline gap-x-2 *:last:grow' : ''}>
      <p key={headline} ref={bringIntoView} className={`verdict wrap-anywhere ${look}`}>
        {headline}
      </p>{' '}
      <p className="text-sm wrap-anywhere text-muted">{dotted(reason, describeFall(entry))}</p> <Aftermath {...props} />
      {verdict?.outcome === 'critical' &&
        SPARKS.map((path, at) => <span key={at} className="spark" style={path as CSSProperties} />)}
    </div>
  );
}

function Sides({
  entry: { roll, at, actor },
  readerId,
  tumbling,
}: {
  entry: RollEntry;
  readerId: string;
  tumbling: boolean;
}): ReactElement {
  const { against } = roll;
  const own = actor.id === readerId ? roll.own : { ...roll.own, name: `${nameOf(actor)}’s ${roll.own.name}` };
  const seed = at % 997;
  if (own.terms.length === 0) return <p className="caption">{own.name} </p>;
  return (
    <>
      <Tray pool={own} side="own" tumbling={tumbling} seed={seed} />
      {against.kind === 'pool' && <Tray pool={against.pool} side="opponent" tumbling={tumbling} seed={seed + 11} />}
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
  const against = roll.against.kind === 'pool' ? ` against ${roll.against.pool.name}` : '';
  return (
    <>
      <p className="caption truncate">
        {isOneRoller ? `${nameOf(actor)}’s ${roll.own.name}` : `${roll.own.name}${against}`}
      </p>
      <ul tabIndex={0} aria-label="Each one’s result" className="max-h-48 overflow-y-auto">
        {group.map((each) => {
          const verdict = judge(each.roll);
          return (
            <li key={each.id} title={describeRoll(each)} className="flex items-baseline gap-3 border-t py-0.5">
              <Name of={(isOneRoller && each.targets[0]) || each.actor} className="mr-auto truncate font-semibold" />{' '}
              <span className="shrink-0 tabular-nums">{totalsOf(each.roll)}</span>{' '}
              {verdict && (
                <span className={`min-w-16 shrink-0 text-right font-semibold ${OUTCOME_COLOURS[verdict.outcome]}`}>
                  {OUTCOME_NAMES[verdict.outcome]}{' '}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <Aftermath {...props} />
    </>
  );
}

const Invitation = memo(function Invitation({ text }: { text: string }): ReactElement {
  return (
    <div className="grid justify-items-center gap-3 py-7 text-center max-sm:py-2">
      <div aria-hidden className="flex gap-1.5 opacity-70 [--size:2.25rem]">
        {[4, 6, 8, 10, 12].map((sides) => (
          <Die key={sides} sides={sides} face={sides} seed={0} />
        ))}
      </div>
      <p className="text-sm text-muted">{text}</p>
    </div>
  );
});

type StageProps = Omit<Props, 'entry'> & {
  entry: RollEntry | undefined;
  readerId: string;
  tumbling: boolean;
  invitation: string;
};

/** The one live region for rolls. Dice in the air are hidden from screen readers, so a roll is told once, as it lands. */
export function Stage({ entry, readerId, tumbling, invitation, ...rest }: StageProps): ReactElement {
  const group = entry ? groupOf(rest.scene.log, entry) : [];
  const verdict = entry && !tumbling && group.length === 1 ? judge(entry.roll) : undefined;
  return (
    <div
      role="status"
      aria-label="Result"
      aria-busy={tumbling}
      data-tumbling={tumbling}
      data-outcome={verdict?.opposingCritical ? 'opposingCritical' : verdict?.outcome}
      className="stage shrink-0 px-3.5 py-2.5"
    >
      {!entry && <Invitation text={invitation} />}
      {entry && (
        <div key={entry.id} aria-hidden={tumbling} className="grid grid-cols-1 gap-1.5">
          {group.length > 1 && !tumbling ? (
            <SideBySide {...rest} entry={entry} group={group} />
          ) : (
            <>
              <Sides entry={entry} readerId={readerId} tumbling={tumbling} />
              <div className="min-h-14.5 border-t pt-1.5">{!tumbling && <Landing {...rest} entry={entry} />}</div>
            </>
          )}
        </div>
      )}
    </div>
  );
}
