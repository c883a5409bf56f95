import { ArrowLeftRight, ChevronsUp, History } from 'lucide-react';
import type { ReactElement } from 'react';
import { rulesOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { openDialog, showView } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { Avatar } from '../common/character/Avatar';
import type { CharacterProps } from '../common/character/props';
import { ActionsSection } from './ActionsSection';
import { EffectList, EFFECTS_HINT } from './EffectList';
import { HouseRulesSection } from './HouseRules';
import { IdentityFields } from './IdentityFields';
import { ScoreFields, VersionSection, VitalFields } from './NumberFields';
import { WithPools } from './WithPools';

export function EditView({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const { id } = character;
  const opens = (kind: 'levelUp' | 'versions' | 'otherRules' | 'portrait') => () =>
    openDialog(store, { kind, characterId: id });
  const actions = (
    <div className="flex flex-wrap justify-end gap-1.5">
      <Button look="quiet" onClick={() => showView(store, 'guide')}>
        Open the guide
      </Button>
      {rulesOf(character).levelUp?.(character) && (
        <Button icon={ChevronsUp} onClick={opens('levelUp')}>
          Level up
        </Button>
      )}
    </div>
  );
  return (
    <WithPools character={character}>
      <Section title="Who" action={actions}>
        <div className="flex gap-4 @max-lg:flex-col">
          <button
            type="button"
            className="group caption grid shrink-0 content-start justify-items-center gap-1 self-start rounded-xl [--size:5.5rem]"
            onClick={opens('portrait')}
          >
            <Avatar of={character} className="group-hover:ring-2 group-hover:ring-accent" />
            <span className="underline">Portrait</span>
          </button>
          <IdentityFields character={character} />
        </div>
      </Section>
      <Section title="Characteristics">
        <ScoreFields character={character} />
      </Section>
      <Section title="Health, Akasha and karma" hint="The rules give no formula for these, so type what your GM says.">
        <VitalFields character={character} />
      </Section>
      <VersionSection character={character} />
      <ActionsSection character={character} />
      <Section title="Bonuses and effects" hint={EFFECTS_HINT}>
        <EffectList character={character} lasting />
      </Section>
      <HouseRulesSection character={character} />
      <div className="flex flex-wrap gap-2">
        <Button icon={History} onClick={opens('versions')}>
          Earlier versions
        </Button>
        <Button icon={ArrowLeftRight} onClick={opens('otherRules')}>
          Copy to the other rules
        </Button>
      </div>
    </WithPools>
  );
}
