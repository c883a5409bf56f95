import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { hostKeyOf, seatKeyOf } from '../../save/browser/keys';
import { useSaved, useScreen, useStore, useTable } from '../../store/context';
import { NOT_LOADED, reportProblem } from '../../store/screen/notices';
import { isGmView, partyAt, routeOf } from '../../store/screen/screen';
import type { Store } from '../../store/store';
import type { TableState } from '../../store/state/table';
import { Button } from '../../ui/Button';
import { isAtTable, tableParts } from './parts';

// The only part of the live table that every sheet loads: it looks for an invitation or a table to return to.

/** Loads the table's code once there is an invitation in the address, or a table that this browser is at. */
export function followTable(store: Store): void {
  async function look(): Promise<void> {
    const { href, hash, pathname, search } = location;
    const isInvited = /^#table=/i.test(hash);
    if (isInvited) history.replaceState(history.state, '', pathname + search);
    if (isInvited || (isAtTable(store) && !hasTable(store.table.getState())))
      await (await tableParts.load()).arrive(store, isInvited ? href : undefined);
  }
  const start = (): void => void look().catch(() => reportProblem(store, NOT_LOADED));
  const begin = (): void => {
    start();
    addEventListener('hashchange', start);
    // Another tab may have gone to a table since.
    addEventListener('focus', start);
  };
  if (store.saved.getState().isOpen) return begin();
  const stop = store.saved.subscribe(({ isOpen }) => {
    if (!isOpen) return;
    stop();
    begin();
  });
}

const hasTable = ({ host, seat }: TableState): boolean => !!(host ?? seat);

/** In the header: the GM's table or, for a hero or a party that has had one, the click that returns to it. */
export function TableCorner(): ReactNode {
  const store = useStore();
  const { HostButton } = tableParts.use();
  const isThere = useTable(hasTable);
  const route = useScreen(useShallow(routeOf));
  const partyId = useSaved((saved) => (isGmView(route.view) ? partyAt(route, saved)?.id : undefined));
  if (isThere) return HostButton && <HostButton />;
  const heroId = route.view === 'play' ? route.characterId : undefined;
  const key = partyId ? hostKeyOf(partyId) : heroId && seatKeyOf(heroId);
  async function goBack(): Promise<void> {
    const { hostAgain, rejoin } = await tableParts.load();
    await (partyId ? hostAgain(store, partyId) : rejoin(store, heroId ?? ''));
  }
  return (
    key &&
    store.repository.staged(key) && (
      <Button icon={Radio} onClick={() => goBack().catch(() => reportProblem(store, NOT_LOADED))}>
        <span className="max-xl:sr-only">Resume the table</span>
      </Button>
    )
  );
}
