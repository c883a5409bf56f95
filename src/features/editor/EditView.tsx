import { ChevronsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { rulesOf } from '../../rules/versions';
import { openDialog, showView } from '../../store/screen';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import type { CharacterProps } from '../common/props';
import { EffectList, EFFECTS_HINT } from './EffectList';
import { IdentityFields } from './IdentityFields';
import { ScoreFields, VersionSection, VitalFields } from './NumberFields';
import { WithPools } from './WithPools';

export function EditView({ character }: CharacterProps): ReactElement {
  const actions = (
    <div className="flex gap-1.5">
      <Button look="quiet" onClick={() => showView('guide')}>
        Open the guide
      </Button>
      {rulesOf(character).levelUp?.(character) && (
        <Button icon={ChevronsUp} onClick={() => openDialog('levelUp')}>
          Level up
        </Button>
      )}
    </div>
  );
  return (
    <WithPools character={character}>
      <Section title="Who" action={actions}>
        <IdentityFields character={character} />
      </Section>
      <Section title="Characteristics">
        <ScoreFields character={character} />
      </Section>
      <Section title="Health, Akasha and karma" hint="The rules give no formula for these, so type what your GM says.">
        <VitalFields character={character} />
      </Section>
      <VersionSection character={character} />
      <Section title="Bonuses and effects" hint={EFFECTS_HINT}>
        <EffectList character={character} lasting />
      </Section>
    </WithPools>
  );
}
