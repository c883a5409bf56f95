import { useId, type ReactElement } from 'react';
import type { Difference } from '../../../rules/versions/house-rules';
import type { Side } from '../../../save/import/update';

export type SideLabels = readonly [mine: string, theirs: string];

interface Props {
  difference: Difference;
  labels: SideLabels;
  side: Side;
  onSide: (side: Side) => void;
}

/** Two values of one thing, of which the reader picks one. */
export function SideChoice({ difference: { what, from, to }, labels, side, onSide }: Props): ReactElement {
  const name = useId();
  const option = (each: Side, label: string, value: string): ReactElement => (
    <label className="flex min-w-0 cursor-pointer items-start gap-2 rounded-lg border bg-card px-2 py-1 hover:border-edge has-checked:border-accent">
      <input
        type="radio"
        name={name}
        className="mt-0.5 size-4 shrink-0"
        checked={each === side}
        onChange={() => onSide(each)}
      />
      <span className="min-w-0">
        <span className="caption">{label}:</span>{' '}
        <span className={each === side ? '' : 'text-muted'}>{value || 'none'}</span>
      </span>
    </label>
  );
  return (
    <div
      role="radiogroup"
      aria-labelledby={name}
      className="grid grid-cols-2 items-stretch gap-x-2 gap-y-0.5 text-sm wrap-anywhere sm:grid-cols-3"
    >
      <p id={name} className="col-span-2 sm:col-span-1 sm:pt-1">
        {what}
      </p>
      {option('mine', labels[0], from)}
      {option('theirs', labels[1], to)}
    </div>
  );
}
