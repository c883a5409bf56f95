import { Fragment, type ReactNode } from 'react';
import { spellOutDate } from '../../play/log/dates';
import { dotted } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { useEvenings } from '../common/journal/evenings';
import { Name } from '../common/character/Name';
import type { CharacterProps } from '../common/character/props';
import { Masthead, Pages } from './Pages';

export function JournalPages({ character, isWhole }: CharacterProps & { isWhole: boolean }): ReactNode {
  const told = useEvenings(character).evenings.filter(
    ({ title, text, milestones }) => title || text || milestones.length > 0,
  );
  if (told.length === 0) return null;
  return (
    <Pages name={character.name}>
      <Masthead rules={rulesOf(character)}>
        <div>
          <h2>
            <Name of={character} />
          </h2>
          <p>Journal</p>
        </div>
      </Masthead>
      {told
        .slice(0, isWhole ? undefined : 1)
        .reverse()
        .map(({ date, title, text, milestones }) => (
          <Fragment key={date}>
            <h3>
              {title && <bdi>{title}</bdi>} <small className="shrink-0 font-sans">{spellOutDate(date)}</small>
            </h3>
            <p className="prose">{text}</p>
            <small className="mt-[2pt] block">{dotted(...milestones.map((each) => each.text))}</small>
          </Fragment>
        ))}
    </Pages>
  );
}
