import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { nameOf } from '../../rules/character';
import { describeEffect, formatBonus } from '../../rules/effects';
import { mostKarmaBonus } from '../../rules/plan';
import { counted } from '../../rules/text';
import { rulesOf } from '../../rules/versions';
import { edit } from '../../store/edits';
import { openDialog } from '../../store/screen';
import { useTableInputs } from '../../store/table';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import type { CharacterProps } from '../common/props';

const ON_SHOW = 3;

function KarmaBonus({ character }: CharacterProps): ReactNode {
  const wanted = useTableInputs((state) => state.karmaBonus);
  if (rulesOf(character).maxKarmaBonus === 0 || character.role === 'foe') return null;
  const most = mostKarmaBonus(character);
  return (
    <Select
      inBar
      label="Bonus bought for the next conflict roll"
      className="ml-auto shrink-0"
      value={Math.min(wanted, most)}
      options={Array.from({ length: most + 1 }, (_, bonus) => [
        bonus,
        bonus ? `+${bonus} for ${bonus} karma` : 'No karma bonus',
      ])}
      onValue={(karmaBonus) => useTableInputs.setState({ karmaBonus })}
    />
  );
}

export function EffectsBar({ character }: CharacterProps): ReactElement {
  const switchable = [...character.effects.entries()].filter(([, { lasting }]) => !lasting);
  const hidden = switchable.length - ON_SHOW;
  const turn = (index: number, name: string, active: boolean): void =>
    edit(character.id, `switch ${name} ${active ? 'on' : 'off'}`, (each) => ({
      ...each,
      effects: each.effects.map((effect, at) => (at === index ? { ...effect, active } : effect)),
    }));

  return (
    <div className="flex items-center gap-1.5 max-lg:flex-wrap">
      {switchable.slice(0, ON_SHOW).map(([at, effect]) => (
        <Toggle
          key={at}
          title={`${nameOf(effect)}: ${describeEffect(character, effect)}`}
          className="min-h-8 max-w-56 rounded-lg border px-2.5 has-checked:border-accent"
          checked={effect.active}
          onValue={(active) => turn(at, nameOf(effect), active)}
        >
          <bdi>{nameOf(effect, 18)}</bdi> {formatBonus(effect)}
        </Toggle>
      ))}
      <Button look="quiet" icon={Plus} data-key="b" onClick={() => openDialog('effects')}>
        {hidden > 0 ? counted(hidden, 'more effect') : 'Bonuses and effects'}
      </Button>
      <KarmaBonus character={character} />
    </div>
  );
}
