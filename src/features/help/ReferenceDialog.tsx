import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { articlesOf, searchArticles, stemsOf } from '../../rules/reference/articles';
import type { Topic } from '../../rules/reference/topics';
import { counted, shorten } from '../../rules/text';
import { DEFAULT_RULES, RULES, RULES_IDS, rulesOf } from '../../rules/versions/versions';
import { useOpenCharacter, useOpenEncounter } from '../../store/context';
import { Choice } from '../../ui/Choice';
import { Labelled } from '../../ui/Labelled';
import { Toggle } from '../../ui/Toggle';
import { AppDialog } from '../common/forms/AppDialog';
import { RuleArticle, StandingKey } from './RuleArticle';

export function ReferenceDialog({ topic }: { topic?: Topic | undefined }): ReactElement {
  const [encounter, character] = [useOpenEncounter(), useOpenCharacter()];
  const table = encounter ?? character;
  const [id, setId] = useState(table?.rules ?? DEFAULT_RULES);
  const [search, setSearch] = useState('');
  const [isOursOnly, setOursOnly] = useState(false);
  // Each request is an object of its own, so that asking for the same topic again scrolls to it again.
  const [wanted, setWanted] = useState({ topic });
  const page = useRef<HTMLDivElement>(null);

  const all = articlesOf(rulesOf(table?.rules === id ? table : { rules: id }));
  const found = searchArticles(all, isOursOnly ? `${search} ruling` : search);
  const isFiltered = isOursOnly || search.trim() !== '';

  useLayoutEffect(() => {
    // The dialog has opened by now: it is this component's child.
    const article = page.current?.querySelector<HTMLElement>(`[data-topic="${wanted.topic}"]`);
    page.current?.scrollTo({ top: article?.offsetTop ?? 0 });
    article?.focus({ preventScroll: true });
  }, [wanted]);

  function turnTo(to: Topic): void {
    setSearch('');
    setOursOnly(false);
    setWanted({ topic: to });
  }

  function startOver<T>(set: (value: T) => void): (value: T) => void {
    return (value) => {
      set(value);
      setWanted({ topic: undefined });
    };
  }

  return (
    <AppDialog title="Rules at hand" width="wide">
      <div className="grid h-[min(44rem,100dvh-6.75rem)] grid-cols-1 grid-rows-[auto_minmax(0,1fr)] gap-x-5 gap-y-3 md:grid-cols-[17rem_minmax(0,1fr)]">
        <div className="col-span-full flex flex-wrap items-end gap-x-5 gap-y-2">
          <Labelled label="Search the rules" className="w-full md:w-68">
            {(control) => (
              <input
                {...control}
                type="search"
                autoComplete="off"
                data-autofocus
                className="input"
                placeholder="bleeding, tie, armor…"
                value={search}
                onChange={({ target }) => startOver(setSearch)(target.value)}
              />
            )}
          </Labelled>
          <Choice
            label="Version"
            value={id}
            options={RULES_IDS.map((each) => [each, RULES[each].name])}
            onValue={startOver(setId)}
          />
          <Toggle checked={isOursOnly} onValue={startOver(setOursOnly)} className="md:ml-auto">
            Only our rulings
          </Toggle>
        </div>
        <div
          ref={page}
          role="region"
          aria-label="Rules"
          tabIndex={0}
          className="relative grid grid-cols-1 content-start gap-3 overflow-y-auto rounded-xl -outline-offset-2 md:col-2 md:row-2 md:pr-1"
        >
          <p role="status" className={isFiltered && found.length === 0 ? 'panel text-muted' : 'sr-only'}>
            {isFiltered &&
              (found.length > 0
                ? `${counted(found.flatMap(({ rules }) => rules).length, 'rule')} found.`
                : `The ${RULES[id].name} have nothing on “${shorten(search.trim())}”. Where they are silent, your GM decides.`)}
          </p>
          {found.map((article) => (
            <RuleArticle
              key={article.topic}
              {...article}
              stems={stemsOf(search)}
              isWanted={article.topic === wanted.topic}
            />
          ))}
          <StandingKey />
        </div>
        <nav
          aria-label="Topics"
          className="col-1 row-2 grid grid-cols-2 content-start gap-1 overflow-y-auto p-1 max-md:hidden"
        >
          {all.map((article) => (
            <button
              key={article.topic}
              type="button"
              aria-current={article.topic === wanted.topic}
              className="min-h-8 rounded-lg px-1.5 text-left text-sm text-muted hover:bg-raised hover:text-ink aria-[current=true]:bg-card aria-[current=true]:font-semibold aria-[current=true]:text-accent"
              onClick={() => turnTo(article.topic)}
            >
              {article.title}
            </button>
          ))}
        </nav>
      </div>
    </AppDialog>
  );
}
