import type { ReactElement } from 'react';
import type { CharacterProps } from '../common/props';
import { OddsPanel } from './OddsPanel';
import { RollLog } from './RollLog';
import { RollResult } from './RollResult';
import { SetupControls } from './SetupControls';

export const RollPanel = ({ character }: CharacterProps): ReactElement => (
  <>
    <SetupControls character={character} />
    <RollResult readerId={character.id} invitation="Click a code or a characteristic to roll it." />
    <section aria-label="Odds" className="flex min-h-28 shrink-0 flex-col gap-1 max-sm:px-3 max-sm:pb-3 roomy:min-h-38">
      <OddsPanel character={character} />
    </section>
    <RollLog readerId={character.id} />
  </>
);
