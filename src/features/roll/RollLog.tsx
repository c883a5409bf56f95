import { useMemo, useState, type ReactElement } from 'react';
import { orderOf } from '../../play/log/entry';
import { rollIn } from '../../play/log/log';
import { FIRST_DEPTH } from '../../save/browser/repository';
import { useCachedLog, useRolling, useSaved } from '../../store/context';
import { useTrailing } from '../../ui/trailing';
import { rollParts } from './parts';

const AT_FIRST = 20;

export function RollLog({ readerId }: { readerId: string }): ReactElement {
  const { LogEntries } = rollParts.use();
  const [count, setCount] = useState(AT_FIRST);
  const cached = useCachedLog(readerId, Math.max(FIRST_DEPTH, count + 1));
  const log = useSaved((state) => state.log);
  const airborneId = useRolling(({ tumbling, shownId }) => (tumbling ? shownId : undefined));
  const airborne = rollIn(log, airborneId);
  const before = airborne ? orderOf(airborne) : Infinity;
  const props = useTrailing(
    useMemo(() => ({ readerId, cached, log, before, count }), [readerId, cached, log, before, count]),
  );
  return (
    <section aria-label="Log" className="flex min-h-16 grow basis-0 flex-col max-sm:basis-auto max-sm:px-3">
      <h2 className="heading pb-0.5 text-base text-muted">Log</h2>
      <div
        tabIndex={0}
        role="group"
        aria-label="Entries, newest first"
        className="relative min-h-0 grow overflow-y-auto sm:contain-strict"
      >
        {LogEntries && <LogEntries {...props} onMore={setCount} />}
      </div>
    </section>
  );
}
