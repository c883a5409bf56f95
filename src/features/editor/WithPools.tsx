import type { ReactElement, ReactNode } from 'react';
import { rulesOf } from '../../rules/versions/versions';
import { Section } from '../../ui/Section';
import { PoolList } from '../common/dice/PoolList';
import type { CharacterProps } from '../common/character/props';

/** Fields, with the eight pools following them alongside. */
export function WithPools({ character, children }: CharacterProps & { children: ReactNode }): ReactElement {
  return (
    <div
      data-app-undo
      className="mx-auto grid max-w-6xl grid-cols-1 items-start gap-3 p-3 sm:grid-cols-[minmax(0,1fr)_15rem] lg:grid-cols-[minmax(0,1fr)_21rem] lg:p-4"
    >
      <div className="grid grid-cols-1 gap-3">{children}</div>
      <div className="top-4 [@media(height>=36rem)]:sm:sticky">
        <Section title="Pools" hint={rulesOf(character).name}>
          <PoolList character={character} />
        </Section>
      </div>
    </div>
  );
}
