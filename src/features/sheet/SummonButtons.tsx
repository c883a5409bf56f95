import { PawPrint } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../rules/character/character';
import { useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/character/props';
import { minionsOnButtons } from './minions-on-buttons';

export function SummonButtons({ character }: CharacterProps): ReactElement[] {
  const store = useStore();
  return minionsOnButtons(character).map((each) => (
    <Button
      key={each.id}
      icon={PawPrint}
      className="max-w-full"
      onClick={() =>
        perform(store, { kind: 'summon', actor: character.id, minion: each.id, count: 1, akasha: each.cost })
      }
    >
      <span className="wraps">{`Summon ${nameOf(each)}${each.cost > 0 ? ` for ${each.cost} Akasha` : ''}`}</span>
    </Button>
  ));
}
