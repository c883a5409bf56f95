import { useMemo, type ReactElement } from 'react';
import { dayOf, momentOf } from '../../../play/log/calendar';
import type { LogEntry } from '../../../play/log/entry';
import { describeEntry, goesWithoutSaying } from '../../../play/log/roll-words';
import { finds, searchKey, type Search } from '../../../play/log/search';
import { counted, withCommas } from '../../../rules/text';
import { Section } from '../../../ui/Section';
import { Marked } from './Marked';

const MOST_FOUND = 50;

interface Props {
  readerId: string;
  entries: readonly LogEntry[];
  search: Search;
}

export function LogMatches({ readerId, entries, search }: Props): ReactElement {
  const lines = useMemo(
    () =>
      entries.flatMap((entry) => {
        const text = goesWithoutSaying(entry) || entry.undone ? '' : describeEntry(entry, readerId);
        const moment = momentOf(entry.at, 0);
        return text ? [{ id: entry.id, moment, text, key: searchKey(dayOf(entry.at), moment, text) }] : [];
      }),
    [entries, readerId],
  );
  const found = lines.filter(({ key }) => finds(search, key));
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
          .map(({ id, moment, text }) => (
            <li key={id} className="border-t py-1 wrap-anywhere">
              <time className="caption mr-1 tabular-nums">
                <Marked text={moment} search={search} />
              </time>{' '}
              <Marked text={text} search={search} />
            </li>
          ))}
      </ol>
    </Section>
  );
}
