import { Plus, Trash2 } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { nameOf, type Character } from '../../rules/character';
import { capitalize } from '../../rules/text';
import { MAX_LIST_LENGTH } from '../../save/limits';
import { toast } from '../../store/notices';
import { Button } from '../../ui/Button';
import { addEntry, bindEntry, removeEntry, type BindEntry, type ListAccess } from './bind';

interface Props<T> {
  character: Character;
  list: ListAccess<T>;
  blank: T;
  /** Replaces the plain appending of `blank`. */
  onAdd?: () => void;
  /** Draws an entry's fields, which wrap as a row. */
  children: (bind: BindEntry<T>, entry: T, index: number) => ReactNode;
}

export function EntryList<T extends { name: string }>({
  character,
  list,
  blank,
  onAdd,
  children,
}: Props<T>): ReactElement {
  const rows = useRef<HTMLUListElement>(null);
  const entries = list.get(character);
  const isFull = entries.length >= MAX_LIST_LENGTH;

  function add(): void {
    flushSync(() => (onAdd ? onAdd() : addEntry(character, list, blank)));
    const names = [...(rows.current?.children ?? [])].map((row) => row.querySelector<HTMLInputElement>('[type=text]'));
    names.findLast((name) => name?.value === '')?.focus();
  }

  return (
    <div className="grid grid-cols-1 justify-items-start gap-2">
      <ul ref={rows} className="grid w-full grid-cols-1 gap-2 empty:hidden">
        {entries.map((entry, index) => (
          <li key={index} className="flex items-end gap-1">
            <div className="flex min-w-0 grow flex-wrap items-start gap-x-2 gap-y-1">
              {children(bindEntry(character, list, entry, index), entry, index)}
            </div>
            <Button
              look="quiet"
              icon={Trash2}
              iconOnly
              onClick={() => {
                removeEntry(character, list, index);
                toast(`${capitalize(list.noun)} removed: ${nameOf(entry)}`, true);
              }}
            >
              {`Remove ${nameOf(entry)}`}
            </Button>
          </li>
        ))}
      </ul>
      <Button icon={Plus} disabled={isFull} onClick={add}>
        {isFull ? `A list holds at most ${MAX_LIST_LENGTH}` : `Add ${list.noun}`}
      </Button>
    </div>
  );
}
