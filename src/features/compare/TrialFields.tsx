import type { ReactElement, ReactNode } from 'react';
import { ARMOR_TYPES, WEAPON_SIZES, type Character } from '../../rules/character/character';
import { CHARACTERISTICS, type Characteristic } from '../../rules/character/characteristics';
import { formatDice } from '../../rules/dice/dice';
import { capitalize } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { Button } from '../../ui/Button';
import { optionsOf, Select } from '../../ui/Select';
import type { CharacterProps } from '../common/character/props';
import { CountField, DiceField, NumberField } from '../common/forms/fields';
import { NO_TRIAL, withTriedScore, type Trial } from './trial';

/** Where scores give dice by the band, a point seldom changes anything, so this names the score that would. */
function describeScore(before: Character, after: Character, score: Characteristic): string {
  const [from, to] = [before.characteristics[score], after.characteristics[score]];
  const next = rulesOf(before).bands?.find((band) => band.from > to);
  const ahead = next ? ` ${formatDice(next.dieCode)} comes at ${next.from}.` : '';
  return `${capitalize(score)} ${from} → ${to}.${ahead}`;
}

const Pair = ({ children }: { children: ReactNode }): ReactElement => (
  <div className="grid grid-cols-[minmax(0,8fr)_minmax(0,7fr)] items-start gap-2 border-t pt-2">{children}</div>
);

interface Props extends CharacterProps {
  trial: Trial;
  onTrial: (trial: Trial) => void;
}

export function TrialFields({ character, trial, onTrial }: Props): ReactElement {
  const { gearShapesCodes, scoreRange } = rulesOf(character);
  const set = (change: Partial<Trial>): void => onTrial({ ...trial, ...change });
  const span = scoreRange.max - scoreRange.min;
  return (
    <section aria-label="Try something" className="panel grid grid-cols-1 gap-2.5 p-3">
      <div>
        <h3 className="heading text-xl">Try something</h3>
        <p className="caption">Nothing here changes your sheet.</p>
      </div>
      <Pair>
        <DiceField
          optional
          label="Weapon’s damage"
          placeholder="such as 1d8"
          value={trial.damage}
          onValue={(damage) => set({ damage })}
        />
        {gearShapesCodes && (
          <Select label="Size" value={trial.size} options={optionsOf(WEAPON_SIZES)} onValue={(size) => set({ size })} />
        )}
      </Pair>
      <Pair>
        <Select
          label="Armor to try"
          value={trial.armorType}
          options={[['', 'None'], ...optionsOf(ARMOR_TYPES)]}
          onValue={(armorType) => set({ armorType })}
        />
        <CountField
          label="Armor Points"
          value={trial.armorPoints}
          onValue={(armorPoints) => set({ armorPoints, armorType: trial.armorType || 'light' })}
        />
      </Pair>
      <Pair>
        <Select
          label="Score to raise"
          value={trial.score}
          options={[['', 'None'], ...optionsOf(CHARACTERISTICS)]}
          onValue={(score) => set({ score })}
        />
        <NumberField
          label="Raise by"
          range={{ min: -span, max: span }}
          value={trial.points}
          onValue={(points) => set({ points })}
        />
        <p aria-live="polite" className="caption col-span-full min-h-lh">
          {trial.score && describeScore(character, withTriedScore(character, trial), trial.score)}
        </p>
      </Pair>
      <Button onClick={() => onTrial(NO_TRIAL)}>Clear</Button>
    </section>
  );
}
