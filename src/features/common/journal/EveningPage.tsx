import { ChevronsUp, Coins, HandCoins, HeartPulse, Skull, Sparkles, Swords, type LucideIcon } from 'lucide-react';
import { memo, useMemo, useState, type ReactElement } from 'react';
import { spellOutDate } from '../../../play/log/calendar';
import type { Milestone } from '../../../play/log/chronicle';
import { asMarkdown, withPage, type Evening } from '../../../play/log/evenings';
import { useStore } from '../../../store/context';
import { edit } from '../../../store/records/edits';
import { Button } from '../../../ui/Button';
import { CopyButton } from '../../../ui/CopyButton';
import { NotesField, TextField } from '../forms/fields';
import type { CharacterProps } from '../character/props';
import { LuckChart } from './LuckChart';

const ICONS: Record<Milestone['kind'], [LucideIcon, string]> = {
  level: [ChevronsUp, 'text-good'],
  fall: [HeartPulse, 'text-bad'],
  death: [Skull, 'text-bad'],
  gain: [Coins, 'text-social'],
  loss: [HandCoins, 'text-muted'],
  fight: [Swords, 'text-physical'],
  critical: [Sparkles, 'text-accent'],
};

const AT_FIRST = 8;

const Milestones = memo(function Milestones({ milestones }: Pick<Evening, 'milestones'>): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  // Criticals are many, so they are the first to be folded away.
  const chief = new Set(
    milestones.toSorted((a, b) => Number(a.kind === 'critical') - Number(b.kind === 'critical')).slice(0, AT_FIRST),
  );
  return (
    <>
      <ul aria-label="What the sheet saw" className="grid grid-cols-1 gap-1 text-sm empty:hidden">
        {milestones
          .filter((each) => showsAll || chief.has(each))
          .map(({ id, kind, text }) => {
            const [Icon, colour] = ICONS[kind];
            return (
              <li key={id} className="flex gap-2 wrap-anywhere">
                <Icon className={`mt-px ${colour}`} /> {text}
              </li>
            );
          })}
      </ul>
      {!showsAll && milestones.length > AT_FIRST && (
        <Button
          look="quiet"
          className="min-h-6 justify-self-start px-0 underline"
          onClick={() => setShowsAll(true)}
        >{`${milestones.length - AT_FIRST} more`}</Button>
      )}
    </>
  );
});

export function EveningPage({
  character,
  evening,
  isToday,
}: CharacterProps & { evening: Evening; isToday: boolean }): ReactElement {
  const store = useStore();
  const { date, milestones, luck } = evening;
  const day = useMemo(() => spellOutDate(date), [date]);
  const writes = (key: 'title' | 'text') => (value: string, burst: object) =>
    edit(store, character.id, 'write in the journal', (each) => withPage(each, date, { [key]: value }), { burst });
  return (
    <article aria-label={day} data-date={date} className="panel @container">
      <div className="grid grid-cols-1 gap-x-6 gap-y-3 @2xl:grid-cols-[minmax(0,1fr)_17rem]">
        <div data-app-undo className="grid grid-cols-1 content-start gap-1">
          <div className="flex flex-wrap items-center gap-x-2">
            <h2 className="mr-auto text-sm text-muted">
              {isToday && <span className="font-semibold text-accent">Today · </span>}
              <time dateTime={date}>{day}</time>
            </h2>
            <CopyButton look="quiet" text={asMarkdown(character, evening)}>
              Copy as Markdown
            </CopyButton>
          </div>
          <TextField
            label="Title"
            hideLabel
            placeholder="A title for the evening"
            className="journal-field [&_input]:font-display [&_input]:text-2xl [&_input]:font-bold"
            value={evening.title}
            onValue={writes('title')}
          />
          <NotesField
            label={isToday ? 'Today’s entry' : 'Entry'}
            hideLabel
            placeholder="Names, clues, promises, what happened…"
            className={`journal-field ${isToday ? '[&_textarea]:min-h-36' : '[&_textarea]:min-h-9'}`}
            value={evening.text}
            onValue={writes('text')}
          />
        </div>
        <div className="grid grid-cols-1 content-start gap-2 @2xl:border-l @2xl:pl-5">
          <h3 className="heading text-base text-muted">What the sheet saw</h3>
          {milestones.length === 0 && (
            <p className="caption">Levels, falls, loot, fights and criticals appear here by themselves.</p>
          )}
          <Milestones milestones={milestones} />
          {luck.rolls > 0 && <LuckChart luck={luck} />}
        </div>
      </div>
    </article>
  );
}
