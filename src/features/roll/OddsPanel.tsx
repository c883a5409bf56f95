import { useMemo, type ReactElement } from 'react';
import { forPlayers } from '../../play/log/for-players';
import { rollableOf } from '../../play/plan';
import { usePreview, useRolling, useSetup } from '../../store/context';
import type { CharacterProps } from '../common/character/props';
import { rollParts } from './parts';
import { useShownRoll } from './RollResult';

/** The odds of the card under the pointer or the focus, or else those of the roll at hand. */
export function OddsPanel({ character }: CharacterProps): ReactElement {
  const { OddsFigures, CompareButton } = rollParts.use();
  const awaited = useRolling(({ waiting }) => waiting?.command.intent);
  const pointedAt = usePreview((state) => state.intent);
  const waitingFor = useMemo(() => awaited && rollableOf(character, awaited), [character, awaited]);
  const intent = pointedAt ?? waitingFor;
  const [setup, shown, hasLanded] = [useSetup(character), useShownRoll(), useRolling(({ tumbling }) => !tumbling)];
  // The odds of a roll against a hidden foe would give its dice away.
  const seen = shown && character.role === 'hero' ? forPlayers(shown) : shown;
  const isOwn = seen?.kind === 'roll' && seen.actor.id === character.id;
  const roll = isOwn && seen.roll.own.terms.length > 0 && !awaited ? seen.roll : undefined;
  return (
    <section
      aria-label="Odds"
      className="group/odds relative flex min-h-28 shrink-0 flex-col gap-1 max-sm:px-3 max-sm:pb-3 roomy:min-h-38"
    >
      {CompareButton && <CompareButton character={character} opponent={setup.opponent} />}
      {OddsFigures && (intent ?? roll) ? (
        <OddsFigures {...{ character, setup, intent, roll, hasLanded }} />
      ) : (
        <p className="caption grid grow place-items-center text-center">Point at a code to see its odds.</p>
      )}
    </section>
  );
}
