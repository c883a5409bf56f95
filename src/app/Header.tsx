import { ChevronDown, Redo2, Undo2 } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { Avatar } from '../features/common/character/Avatar';
import { Name } from '../features/common/character/Name';
import { keyed } from '../features/common/shortcuts';
import { SaveState } from '../features/transfer/SaveState';
import { describeSides, fightersOf } from '../play/encounter/turns';
import { counted, dotted } from '../rules/text';
import { departuresOf, rulesOf, summaryOf, type Ruled } from '../rules/versions/versions';
import {
  useHistory,
  useOpenCharacter,
  useOpenEncounter,
  useOpenParty,
  useSaved,
  useScreen,
  useStore,
} from '../store/context';
import { outOfTrash } from '../store/records/listing';
import { redo, undo } from '../store/records/undo';
import { isGmView, openDialog, partyAt, routeOf, showGmView, showView } from '../store/screen/screen';
import type { SavedState } from '../store/state/saved';
import type { Route } from '../store/state/screen';
import { Button } from '../ui/Button';
import { REPEATS } from '../ui/clicks';
import { Menu } from '../ui/Menu';
import { extraParts } from './parts';

const TABS = {
  play: 'Play',
  gear: 'Gear & notes',
  journal: 'Journal',
  edit: 'Edit',
  party: 'Party',
  partyJournal: 'Journal',
  encounter: 'Encounter',
};

type Tab = keyof typeof TABS;

/** A name of more letters is set smaller, so that two lines of it fit, and takes the room of the facts beside it. */
const LONG_NAME = 20;

interface TitleProps {
  name: string;
  facts: string;
  isExample: boolean;
  /** The house rules in words, if there are any. */
  houseRules: string;
}

const Title = memo(function Title({ name, facts, isExample, houseRules }: TitleProps): ReactElement {
  const isLong = name.length > LONG_NAME;
  const store = useStore();
  return (
    <>
      <h1 className="-ml-1.5 min-w-0">
        <button
          type="button"
          title="Switch character"
          ref={keyed('roster')}
          className={`heading flex min-h-8 max-w-full items-center gap-1 rounded-lg px-1.5 text-left leading-none hover:bg-raised ${isLong ? 'text-base sm:text-xl' : 'text-xl sm:text-[1.7rem]'}`}
          onClick={() => openDialog(store, 'roster')}
        >
          <Name of={{ name }} className="wraps" /> <ChevronDown className="mt-1 text-muted" />
        </button>
      </h1>
      <p
        className={`caption wraps min-w-28 shrink-999 leading-none max-md:hidden ${isLong ? 'max-2xl:hidden' : 'lg:max-xl:hidden'}`}
      >
        {facts}
      </p>
      {isExample && !houseRules && <p className="tag max-sm:hidden">example</p>}
      {houseRules && (
        <button
          type="button"
          title={houseRules}
          className="tag min-h-6 border-accent text-accent"
          onClick={() => openDialog(store, { kind: 'reference' })}
        >
          House rules
        </button>
      )}
    </>
  );
});

const describeDepartures = (ruled: Ruled): string =>
  departuresOf(ruled)
    .map(({ what, to }) => `${what}: ${to}`)
    .join('\n');

function Identity(): ReactElement {
  const [encounter, party, character] = [useOpenEncounter(), useOpenParty(), useOpenCharacter()];
  const record = encounter ?? party;
  const members = useSaved(({ characters }) =>
    encounter
      ? describeSides(fightersOf(encounter, characters))
      : party && counted(party.heroes.filter((id) => characters.get(id)?.inTrash === false).length, 'hero', 'heroes'),
  );
  if (record)
    return (
      <Title
        name={record.name}
        facts={dotted(members, rulesOf(record).name)}
        isExample={false}
        houseRules={describeDepartures(record)}
      />
    );
  if (!character) return <h1 className="heading text-[1.7rem]">Exterminis</h1>;
  return (
    <>
      <Avatar of={character} className="-mr-1 max-sm:hidden" />
      <Title
        name={character.name}
        facts={dotted(character.role === 'foe' && 'Foe', summaryOf(character), rulesOf(character).name)}
        isExample={character.example}
        houseRules={describeDepartures(character)}
      />
    </>
  );
}

function hasFight({ characters, encounters }: SavedState): boolean {
  for (const { inTrash } of encounters.values()) if (!inTrash) return true;
  for (const { inTrash, role } of characters.values()) if (!inTrash && role === 'foe') return true;
  return false;
}

/** The GM's views have no hero's tabs, and a lone player has none of the GM's. */
function tabsAt(route: Route, saved: SavedState): Tab[] {
  const hasParty = outOfTrash(saved.parties).length > 0;
  const encounter: Tab[] = route.view === 'encounter' || hasFight(saved) ? ['encounter'] : [];
  if (partyAt(route, saved) && isGmView(route.view)) return ['party', 'partyJournal', ...encounter];
  const own: Tab[] = route.characterId === undefined || isGmView(route.view) ? [] : ['play', 'gear', 'journal', 'edit'];
  return [...own, ...(hasParty ? (['party'] as const) : []), ...encounter];
}

function Tabs(): ReactNode {
  const store = useStore();
  const route = useScreen(useShallow(routeOf));
  const views = useSaved(useShallow((saved) => tabsAt(route, saved)));
  if (views.length === 0) return null;
  return (
    <div className="flex shrink-0 grow flex-wrap items-center justify-between gap-x-3 max-lg:order-last max-lg:w-full">
      <nav aria-label="Views" className="flex max-w-full shrink-0 flex-wrap sm:gap-1">
        {views.map((view) => (
          <button
            key={view}
            type="button"
            ref={keyed(view === 'partyJournal' ? 'journal' : view)}
            aria-current={view === route.view && 'page'}
            className="border-b-2 border-transparent px-1.5 py-1.5 text-muted hover:text-ink aria-[current=page]:border-accent aria-[current=page]:text-ink max-sm:px-1 max-sm:text-sm"
            onClick={() => (isGmView(view) ? showGmView : showView)(store, view)}
          >
            {TABS[view]}
          </button>
        ))}
      </nav>
      <SaveState />
    </div>
  );
}

function HistoryButton({ verb }: { verb: 'Undo' | 'Redo' }): ReactElement {
  const store = useStore();
  const isUndo = verb === 'Undo';
  const label = useHistory(({ past, future }) => (isUndo ? past : future).at(-1)?.label);
  const tip = label ? `${verb}: ${label}` : `Nothing to ${verb.toLowerCase()}`;
  return (
    <span data-tip={tip} className="relative flex">
      <Button
        icon={isUndo ? Undo2 : Redo2}
        iconOnly={!isUndo}
        title={tip}
        disabled={!label}
        {...REPEATS}
        onClick={() => (isUndo ? undo(store) : redo(store))}
      >
        {isUndo ? <span className="max-sm:sr-only">{verb}</span> : verb}
      </Button>
    </span>
  );
}

export const Header = memo(function Header(): ReactElement {
  const { MoreItems, TableCorner } = extraParts.use();
  const store = useStore();
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-3 border-b px-3 pt-1.5 lg:min-h-13 lg:flex-nowrap lg:gap-x-4 lg:px-5 lg:pt-0 lg:contain-layout lg:z-10">
      <div className="flex min-w-0 grow basis-32 items-center gap-3 lg:max-w-max lg:basis-auto">
        <Identity />
      </div>
      <Tabs />
      <div className="ml-auto flex shrink-0 items-center gap-1.5 py-1">
        {TableCorner && <TableCorner />}
        <HistoryButton verb="Undo" />
        <HistoryButton verb="Redo" />
        <Button data-print onClick={() => openDialog(store, 'print')}>
          Print
        </Button>
        <Menu label="More">{MoreItems && <MoreItems />}</Menu>
      </div>
    </header>
  );
});
