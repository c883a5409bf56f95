import { Copy, Download, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { nameOf, ROLES, type Character } from '../../rules/character';
import { folded } from '../../rules/text';
import { rulesOf, summaryOf } from '../../rules/versions';
import { sortedByName, useCharacters } from '../../store/characters';
import { exportOne } from '../../store/exporting';
import { duplicate, moveToTrash, show } from '../../store/roster';
import { openDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { AppDialog } from '../common/AppDialog';
import { TextField } from '../common/fields';
import { Trash } from './Trash';

const HEADINGS = { hero: 'Heroes', foe: 'Foes' };
const SEARCH_FROM = 9;
const MOST_LISTED = 100;

function Row({ character, isActive }: { character: Character; isActive: boolean }): ReactElement {
  const name = nameOf(character);
  return (
    <li className="flex items-center border-t py-0.5">
      <button
        type="button"
        aria-current={isActive}
        data-autofocus={isActive || undefined}
        className="min-w-0 grow rounded-lg px-2 py-1 text-left hover:bg-raised"
        onClick={() => show(character.id)}
      >
        <span className="flex items-center gap-2">
          <bdi className="heading truncate">{nameOf(character, 80)}</bdi>{' '}
          {character.example && <span className="tag">example</span>}{' '}
          {isActive && <span className="tag border-accent text-accent">open</span>}
        </span>{' '}
        <span className="caption block truncate">
          {[summaryOf(character), rulesOf(character).name].filter(Boolean).join(' · ')}
        </span>
      </button>
      <Button look="quiet" icon={Copy} iconOnly onClick={() => duplicate(character.id)}>{`Duplicate ${name}`}</Button>
      <Button look="quiet" icon={Download} iconOnly onClick={() => exportOne(character)}>{`Export ${name}`}</Button>
      <Button look="quiet" icon={Trash2} iconOnly onClick={() => moveToTrash(character)}>{`Delete ${name}`}</Button>
    </li>
  );
}

export function RosterDialog(): ReactElement {
  const characters = useCharacters((state) => state.characters);
  const activeId = useCharacters((state) => state.activeId);
  const [search, setSearch] = useState('');
  const found = sortedByName([...characters.values()].filter(({ name }) => folded(name).includes(folded(search))));
  const trash = found.filter(({ inTrash }) => inTrash);

  return (
    <AppDialog
      title="Characters"
      width="medium"
      footer={
        <>
          <Button icon={Plus} onClick={() => openDialog('newFoe')}>
            New foe
          </Button>
          <Button icon={Plus} look="primary" onClick={() => openDialog('newHero')}>
            New character
          </Button>
        </>
      }
    >
      {(characters.size >= SEARCH_FROM || search) && (
        <TextField label="Find by name" autoFocus value={search} onValue={setSearch} />
      )}
      {ROLES.map((role) => {
        const listed = found.filter((each) => each.role === role && !each.inTrash);
        return (
          <section key={role} aria-label={HEADINGS[role]}>
            <h3 className="heading mb-1 text-muted">{HEADINGS[role]}</h3>
            <ul>
              {listed.slice(0, MOST_LISTED).map((each) => (
                <Row key={each.id} character={each} isActive={each.id === activeId} />
              ))}
            </ul>
            {listed.length === 0 && (
              <p className="caption border-t p-2">{search ? 'None by that name.' : 'None yet.'}</p>
            )}
            {listed.length > MOST_LISTED && (
              <p className="caption border-t p-2">And {listed.length - MOST_LISTED} more: find them by name.</p>
            )}
          </section>
        );
      })}
      {trash.length > 0 && <Trash characters={trash} />}
    </AppDialog>
  );
}
