import type { CSSProperties, ReactElement } from 'react';
import { totalOf, type Roll } from '../../rules/check';
import { flat } from '../../rules/dice';
import { judge } from '../../rules/judge';
import { counted } from '../../rules/text';
import { OUTCOME_NAMES, type Verdict } from '../../rules/verdict';
import type { RollEntry } from '../../save/log';
import { Die } from '../common/Die';
import { OUTCOME_COLOURS } from './outcomes';
import { Tray } from './Tray';

const SPARKS = Array.from({ length: 16 }, (_, at) => ({
  '--angle': `${at * 22.5}deg`,
  '--reach': `${70 + ((at * 53) % 130)}px`,
}));

function callOut(roll: Roll): [headline: string, reason: string] {
  const total = totalOf(roll.own);
  if (roll.test !== 'plain') return [`Call out ${total}`, 'Add the GM’s answer below, or just roll on.'];
  if (!roll.causes) return [`Total ${total}`, ''];
  const amount = Math.max(0, total);
  return [
    roll.causes === 'wounds' ? counted(amount, 'wound') : `Heals ${amount}`,
    roll.appliedTo ? `Applied to ${roll.appliedTo}` : '',
  ];
}

/** In a low or zoomed window the panel scrolls, and the verdict could land out of sight. */
function bringIntoView(verdict: HTMLElement | null): void {
  if (verdict) requestAnimationFrame(() => verdict.parentElement?.scrollIntoView({ block: 'nearest' }));
}

function Landing({ roll, verdict }: { roll: Roll; verdict: Verdict | undefined }): ReactElement {
  const [headline, reason] = verdict ? [OUTCOME_NAMES[verdict.outcome], verdict.reason] : callOut(roll);
  return (
    <>
      <p key={headline} ref={bringIntoView} className={`verdict ${verdict ? OUTCOME_COLOURS[verdict.outcome] : ''}`}>
        {headline}
      </p>{' '}
      <p className="text-sm wrap-anywhere text-muted">{reason}</p>
      {verdict?.outcome === 'critical' &&
        SPARKS.map((path, at) => <span key={at} className="spark" style={path as CSSProperties} />)}
    </>
  );
}

function Sides({ entry: { roll, at }, tumbling }: { entry: RollEntry; tumbling: boolean }): ReactElement {
  const { own, against } = roll;
  const seed = at % 997;
  if (against.kind === 'lowered') return <p className="caption">{own.name} </p>;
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

function Invitation(): ReactElement {
  return (
    <div className="grid justify-items-center gap-3 py-7 text-center max-sm:py-2">
      <div aria-hidden className="flex gap-1.5 opacity-70 [--size:2.25rem]">
        {[4, 6, 8, 10, 12].map((sides) => (
          <Die key={sides} sides={sides} face={sides} seed={0} />
        ))}
      </div>
      <p className="text-sm text-muted">Click a code or a characteristic to roll it.</p>
    </div>
  );
}

/** The one live region for rolls. Dice in the air are hidden from screen readers, so a roll is told once, as it lands. */
export function Stage({ entry, tumbling }: { entry: RollEntry | undefined; tumbling: boolean }): ReactElement {
  const verdict = entry && !tumbling ? judge(entry.roll) : undefined;
  return (
    <div
      role="status"
      aria-label="Result"
      aria-busy={tumbling}
      data-tumbling={tumbling}
      data-outcome={verdict?.opposingCritical ? 'opposingCritical' : verdict?.outcome}
      className="stage shrink-0 px-3.5 py-2.5"
    >
      {entry ? (
        <div key={entry.id} aria-hidden={tumbling} className="grid grid-cols-1 gap-1.5">
          <Sides entry={entry} tumbling={tumbling} />
          <div className="min-h-14.5 border-t pt-1.5">
            {!tumbling && <Landing roll={entry.roll} verdict={verdict} />}
          </div>
        </div>
      ) : (
        <Invitation />
      )}
    </div>
  );
}
