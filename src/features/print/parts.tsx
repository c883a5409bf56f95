import type { ReactElement, ReactNode } from 'react';
import type { Character } from '../../rules/character/character';
import type { RuleSet } from '../../rules/versions/rule-set';

/** Without a character, a part leaves room to be filled in by hand. */
export interface PartProps {
  rules: RuleSet;
  character: Character | undefined;
}

export const times = (count: number, draw: (at: number) => ReactNode): ReactNode[] =>
  Array.from({ length: count }, (_, at) => draw(at));

/** A table, with empty rows up to `fewest`. `columns` gives each heading's width. */
export function Rows({
  columns,
  rows,
  fewest,
}: {
  columns: Record<string, string>;
  rows: ReactNode[][];
  fewest: number;
}): ReactElement {
  const headings = Object.entries(columns);
  return (
    <table>
      <thead>
        <tr>
          {headings.map(([heading, width]) => (
            <th key={heading} style={{ width }}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {times(Math.max(rows.length, fewest), (row) => (
          <tr key={row} className={row < rows.length ? '' : 'filler'}>
            {headings.map(([heading], column) => (
              <td key={heading}>{rows[row]?.[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The texts that there are, then ruled lines down to the foot of the page. */
export function Notes({ texts = [] }: { texts?: (string | undefined)[] }): ReactElement {
  const isBlank = !texts.some(Boolean);
  return (
    <>
      <h3 className={isBlank ? 'filler' : ''}>Notes</h3>
      {texts.map(
        (text, at) =>
          text && (
            <p key={at} className="prose mb-[3pt]">
              {text}
            </p>
          ),
      )}
      <div className={`spare-lines filler ${isBlank ? 'min-h-[31pt]' : ''}`}>
        {times(24, (at) => (
          <div key={at} className="ruled" />
        ))}
      </div>
    </>
  );
}

const GROUP = 5;
const MOST_BOXES = 60;

/** Boxes to cross off, in fives. Too many, or none, give way to one to write in. */
export function Boxes({ count, crossed = 0 }: { count: number; crossed?: number }): ReactElement {
  const boxes = count > MOST_BOXES ? 0 : count;
  return (
    <div className="boxes">
      {times(Math.ceil(boxes / GROUP), (group) => (
        <span key={group}>
          {times(Math.min(GROUP, boxes - group * GROUP), (at) => (
            <i key={at} data-crossed={group * GROUP + at < crossed || undefined} />
          ))}
        </span>
      ))}
      {boxes === 0 && <div className="now grow" />}
    </div>
  );
}
