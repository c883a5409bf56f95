import { FREE, describeCost, isFree, type Cost } from '../../../rules/character/action';
import { isStanding, stateOf } from '../../../rules/character/vitals';
import { poolWithKarma, withKarmaBonus, type RolledPool } from '../../../rules/checks/check';
import { rollDice, type Random } from '../../../rules/dice/dice';
import { diceOf, type Pool } from '../../../rules/dice/pool';
import { sum } from '../../../rules/numbers';
import { folded } from '../../../rules/text';
import { calledAs } from '../../log/called-totals';
import type { Participant, RollEntry } from '../../log/entry';
import { priceOf, type Plan } from '../../plan';
import type { DiceFields, PlannedCheck } from './checks';
import type { Draft } from './draft';
import type { DeedWords } from './kind';
import { insist } from './refusal';

function checkFaces(faces: number[], sides: number[]): void {
  insist(faces.length === sides.length, 'The pool has changed since those dice were thrown. Roll again.');
  sides.forEach((die, at) => {
    const face = (faces[at] ?? 0) * Math.sign(die);
    insist(face >= 1 && face <= Math.abs(die), `A d${Math.abs(die)} cannot show ${face}.`);
  });
}

/** Rolls a pool, or rolls it several times and keeps the highest. */
export function rollPool(pool: Pool, random: Random, bestOf = 1): RolledPool {
  const rolls = Array.from({ length: bestOf }, () => rollDice(diceOf(pool.terms), random));
  return { ...pool, faces: rolls.reduce((best, each) => (sum(each) > sum(best) ? each : best)) };
}

/** Makes the function that gives a pool its faces. Someone who is in several checks rolls once for all of them. */
function poolRoller(
  { chance }: Draft,
  { thrown = {} }: Pick<DiceFields, 'thrown'>,
): (pool: Pool, side: string, bestOf?: number) => RolledPool {
  const faces = new Map<string, number[]>();
  return (pool, side, bestOf) => {
    const dice = diceOf(pool.terms);
    const given = thrown[side];
    if (dice.sides.length === 0) return { ...pool, faces: [] };
    if (typeof given === 'number') return calledAs(pool, given);
    if (given) checkFaces(given, dice.sides);
    const key = `${side} ${dice.sides}`;
    const shown = faces.get(key) ?? given ?? rollPool(pool, chance.random, bestOf).faces;
    faces.set(key, shown);
    return { ...pool, faces: shown };
  };
}

/** A roll's entry after Undo. The dice stand, but what was paid for is gone: the karma bonus, or the whole roll. */
function unpaid(entry: RollEntry, { cost }: Plan): RollEntry {
  const roll = withKarmaBonus(entry.roll, 0);
  const against =
    roll.against.kind === 'pool' ? { ...roll.against, pool: poolWithKarma(roll.against.pool, 0) } : roll.against;
  return { ...entry, roll: { ...roll, against }, ...(!isFree(cost) && { undone: true }) };
}

function describePurchase({ link, roll: { own } }: RollEntry, paid: Cost): string {
  const talent = own.terms.find(({ note }) => note === `${paid.akasha} Akasha`)?.label;
  const bought = link === 'reroll' ? 'a reroll' : (talent ?? own.name);
  return describeCost(paid) + (folded(bought) === folded(paid.item) ? '' : ` on ${bought}`);
}

export const PAYMENT_WORDS: Record<'pay', DeedWords> = { pay: ({ name }) => ['spend', name] };

/** Rolls the checks, logs each and pays for them. Those in `witnesses` get every one of the checks in their logs. */
export function throwDice(
  draft: Draft,
  command: Pick<DiceFields, 'thrown'> & Pick<RollEntry, 'irregular' | 'purpose' | 'isInTheOpen' | 'isAnsweredByGm'>,
  checks: PlannedCheck[],
  witnesses: Participant[] = [],
): void {
  const roll = poolRoller(draft, command);
  let lead: RollEntry | undefined;
  const purchases = new Map<string, [karma: number, entry: RollEntry]>();
  for (const { roller, resister, targets, plan, cause, link, bought = {} } of checks) {
    const { check, sequel, payload, isBlow } = plan;
    const { against } = check;
    const own = roll(check.own, roller.id);
    const price = priceOf(plan);
    const entry: RollEntry = {
      ...draft.rollHeading({ actor: roller, targets, cause }, witnesses),
      kind: 'roll',
      actor: draft.participant(roller),
      roll: {
        ...check,
        own,
        against:
          against.kind === 'pool'
            ? { ...against, pool: roll(against.pool, resister?.id ?? '', against.bestOf) }
            : against,
      },
      ...(lead ? { cause: lead.id, link: 'fellow' } : { ...(link && { link }), ...(sequel && { sequel }) }),
      ...(payload && { payload }),
      ...(isBlow && { isBlow }),
      ...(!lead && !isFree(price) && { paid: price }),
      ...(!isStanding(roller) && { fallen: stateOf(roller).kind }),
      ...(command.irregular && { irregular: command.irregular }),
      ...(command.purpose && { purpose: command.purpose }),
      ...(command.isInTheOpen && { isInTheOpen: true }),
      ...(command.isAnsweredByGm && against.kind !== 'none' && { isAnsweredByGm: true }),
    };
    const isPaidFor = entry.paid || plan.karmaBonus > 0 || Object.keys(bought).length > 0;
    draft.write(entry, isPaidFor ? unpaid(entry, plan) : undefined);
    for (const [id, karma] of Object.entries(bought)) purchases.set(id, [karma, entry]);
    lead ??= entry;
  }
  if (lead?.paid) {
    draft.pay(lead.actor.id, lead.paid);
    draft.tell({ type: 'pay', name: describePurchase(lead, lead.paid) }, { actor: lead.actor, cause: lead });
  }
  for (const [id, [karma, cause]] of purchases) {
    draft.pay(id, { ...FREE, karma });
    draft.tell({ type: 'pay', name: `${karma} karma on a bonus` }, { actor: draft.sheet(id), cause });
  }
}
