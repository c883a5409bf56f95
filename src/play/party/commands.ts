import * as v from 'valibot';
import { newDay } from '../../rules/character/vitals';
import { Draft, insist } from '../commands/draft';
import { anId, someTargets } from '../commands/parts';

export const PARTY_ORDERS = [
  v.object({ kind: v.literal('rest'), actor: v.optional(anId), targets: someTargets }),
] as const;

/** What the GM does to several heroes in one step. */
export type PartyOrder = v.InferOutput<(typeof PARTY_ORDERS)[number]>;

export function runParty(draft: Draft, { targets }: PartyOrder): void {
  for (const id of targets) draft.change(id, newDay);
  insist(draft.consequences().length > 0, 'New day changes nothing.');
  draft.tell({ type: 'newDay' }, { targets: targets.map((id) => draft.sheet(id)) });
}
