import * as v from 'valibot';
import { FREE } from '../../../rules/character/action';
import type { Character } from '../../../rules/character/character';
import { skillCalled } from '../../../rules/character/skill';
import { isOpposed } from '../../../rules/checks/check';
import { NO_OPPONENT } from '../../../rules/checks/opponent';
import { MOST_PURPOSE_LETTERS } from '../../log/entry';
import { obstacleTo, planRoll, type Rollable } from '../../plan';
import { anAgainst, otherSideOf, resisterIn } from '../shared/against';
import { diceFields, setupOf, withAdditions, type PlannedCheck } from '../shared/checks';
import type { Draft } from '../shared/draft';
import { aCheck, aName, anId, someTargets } from '../shared/fields';
import { NOT_FOR_SEATS, type RollKind } from '../shared/kind';
import { allow, insist } from '../shared/refusal';
import { PAYMENT_WORDS, throwDice } from '../shared/throws';

const schema = v.object({
  kind: v.literal('groupCheck'),
  /** Whoever rolls against the group in place of `against`. If they are hidden, the whole check is secret. */
  actor: v.optional(anId),
  targets: someTargets,
  intent: aCheck,
  /** Whoever has a skill of this name rolls that instead. */
  skill: v.optional(aName),
  purpose: v.optional(
    v.pipe(v.string(), v.maxLength(MOST_PURPOSE_LETTERS, `it can have at most ${MOST_PURPOSE_LETTERS} letters`)),
  ),
  ...diceFields,
  against: v.optional(anAgainst),
});

type GroupCheck = v.InferOutput<typeof schema>;

/** The GM asks for a roll. Each target makes the check, against one roll or total for them all. */
export const groupCheckKind: RollKind<GroupCheck, 'pay'> = {
  schema,
  planChecks,
  // Whatever other side the checks have is the GM's, and so not for a player to correct.
  run: (draft, command) => throwDice(draft, { ...command, isAnsweredByGm: true }, planChecks(draft, command)),
  words: PAYMENT_WORDS,
  seat: NOT_FOR_SEATS,
};

/** What one of the group is asked to roll. */
export function rollAskedOf(
  roller: Character,
  { intent, skill: name }: Pick<GroupCheck, 'intent' | 'skill'>,
): Rollable {
  const skill = name === undefined ? undefined : skillCalled(roller, name);
  return skill ? { kind: 'skill', skill } : intent;
}

function planChecks(draft: Draft, command: GroupCheck): PlannedCheck[] {
  const { actor, against = NO_OPPONENT, modifier } = command;
  const resister = actor === undefined ? resisterIn(draft, against) : draft.sheet(actor);
  insist(command.targets.length > 0, 'Nobody is there to roll.');
  insist(!resister || !command.targets.includes(resister.id), 'Nobody can roll against themselves.');
  const setup = setupOf(draft, { modifier, against: against.kind === 'total' ? against : undefined }, resister);
  return command.targets.map((id) => {
    const roller = draft.sheet(id);
    let { check } = planRoll(rollAskedOf(roller, command), roller, setup);
    if (isOpposed(check) && check.against.kind === 'none')
      check = { ...check, against: otherSideOf(draft, check, against) };
    const plan = { check, cost: FREE, karmaBonus: 0 };
    allow(obstacleTo(plan, roller));
    const targets = resister && isOpposed(check) ? [resister] : [];
    return withAdditions(draft, command, { roller, resister, targets, plan }, 'both');
  });
}
