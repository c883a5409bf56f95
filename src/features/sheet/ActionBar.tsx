import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { topicOfTalent } from '../../rules/reference/topics';
import { rulesOf } from '../../rules/versions/versions';
import { useIsFighting, useStore } from '../../store/context';
import { performAndTell } from '../../store/play/commands';
import { dealDamage, openTalent } from '../../store/play/rolling';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { ArmorPicker, WeaponPicker } from '../common/character/GearPickers';
import type { CharacterProps } from '../common/character/props';
import { keyed } from '../common/shortcuts';
import { sheetParts } from './parts';
import { RuleButton } from './RuleButton';

export function ActionBar({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const { OtherDeeds } = sheetParts.use();
  const { id } = character;
  const talent = rulesOf(character).talent?.(character);
  const isFighting = useIsFighting(id);

  return (
    <div className="flex flex-wrap gap-1.5 max-sm:order-last fight:max-sm:order-none">
      <WeaponPicker character={character} className="grow basis-24 @max-2xs:basis-40" />
      <ArmorPicker character={character} className="grow basis-24 @max-2xs:basis-40" />
      <div className="flex flex-wrap gap-1.5 @max-md:order-last @max-md:w-full @max-md:gap-1 @max-md:*:grow @max-md:[&_button]:px-1">
        {!isFighting && (
          <>
            <Button ref={keyed('dealDamage')} onClick={() => dealDamage(store, character)}>
              Deal damage
            </Button>
            <Button
              ref={keyed('takeDamage')}
              onClick={() => openDialog(store, { kind: 'takeDamage', characterId: id })}
            >
              Take damage
            </Button>
          </>
        )}
        <div className="flex">
          <Button
            className="grow rounded-r-none"
            ref={keyed('talent')}
            title={talent?.summary}
            onClick={() => openTalent(store, id)}
          >
            {talent?.name ?? 'Spend Akasha'}
          </Button>
          <RuleButton
            topic={topicOfTalent(talent)}
            className="rounded-l-none border-l-0 border-edge/60"
            about={talent ? 'this talent' : 'Akasha'}
          />
        </div>
        {!isFighting && <Button onClick={() => performAndTell(store, { kind: 'newDay', actor: id })}>New day</Button>}
      </div>
      <Menu label="Other actions" icon={Ellipsis} iconOnly>
        {OtherDeeds && <OtherDeeds character={character} />}
      </Menu>
    </div>
  );
}
