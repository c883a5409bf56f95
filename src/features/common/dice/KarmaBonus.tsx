import type { ReactNode } from 'react';
import { mostKarmaBonus } from '../../../rules/checks/check';
import { rulesOf } from '../../../rules/versions/versions';
import { useNextRoll, useStore } from '../../../store/context';
import { Select } from '../../../ui/Select';
import type { CharacterProps } from '../character/props';

export function KarmaBonus({ character }: CharacterProps): ReactNode {
  const { nextRoll } = useStore();
  const bonus = useNextRoll((state) => state.karmaBonus);
  const rules = rulesOf(character);
  if (rules.maxKarmaBonus === 0 || character.role === 'foe') return null;
  return (
    <Select
      inBar
      label="Bonus bought for the next conflict roll"
      className="ml-auto shrink-0"
      value={Math.min(bonus, mostKarmaBonus(rules, character))}
      options={Array.from({ length: mostKarmaBonus(rules, character) + 1 }, (_, each) => [
        each,
        each ? `+${each} for ${each} karma` : 'No karma bonus',
      ])}
      onValue={(karmaBonus) => nextRoll.setState({ karmaBonus })}
    />
  );
}
