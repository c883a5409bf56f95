import type { ReactElement } from 'react';
import type { CharacterProps } from '../common/character/props';
import { OddsPanel } from './OddsPanel';
import { RollLog } from './RollLog';
import { RollResult } from './RollResult';
import { SetupControls } from './SetupControls';

export const RollPanel = ({ character, hasOdds }: CharacterProps & { hasOdds: boolean }): ReactElement => (
  <>
    <SetupControls character={character} />
    <RollResult readerId={character.id} invitation="Click a code or a characteristic to roll it." />
    {hasOdds && <OddsPanel character={character} />}
    <RollLog readerId={character.id} />
  </>
);
