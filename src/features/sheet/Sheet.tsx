import type { ReactElement } from 'react';
import { actionsOnCards, carriesAnything } from '../../rules/character/pack';
import { isRolled } from '../../rules/character/skill';
import { vitalsOf } from '../../rules/character/vitals';
import { useIsFighting } from '../../store/context';
import type { CharacterProps } from '../common/character/props';
import { ActionBar } from './ActionBar';
import { ActionCards } from './ActionCards';
import { CharacteristicList } from './CharacteristicList';
import { ConflictCodes } from './ConflictCodes';
import { isCrowded, isOverfull } from './crowding';
import { EffectsBar } from './EffectsBar';
import { minionsOnButtons } from './minions-on-buttons';
import { sheetParts } from './parts';
import { SkillButtons } from './SkillButtons';
import { StateBanner } from './StateBanner';
import { VitalTile } from './VitalTile';

export function Sheet({ character }: CharacterProps): ReactElement {
  const { MinionRows, Pack, SummonButtons } = sheetParts.use();
  const isFighting = useIsFighting(character.id);
  const cards = actionsOnCards(character).length;
  const hasSkills = character.skills.some(isRolled);
  const hasSummonButtons = minionsOnButtons(character).length > 0;
  // The pack takes the free end of a row, so that it seldom needs one of its own.
  const isPackFirst = hasSkills || hasSummonButtons || cards === 1 || cards === 2;
  const pack = carriesAnything(character) && Pack && <Pack character={character} />;
  return (
    <div className="grid min-h-full grid-cols-1 gap-4 p-3 lg:grid-cols-[11.5rem_minmax(0,1fr)] lg:px-4 roomy:gap-6 roomy:p-6 fight:lg:grid-cols-1 fight:lg:grid-rows-[minmax(0,1fr)_auto] fight:lg:gap-2">
      <div
        data-crowded={isCrowded(character, isFighting)}
        data-overfull={isOverfull(character)}
        className="@container flex flex-col gap-2 lg:data-[crowded=true]:-mb-1 fight:lg:data-[crowded=true]:-my-2 lg:data-[crowded=true]:gap-1 fight:lg:-m-1 fight:lg:gap-1.5 fight:lg:overflow-y-auto fight:lg:p-1"
      >
        <div className="relative grid auto-cols-fr gap-1.5 @max-2xs:grid-cols-2 @2xs:grid-flow-col @xl:gap-2">
          {vitalsOf(character).map((vital) => (
            <VitalTile key={vital} character={character} vital={vital} />
          ))}
        </div>
        <StateBanner character={character} />
        <ActionBar character={character} />
        <ConflictCodes character={character} />
        <div className="flex flex-wrap items-center gap-x-1.5 gap-y-1 empty:hidden max-lg:gap-y-2">
          {cards > 0 && <ActionCards character={character} />}
          {hasSkills && <SkillButtons character={character} />}
          {hasSummonButtons && SummonButtons && <SummonButtons character={character} />}
          {isPackFirst && pack}
        </div>
        {character.summoned.length > 0 && MinionRows && <MinionRows character={character} />}
        <div className="flex flex-wrap gap-x-1.5 gap-y-1 max-lg:gap-y-2">
          <EffectsBar character={character} />
          {!isPackFirst && pack}
        </div>
      </div>
      <CharacteristicList character={character} />
    </div>
  );
}
