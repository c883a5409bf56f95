import { useDeferredValue, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { eveningOf, momentOf, parseDate } from '../../play/log/calendar';
import { luckOf } from '../../play/log/chronicle';
import type { LogEntry } from '../../play/log/entry';
import { describeEntry, goesWithoutSaying } from '../../play/log/roll-words';
import { counted, searchable, withCommas } from '../../rules/text';
import { useStore } from '../../store/context';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Labelled } from '../../ui/Labelled';
import { Section } from '../../ui/Section';
import { useEvenings } from '../common/journal/evenings';
import { TextField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';
import { EveningPage } from '../common/journal/EveningPage';
import { LuckChart } from '../common/journal/LuckChart';

const AT_A_TIME = 8;
const MOST_FOUND = 50;

const hasAll = (text: string, words: string): boolean => words.split(' ').every((word) => text.includes(word));

function LogMatches({ id, entries, words }: { id: string; entries: readonly LogEntry[]; words: string }): ReactElement {
  const lines = useMemo(
    () =>
      entries.flatMap((entry) => {
        const text = goesWithoutSaying(entry) || entry.undone ? '' : describeEntry(entry, id);
        return text ? [{ entry, text, key: searchable(text) }] : [];
      }),
    [entries, id],
  );
  const found = lines.filter(({ key }) => hasAll(key, words));
  return (
    <Section
      title="In the log"
      hint={
        found.length > MOST_FOUND
          ? `The latest ${MOST_FOUND} of ${withCommas(found.length)}`
          : counted(found.length, 'entry', 'entries')
      }
    >
      <ol className="text-sm empty:hidden">
        {found
          .slice(-MOST_FOUND)
          .reverse()
          .map(({ entry, text }) => (
            <li key={entry.id} className="border-t py-1 wrap-anywhere">
              <time className="caption mr-1 tabular-nums">{momentOf(entry.at, 0)}</time> {text}
            </li>
          ))}
      </ol>
    </Section>
  );
}

export function JournalView({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const page = useRef<HTMLDivElement>(null);
  const [today] = useState(() => eveningOf(store.world.now()));
  const [picked, setPicked] = useState<string>();
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(AT_A_TIME);
  const { evenings, entries = [] } = useEvenings(character, picked ? [today, picked] : [today]);
  const luck = useMemo(() => luckOf(entries, character.id), [entries, character.id]);
  const words = useDeferredValue(searchable(search));
  const found = words
    ? evenings.filter(({ date, title, text, milestones }) =>
        hasAll(searchable([date, title, text, ...milestones.map((each) => each.text)].join('\n')), words),
      )
    : evenings;

  // The view opens ready for a name to be jotted down.
  useLayoutEffect(() => {
    const text = page.current?.querySelector<HTMLTextAreaElement>(`[data-date="${today}"] textarea`);
    text?.focus();
    text?.setSelectionRange(text.value.length, text.value.length);
  }, [today]);

  return (
    <div
      ref={page}
      className="mx-auto grid max-w-7xl grid-cols-1 items-start gap-3 p-3 lg:grid-cols-[minmax(0,1fr)_19rem] lg:p-4"
    >
      <div className="grid grid-cols-1 gap-3">
        {words && (
          <p className="caption">
            {found.length > 0
              ? `In the journal: ${counted(found.length, 'evening')}`
              : 'Nothing in the journal has that in it.'}
          </p>
        )}
        {found
          .filter(({ date }, at) => at < most || date === picked)
          .map((evening) => (
            <EveningPage key={evening.date} character={character} evening={evening} isToday={evening.date === today} />
          ))}
        {found.length > most && (
          <Button onClick={() => setMost(most + AT_A_TIME)}>{`Show earlier evenings (${found.length - most})`}</Button>
        )}
        {words && <LogMatches id={character.id} entries={entries} words={words} />}
      </div>
      <div className="top-4 grid grid-cols-1 gap-3 max-lg:contents lg:sticky">
        <TextField
          label="Search the journal and the log"
          className="max-lg:order-first"
          value={search}
          onValue={setSearch}
        />
        <Section title="How were my dice?" hint={`The whole campaign, ${counted(evenings.length, 'evening')}`}>
          <LuckChart luck={luck} />
        </Section>
        <div className="flex flex-wrap items-end gap-2">
          <Labelled label="Write about another evening" className="grow basis-36">
            {(control) => (
              <input
                {...control}
                type="date"
                max={today}
                className="input"
                onChange={({ target }) => setPicked(parseDate(target.value).ok ? target.value : undefined)}
              />
            )}
          </Labelled>
          <Button className="w-full" onClick={() => openDialog(store, { kind: 'versions', characterId: character.id })}>
            Earlier versions of this character
          </Button>
        </div>
      </div>
    </div>
  );
}
