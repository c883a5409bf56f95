import { dequal } from 'dequal';
import type { NewCommand, RollKindName } from '../../play/commands/command';
import type { Asked } from '../../table/view/view';

/** Whether a roll is the one that the GM has asked for, from whichever button it comes. */
export function isAskedFor({ intent }: NewCommand<RollKindName>, { intent: asked, skill }: Asked): boolean {
  if (skill !== undefined) return intent.kind === 'skill' && intent.skill.id === skill;
  if (intent.kind === 'code' && asked.kind === 'code')
    return intent.code === asked.code && !intent.intimidate === !asked.intimidate;
  return dequal(intent, asked);
}
