import { ChevronDown, Redo2, Undo2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { CharacterProps } from '../features/common/props';
import { SaveState } from '../features/transfer/SaveState';
import { nameOf, type Character } from '../rules/character';
import { rulesOf, summaryOf } from '../rules/versions';
import { redo, undo, useHistory } from '../store/history';
import { openDialog, showView, useScreen, type View } from '../store/screen';
import { Button } from '../ui/Button';
import { MoreMenu } from './MoreMenu';

const TABS: [view: View, label: string, key: string][] = [
  ['play', 'Play', 'p'],
  ['gear', 'Gear & notes', 'n'],
  ['edit', 'Edit', 'e'],
];

function Identity({ character }: CharacterProps): ReactElement {
  const facts = [character.role === 'foe' && 'Foe', summaryOf(character), rulesOf(character).name];
  return (
    <>
      <h1 className="-ml-1.5 min-w-0">
        <button
          type="button"
          title="Switch character"
          data-key="c"
          className="heading flex max-w-full items-center gap-1 rounded-lg px-1.5 text-xl hover:bg-raised sm:text-[1.7rem]"
          onClick={() => openDialog('roster')}
        >
          <bdi className="truncate">{nameOf(character, 80)}</bdi> <ChevronDown className="mt-1 text-muted" />
        </button>
      </h1>
      <p className="caption min-w-0 shrink-999 truncate max-sm:hidden">{facts.filter(Boolean).join(' · ')}</p>
      {character.example && <p className="tag max-sm:hidden">example</p>}
    </>
  );
}

function Tabs(): ReactElement {
  const current = useScreen((state) => state.view);
  return (
    <nav aria-label="Views" className="flex shrink-0 gap-1">
      {TABS.map(([view, label, key]) => (
        <button
          key={view}
          type="button"
          data-key={key}
          aria-current={view === current && 'page'}
          className="border-b-2 border-transparent px-2 py-1.5 text-muted hover:text-ink aria-[current=page]:border-accent aria-[current=page]:text-ink"
          onClick={() => showView(view)}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}

function HistoryButton({ verb }: { verb: 'Undo' | 'Redo' }): ReactElement {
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
        onClick={isUndo ? undo : redo}
      >
        {isUndo ? <span className="max-sm:sr-only">{verb}</span> : verb}
      </Button>
    </span>
  );
}

export const Header = memo(function Header({ character }: { character: Character | undefined }): ReactElement {
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-3 border-b px-3 pt-1.5 lg:h-13 lg:flex-nowrap lg:gap-x-5 lg:px-6 lg:pt-0">
      <div className="flex min-w-0 grow basis-32 items-center gap-3 lg:max-w-max lg:basis-auto">
        {character ? <Identity character={character} /> : <h1 className="heading text-[1.7rem]">Exterminis</h1>}
      </div>
      {character && (
        <div className="flex shrink-0 grow items-center justify-between gap-3 max-lg:order-last max-lg:w-full">
          <Tabs />
          <SaveState />
        </div>
      )}
      <div className="ml-auto flex shrink-0 items-center gap-1.5 py-1">
        <HistoryButton verb="Undo" />
        <HistoryButton verb="Redo" />
        <Button onClick={() => openDialog('print')}>Print</Button>
        <MoreMenu />
      </div>
    </header>
  );
});
