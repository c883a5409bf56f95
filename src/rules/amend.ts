import type { Character } from './character';
import type { Roll } from './check';
import { judge } from './judge';
import { bonusTerms } from './pool';
import { rulesOf } from './versions';

/** What still follows from the GM's word once the total has moved. Where nothing does, the GM is asked again. */
function oppositionAfter({ against }: Roll, modifier: number): Roll['against'] {
  if (against.kind !== 'answer' || modifier === 0) return against;
  const towards = modifier > 0 ? 'won' : 'lost';
  return against.answer === 'tied' || against.answer === towards
    ? { kind: 'answer', answer: towards }
    : { kind: 'none' };
}

/** Adds a forgotten modifier to a finished roll. Karma no longer counts as spent when the tie is gone. */
export function adjust(roll: Roll, modifier: number): Roll {
  const { karmaOnTie, ...rest } = roll;
  const adjusted: Roll = {
    ...rest,
    own: { ...roll.own, terms: [...roll.own.terms, ...bonusTerms('Adjusted', modifier)] },
    against: oppositionAfter(roll, modifier),
  };
  return karmaOnTie && judge(adjusted)?.tie ? { ...adjusted, karmaOnTie } : adjusted;
}

// Ruling: only a player's character spends karma.
export const karmaToSpend = ({ role, karma }: Character): number => (role === 'hero' ? karma : 0);

export function canWinTie(roll: Roll, character: Character): boolean {
  const verdict = judge(roll);
  return verdict?.tie === true && verdict.outcome === 'failure' && karmaToSpend(character) > 0;
}

export const canReroll = (roll: Roll, character: Character): boolean =>
  rulesOf(roll).karmaRerolls &&
  roll.test === 'unopposed' &&
  !roll.rerolled &&
  judge(roll)?.outcome === 'failure' &&
  karmaToSpend(character) > 0;
