import { useState, type ReactElement } from 'react';
import { nameOf, type Character } from '../../rules/character';
import { counted } from '../../rules/text';
import { eraseFromTrash, restore } from '../../store/roster';
import { Button } from '../../ui/Button';

export function Trash({ characters }: { characters: Character[] }): ReactElement {
  // Emptying the trash is the one thing that cannot be undone, so it is the one thing that asks first.
  const [isAsking, setAsking] = useState(false);
  return (
    <section aria-label="Trash">
      <div className="flex min-h-8 flex-wrap items-center gap-2">
        <h3 className="heading mr-auto text-muted">Trash</h3>
        {isAsking && (
          <Button className="border-bad text-bad" onClick={() => eraseFromTrash(characters.map(({ id }) => id))}>
            Erase {counted(characters.length, 'character')} for good
          </Button>
        )}
        <Button look="quiet" onClick={() => setAsking(!isAsking)}>
          {isAsking ? 'Keep them' : 'Empty the trash'}
        </Button>
      </div>
      <ul>
        {characters.map((character) => (
          <li key={character.id} className="flex items-center justify-between gap-2 border-t py-1 pl-2">
            <bdi className="truncate text-muted">{nameOf(character, 80)}</bdi>
            <Button onClick={() => restore(character)}>
              Restore <span className="sr-only">{nameOf(character)}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
