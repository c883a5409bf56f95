import { adjust, canWinTie } from '../rules/amend';
import { nameOf, type Character } from '../rules/character';
import type { Roll } from '../rules/check';
import { strikeOf } from '../rules/gear';
import { awaitsGm } from '../rules/judge';
import { signed } from '../rules/text';
import { heal, payToStabilize, shiftVital, stabilize, takeDamage } from '../rules/vitals';
import { latest } from './characters';
import { act, type Edit } from './edits';
import { findRoll } from './history';
import { roll } from './rolling';
import { openDialog } from './screen';

// What follows a finished roll. Each reads the roll again, so that a double click or a second tab pays only once.

export function winTie(actorId: string, entryId: string): void {
  const character = latest(actorId);
  const entry = findRoll(actorId, entryId);
  if (!character || !entry || !canWinTie(entry.roll, character)) return;
  act({
    actorId,
    label: 'spend 1 karma to win the tie',
    edits: [[actorId, (each) => shiftVital(each, 'karma', -1)]],
    roll: { entryId, change: (tied) => ({ ...tied, karmaOnTie: true }) },
  });
}

export function adjustRoll(actorId: string, entryId: string, modifier: number): void {
  const before = findRoll(actorId, entryId)?.roll;
  if (!before || modifier === 0) return;
  const after = adjust(before, modifier);
  const refund = before.karmaOnTie && !after.karmaOnTie;
  act({
    actorId,
    label: `adjust ${before.own.name} by ${signed(modifier)}${refund ? ' and take back the karma' : ''}`,
    edits: refund ? [[actorId, (each) => shiftVital(each, 'karma', 1)]] : [],
    roll: { entryId, change: () => after },
  });
}

export function answerRoll(actorId: string, entryId: string, against: Roll['against']): void {
  const open = findRoll(actorId, entryId)?.roll;
  if (!open || !awaitsGm(open)) return;
  const label = `the GM’s answer to ${open.own.name}`;
  act({ actorId, label, edits: [], roll: { entryId, change: () => ({ ...open, against }) } });
}

/** Rolls what the character strikes with, first asking for its dice if it has none yet. */
export function dealDamage(character: Character): void {
  if (strikeOf(character).damage) roll({ kind: 'damage', smite: 0 });
  else openDialog('weaponDamage');
}

export const stabilizeWith = (helper: Character, patient: Character): void =>
  act({
    actorId: helper.id,
    label: `${nameOf(helper)} stabilizes ${nameOf(patient)}`,
    edits: [
      [patient.id, stabilize],
      [helper.id, payToStabilize],
    ],
  });

/** Who gives wounds or healing to whom, and the logged roll that the amount came from. */
export interface Delivery {
  actorId: string;
  target: Character;
  entryId?: string;
}

function deliver({ actorId, target, entryId }: Delivery, label: string, change: Edit): void {
  if (entryId && findRoll(actorId, entryId)?.roll.appliedTo) return;
  act({
    actorId,
    label,
    edits: [[target.id, change]],
    roll: entryId ? { entryId, change: (rolled) => ({ ...rolled, appliedTo: nameOf(target) }) } : undefined,
  });
}

export function applyDamage(delivery: Delivery, damage: number, toArmor: number): void {
  const { actorId, target } = delivery;
  const label = actorId === target.id ? `take ${damage} damage` : `deal ${damage} damage to ${nameOf(target)}`;
  deliver(delivery, label, (each) => takeDamage(each, damage, toArmor));
}

export function applyHealing(delivery: Delivery, wounds: number): void {
  const { actorId, target } = delivery;
  deliver(delivery, `heal ${actorId === target.id ? '' : `${nameOf(target)} by `}${wounds}`, (each) =>
    heal(each, wounds),
  );
}
