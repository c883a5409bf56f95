import { Crosshair } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { nameOf, type Character } from '../../rules/character/character';
import { isStanding } from '../../rules/character/vitals';
import { counted } from '../../rules/text';
import { useNextRoll, useStore } from '../../store/context';
import { pickOpponent, typeOpponent } from '../../store/play/next-roll';
import type { Seated } from '../../store/state/seat';
import { isMine, ME, type Person } from '../../table/view/view';
import { Meter } from '../../ui/Meter';
import { Avatar } from '../common/character/Avatar';
import { localIdOf } from './order';
import { StabilizeButton } from './StabilizeButton';
import './people.css';

/** A hero's Health says all while they stand. */
function describeState({ health, isDown, state, word, turnsLeft }: Person): string {
  if (state === 'bleeding' && turnsLeft !== undefined) return `Bleeding, ${counted(turnsLeft, 'turn')} left`;
  return health && !isDown ? '' : word;
}

interface Props {
  person: Person;
  seat: Seated;
  hero: Character;
  isNext?: boolean;
  /** Stands before the name. */
  tick?: ReactNode;
  /** What the player can do to them. */
  children?: ReactNode;
}

/** Someone at the table, and how they are. A click on their name sets the Opponent. */
export function PersonRow({ person, seat, hero, isNext, tick, children }: Props): ReactElement {
  const store = useStore();
  const { id, face, isActing, isDown, health, state, word, conditions, master } = person;
  const standIn = seat.standIns?.get(localIdOf(person, hero));
  const isOpponent = useNextRoll(({ opponentId }) => !!standIn && opponentId === standIn.id);
  const [name, stateWords] = [nameOf(face, 80), describeState(person)];
  const canStabilize = state === 'bleeding' && standIn && isStanding(hero) && seat.status === 'connected';
  const Label = standIn ? 'button' : 'div';
  return (
    <li aria-current={isActing || undefined} data-side={face.role} data-state={state} className="person">
      {tick}
      <Label
        {...(standIn && {
          type: 'button',
          title: isOpponent ? 'Your opponent' : 'Set as your opponent',
          'aria-pressed': isOpponent,
          onClick: () => (isOpponent ? typeOpponent(store, '') : pickOpponent(store, standIn)),
        })}
        className="person-label"
      >
        <Avatar of={{ ...face, portrait: id === ME ? hero.portrait : (seat.pictures.get(face.portrait) ?? '') }} />
        <span className="person-words">
          <span className="person-name">
            <bdi>{name}</bdi> {id === ME && <span className="caption">(you)</span>}
            {master && <bdi className="caption">{isMine(id) ? '(yours)' : `(${master}’s)`}</bdi>}
          </span>{' '}
          <span className="person-facts">
            {isOpponent && <Crosshair aria-hidden className="-mr-1 size-3.5! self-center text-bad" />}
            {health && (
              <span data-tone="health" className="flex items-center gap-1.5 text-ink tabular-nums">
                <span className="sr-only">Health</span> {`${health.current}/${health.max}`}
                {!isDown && <Meter share={health.current / health.max} className="h-1 w-12" />}
              </span>
            )}{' '}
            {stateWords && <span data-hurt={word !== 'Unhurt'}>{stateWords}</span>}{' '}
            {conditions.length > 0 && <bdi className="text-accent">{conditions.join(', ')}</bdi>}{' '}
            {isNext && <span className="font-semibold text-ink">next</span>}
          </span>
        </span>
      </Label>
      {canStabilize && <StabilizeButton seat={seat} hero={hero} allyId={standIn.id} name={name} />}
      {children}
    </li>
  );
}
