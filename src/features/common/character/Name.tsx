import type { ReactElement } from 'react';
import { briefName } from '../../../rules/character/character';

/** A name that stands by itself. Its writing direction stays its own. */
export const Name = ({
  of,
  letters = 80,
  className,
}: {
  of: { name: string };
  letters?: number;
  className?: string;
}): ReactElement => <bdi className={className}>{briefName(of.name, letters) || 'Unnamed'}</bdi>;
