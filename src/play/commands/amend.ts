import { FREE } from '../../rules/character/action';
import type { Roll } from '../../rules/checks/check';
import { bonusTerms } from '../../rules/dice/pool';
import { judge } from '../../rules/checks/judge';
import { TIE_KARMA } from '../../rules/checks/opposed';
import { shiftVital } from '../../rules/character/vitals';
import type { AmendCommand } from './command';
import { insist, type Draft } from './draft';
import type { Deed, RollEntry } from '../log/entry';
import { tieLoserOf } from '../log/offers';

function adjusted(roll: Roll, by: number): Roll {
  const { own, against } = roll;
  return {
    ...roll,
    own: { ...own, terms: [...own.terms, ...bonusTerms('Adjusted', by)] },
    against: against.kind === 'answer' ? { ...against, moved: (against.moved ?? 0) + by } : against,
  };
}

const SETTLED = 'Something has followed from that roll. Undo that first.';

/** Judges the same dice again. Karma that won a tie comes back when the tie is gone. */
function rejudge(draft: Draft, entry: RollEntry, roll: Roll, deed: Deed): void {
  const { karmaOnTie, ...rest } = roll;
  const isRefunded = karmaOnTie && !judge(roll)?.tie;
  const buyer = isRefunded ? tieLoserOf(entry) : undefined;
  if (buyer) draft.change(buyer.id, (each) => shiftVital(each, 'karma', TIE_KARMA));
  draft.write({ ...entry, roll: isRefunded ? rest : roll }, entry);
  draft.tell({ ...deed, name: roll.own.name }, { actor: entry.actor, cause: entry });
}

export function amend(draft: Draft, command: AmendCommand): void {
  const { entry, offers } = draft.cause(command.cause);
  const { roll } = entry;
  switch (command.kind) {
    case 'answer':
      insist(offers.answer, SETTLED);
      return rejudge(draft, entry, { ...roll, against: command.word }, { type: 'answer' });
    case 'adjust':
      insist(offers.canAdjust, SETTLED);
      insist(command.by !== 0, 'Adjusting by 0 changes nothing.');
      return rejudge(draft, entry, adjusted(roll, command.by), { type: 'adjust', amount: command.by });
    case 'winTie': {
      const buyer = insist(offers.tieBuyer, 'There is no tie that karma can win.');
      draft.pay(buyer.id, { ...FREE, karma: TIE_KARMA });
      draft.write({ ...entry, roll: { ...roll, karmaOnTie: true } }, entry);
      return draft.tell({ type: 'winTie', amount: TIE_KARMA }, { actor: buyer, cause: entry });
    }
  }
}
