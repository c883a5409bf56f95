import { ChevronsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { rulesOf } from '../../rules/versions';
import { openDialog } from '../../store/screen';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import type { CharacterProps } from '../common/props';
import { EffectList, EFFECTS_HINT } from './EffectList';
import { IdentityFields } from './IdentityFields';
import { ScoreFields, VersionSection, VitalFields } from './NumberFields';
import { WithPools } from './WithPools';

export function EditView({ character }: CharacterProps): ReactElement {
  const rules = rulesOf(character);
  const levelUp = rules.levelUp?.(character) && (
    <Button icon={ChevronsUp} onClick={() => openDialog('levelUp')}>
      Level up
    </Button>
  );
  return (
    <WithPools character={character}>
      <Section title="Who" action={levelUp}>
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
