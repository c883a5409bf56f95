import type { ReactElement } from 'react';
import type { Difference } from '../../../rules/versions/house-rules';

const MOST_SHOWN = 40;

export function DifferenceTable({
  differences,
  from,
  to,
}: {
  differences: Difference[];
  from: string;
  to: string;
}): ReactElement {
  if (differences.length === 0) return <p className="caption">Nothing on the sheet differs.</p>;
  return (
    <table className="w-full table-fixed text-sm wrap-anywhere *:*:*:py-0.5 *:*:*:pr-2 *:*:*:text-left *:*:*:align-top">
      <thead className="caption">
        <tr className="*:font-normal">
          <th>Differs in</th>
          <th>{from}</th>
          <th>{to}</th>
        </tr>
      </thead>
      <tbody>
        {differences.slice(0, MOST_SHOWN).map((each) => (
          <tr key={each.what} className="border-t">
            <th className="font-normal">{each.what} </th>
            <td className="text-muted">{each.from || '—'} </td>
            <td className="font-semibold">{each.to || '—'} </td>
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
