import type { ReactElement } from 'react';
import { clipped } from '../../../rules/text';

/** A name that stands by itself. Its writing direction stays its own. */
export const Name = ({
  of,
  letters = 80,
  className,
}: {
  of: { name: string };
  letters?: number;
  className?: string;
}): ReactElement => <bdi className={className}>{clipped(of.name, letters) || 'Unnamed'}</bdi>;
