import { HandHeart } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { nameOf, type Character } from '../../rules/character/character';
import { STABILIZING_AKASHA } from '../../rules/character/vitals';
import { useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import type { Seated } from '../../store/state/seat';
import { Button } from '../../ui/Button';

interface Props {
  seat: Seated;
  hero: Character;
  allyId: string;
  name: string;
}

/** Stabilizing takes the hero's turn. In anyone else's, the first click only advises, until that turn has passed. */
export function StabilizeButton({ seat: { turn }, hero, allyId, name }: Props): ReactElement {
  const store = useStore();
  const [advisedIn, setAdvisedIn] = useState<string>();
  const endsTurn = turn?.actorId === hero.id;
  const isAdvised = !!turn && advisedIn === turn.id;

  function onClick(): void {
    if (turn && !endsTurn && !isAdvised) setAdvisedIn(turn.id);
    else perform(store, { kind: 'stabilize', actor: hero.id, targets: [allyId], endsTurn });
  }

  return (
    <>
      <Button
        icon={HandHeart}
        aria-label={`${isAdvised ? 'Go ahead and stabilize' : 'Stabilize'} ${name}`}
        title={`Takes your turn and ${STABILIZING_AKASHA} Akasha`}
        className="border-bad font-semibold"
        onClick={onClick}
      >
        {isAdvised ? 'Go ahead' : 'Stabilize'}
      </Button>
      {isAdvised && (
        <p role="alert" className="wraps order-last w-full text-right text-sm">
          {`It is not ${nameOf(hero)}’s turn.`}
        </p>
      )}
    </>
  );
}
