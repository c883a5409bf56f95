import type { ReactElement, ReactNode } from 'react';
import { hasStem, type Article } from '../../rules/reference/articles';
import type { Standing } from '../../rules/reference/rule';

const STANDINGS: Record<Standing, { name: string; means: string; look: string }> = {
  core: { name: 'The game’s', means: 'The published conflict rules.', look: 'border-edge text-ink' },
  supplement: {
    name: 'Game supplement',
    means: 'From other pages of the game’s site, which changed between revisions.',
    look: 'border-dashed border-edge',
  },
  ruling: {
    name: 'Our ruling',
    means: 'This sheet’s decision where the text is silent. Your GM outranks it.',
    look: 'border-accent text-accent',
  },
  house: { name: 'House rule', means: 'What your table plays instead.', look: 'border-magical text-magical' },
};

const StandingTag = ({ standing }: { standing: Standing }): ReactElement => (
  <span className={`tag whitespace-nowrap ${STANDINGS[standing].look}`}>{STANDINGS[standing].name}</span>
);

/** Text with the words that were searched for marked. */
const marked = (text: string, stems: readonly string[]): ReactNode =>
  stems.length === 0
    ? text
    : text.split(/([\p{L}\p{N}]+)/u).map((word, at) =>
        stems.some((stem) => hasStem(word, stem)) ? (
          <mark key={at} className="rounded-sm bg-accent/25 text-ink">
            {word}
          </mark>
        ) : (
          word
        ),
      );

interface Props extends Article {
  stems: readonly string[];
  /** Whether it is the one that the reader came for. */
  isWanted: boolean;
}

export const RuleArticle = ({ topic, title, rules, stems, isWanted }: Props): ReactElement => (
  <article
    data-topic={topic}
    tabIndex={-1}
    aria-label={title}
    className={`panel py-3 -outline-offset-2 ${isWanted ? 'border-accent' : ''}`}
  >
    <h3 className="heading text-xl">{marked(title, stems)}</h3>
    <ul className="divide-y">
      {rules.map(({ standing, term, text, isReplaced }) => (
        <li key={text} className="items-baseline justify-between gap-4 py-1.5 last:pb-0 sm:flex">
          <p className="max-sm:inline">
            {term && <b className="font-semibold">{marked(term, stems)}: </b>}
            {marked(text, stems)}{' '}
            {isReplaced !== undefined && (
              <span className={`text-xs ${isReplaced ? 'font-semibold text-magical' : 'text-muted'}`}>
                {isReplaced ? 'Your house rule changes this.' : 'A house rule can change this.'}
              </span>
            )}
          </p>{' '}
          <StandingTag standing={standing} />
        </li>
      ))}
    </ul>
  </article>
);

export const StandingKey = (): ReactElement => (
  <div className="caption grid gap-2 px-4 pb-1">
    <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
      {(Object.keys(STANDINGS) as Standing[]).map((standing) => (
        <div key={standing} className="contents">
          <dt>
            <StandingTag standing={standing} />
          </dt>
          <dd>{STANDINGS[standing].means}</dd>
        </div>
      ))}
    </dl>
    <p>An unofficial tool, in its own words. Exterminis: Reign of Destruction is published at exterminis.com.</p>
  </div>
);
