import { memo, useDeferredValue, useState, type ReactElement } from 'react';
import { opposingTotal, totalOf, type Roll, type RolledPool } from '../../rules/check';
import { judge } from '../../rules/judge';
import { describeTerms, formatPool } from '../../rules/pool';
import { OUTCOME_NAMES } from '../../rules/verdict';
import type { LogEntry } from '../../save/log';
import { showRoll } from '../../store/rolling';
import { Button } from '../../ui/Button';
import { momentOf } from '../../save/dates';
import { OUTCOME_COLOURS } from './outcomes';

const AT_FIRST = 20;

const describeDice = ({ terms, faces }: RolledPool): string =>
  `${formatPool(terms)}${faces.length > 0 ? ` [${faces.join(' ')}]` : ''}`;

function describeRoll({ own, against, appliedTo, rerolled, refunded }: Roll): string {
  if (against.kind === 'lowered') return 'no roll';
  return [
    describeDice(own) + (against.kind === 'pool' ? ` vs ${describeDice(against.pool)}` : ''),
    describeTerms(own.terms),
    against.kind === 'pool' && `against ${against.pool.name}`,
    appliedTo && `applied to ${appliedTo}`,
    rerolled && 'rerolled',
    refunded && 'Akasha taken back',
  ]
    .filter(Boolean)
    .join(' · ');
}

const Row = memo(function Row({ entry }: { entry: LogEntry }): ReactElement {
  const [isUnfolded, setUnfolded] = useState(false);
  const time = <time className="tabular-nums">{momentOf(entry.at)}</time>;
  if ('text' in entry) {
    return (
      <li className="caption border-t px-1 py-1 wrap-anywhere">
        {time} <span className="text-ink">{entry.text}</span>
      </li>
    );
  }
  const { roll } = entry;
  const verdict = judge(roll);
  const other = opposingTotal(roll);
  return (
    <li className="border-t">
      <button
        type="button"
        title="Show this roll in full"
        aria-expanded={isUnfolded}
        className="block w-full rounded px-1 py-0.5 text-left -outline-offset-2 hover:bg-raised"
        onClick={() => {
          setUnfolded(!isUnfolded);
          showRoll(entry.id);
        }}
      >
        <span className="flex items-baseline gap-2 text-sm">
          <span className="truncate font-semibold">{roll.own.name}</span>{' '}
          <span className="mr-auto shrink-0">
            {roll.against.kind !== 'lowered' && totalOf(roll.own)}
            {other !== undefined && ` vs ${other}`}
          </span>{' '}
          {verdict && (
            <span className={`shrink-0 font-semibold ${OUTCOME_COLOURS[verdict.outcome]}`}>
              {OUTCOME_NAMES[verdict.outcome]}
              {roll.karmaOnTie && ' (1 karma)'}
            </span>
          )}
        </span>{' '}
        <span className={`caption block ${isUnfolded ? 'wrap-anywhere' : 'truncate'}`}>
          {time} {describeRoll(roll)}
          {verdict && ` · ${verdict.reason}`}
        </span>
      </button>
    </li>
  );
});

function Entries({ entries }: { entries: LogEntry[] }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {entries.length === 0 && <p className="caption border-t py-1.5">Rolls, wounds and spending appear here.</p>}
      <ol>
        {(showsAll ? entries : entries.slice(0, AT_FIRST)).map((entry) => (
          <Row key={entry.id} entry={entry} />
        ))}
      </ol>
      {!showsAll && entries.length > AT_FIRST && (
        <Button look="quiet" className="w-full" onClick={() => setShowsAll(true)}>
          Show {entries.length - AT_FIRST} earlier
        </Button>
      )}
    </>
  );
}

interface Props {
  log: LogEntry[] | undefined;
  /** The roll whose dice have not landed, which must not give its verdict away. */
  airborneId: string | undefined;
}

export function RollLog({ log, airborneId }: Props): ReactElement {
  const entries = useDeferredValue(log && <Entries entries={log.filter(({ id }) => id !== airborneId).reverse()} />);
  return (
    <section aria-label="Log" className="flex min-h-16 grow basis-0 flex-col max-sm:basis-auto max-sm:px-3">
      <h2 className="heading pb-0.5 text-base text-muted">Log</h2>
      <div
        tabIndex={0}
        role="group"
        aria-label="Entries, newest first"
        className="relative min-h-0 grow overflow-y-auto sm:contain-strict"
      >
        {entries}
      </div>
    </section>
  );
}
