import type { ReactElement } from 'react';
import type { Difference } from '../../../rules/versions/house-rules';

const MOST_SHOWN = 40;

/** A `note` says how the difference came about. */
export type DifferenceRow = Difference & { note?: string };

export function DifferenceTable({
  differences,
  from,
  to,
  heading = 'Differs in',
  stressed = 'to',
}: {
  /** The side that would count. */
  stressed?: 'from' | 'to';
  heading?: string;
  differences: DifferenceRow[];
  from: string;
  to: string;
}): ReactElement {
  if (differences.length === 0) return <p className="caption">Nothing on the sheet differs.</p>;
  const lookOf = (side: typeof stressed): string => (side === stressed ? 'font-semibold' : 'text-muted');
  return (
    <table className="w-full table-fixed text-sm whitespace-pre-line wrap-anywhere *:*:*:py-0.5 *:*:*:pr-2 *:*:*:text-left *:*:*:align-top">
      <thead className="caption">
        <tr className="*:font-normal">
          <th>{heading}</th>
          <th>{from}</th>
          <th>{to}</th>
        </tr>
      </thead>
      <tbody>
        {differences.slice(0, MOST_SHOWN).map((each, at) => (
          <tr key={at} className="border-t">
            <th className="font-normal">
              {each.what} {each.note && <span className="caption block">{each.note} </span>}
            </th>
            <td className={lookOf('from')}>{each.from || '—'} </td>
            <td className={lookOf('to')}>{each.to || '—'} </td>
          </tr>
        ))}
        {differences.length > MOST_SHOWN && (
          <tr className="caption border-t">
            <td colSpan={3}>And {differences.length - MOST_SHOWN} more.</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
