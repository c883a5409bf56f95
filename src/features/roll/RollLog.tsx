import { ArrowUp } from 'lucide-react';
import { useCallback, useMemo, useRef, useState, type ReactElement } from 'react';
import { orderOf } from '../../play/log/entry';
import { logForPlayers } from '../../play/log/for-players';
import { rollIn } from '../../play/log/log';
import { FIRST_DEPTH } from '../../save/browser/repository';
import { useCachedLog, useIsHero, useRolling, useSaved, useTable } from '../../store/context';
import { Button } from '../../ui/Button';
import { rollParts } from './parts';

const AT_FIRST = 20;

/** Scrolled by no more pixels than this, the log still shows a new entry. */
const NEAR_TOP = 8;

export function RollLog({ readerId }: { readerId: string }): ReactElement {
  const { LogEntries } = rollParts.use();
  const [count, setCount] = useState(AT_FIRST);
  const cached = useCachedLog(readerId, Math.max(FIRST_DEPTH, count + 1));
  const [whole, isHero] = [useSaved((state) => state.log), useIsHero(readerId)];
  const log = useMemo(() => (isHero ? logForPlayers(whole) : whole), [whole, isHero]);
  const airborneId = useRolling(({ tumbling, shownId }) => (tumbling ? shownId : undefined));
  const airborne = rollIn(log, airborneId);
  const before = airborne ? orderOf(airborne) : Infinity;
  const news = useTable(({ seat }) => (seat?.heroId === readerId ? seat.news : undefined));
  const list = useRef<HTMLDivElement>(null);
  const isScrolled = useRef(false);
  const [hasUnseen, setUnseen] = useState(false);
  const onNewEntry = useCallback(() => setUnseen(isScrolled.current), []);
  return (
    <section aria-label="Log" className="flex min-h-16 grow basis-0 flex-col max-sm:basis-auto max-sm:px-3">
      <div className="flex items-center justify-between pb-0.5">
        <h2 className="heading text-base text-muted">Log</h2>
        {hasUnseen && (
          <Button
            look="primary"
            icon={ArrowUp}
            className="-my-0.5 min-h-6 rounded-full text-xs"
            onClick={() => list.current?.scrollTo({ top: 0 })}
          >
            New entries
          </Button>
        )}
      </div>
      <div
        ref={list}
        tabIndex={0}
        role="group"
        aria-label="Entries, newest first"
        className="relative min-h-0 grow overflow-y-auto sm:contain-strict"
        onScroll={({ currentTarget }) => {
          isScrolled.current = currentTarget.scrollTop > NEAR_TOP;
          if (!isScrolled.current) setUnseen(false);
        }}
      >
        {LogEntries && (
          <LogEntries
            {...{ readerId, isHero, cached, log, news, before, count }}
            onMore={setCount}
            onNewEntry={onNewEntry}
          />
        )}
      </div>
    </section>
  );
}
