import type { ReactElement, ReactNode } from 'react';
import type { Character } from '../../rules/character';
import type { RuleSet } from '../../rules/rule-set';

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
          <tr key={row}>
            {headings.map(([heading], column) => (
              <td key={heading}>{rows[row]?.[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
