import { create } from 'zustand';
import type { Character } from '../rules/character';
import { rollCheck, type Roll } from '../rules/check';
import { parseFaces } from '../rules/notation';
import { obstacleTo, planRoll, withKarmaBonus, type Intent, type Plan } from '../rules/plan';
import { diceOf } from '../rules/pool';
import { shiftVital } from '../rules/vitals';
import type { RollEntry } from '../save/log';
import { newId, secureRandom } from '../save/random';
import { activeCharacter, latest, publish, useCharacters } from './characters';
import { act, type Action } from './edits';
import { clearToast, toast } from './notices';
import { showView } from './screen';
import { useSettings } from './settings';
import { logbook } from './storage';
import { currentTable, readModifier, usePreview, useTableInputs } from './table';

/** From the click to the verdict. The dice's own animation, in `dice.css`, is a little shorter. */
export const TUMBLE_MS = 540;

interface Request {
  intent: Intent;
  /** The failed roll that a reroll replaces. */
  replacesEntryId?: string;
}

interface RollingState {
  /** The logged roll that the panel shows. */
  shownId?: string;
  /** Whether its dice are still in the air. The roll itself is already decided and logged. */
  tumbling: boolean;
  /** The roll that waits for the faces of real dice. */
  waiting?: Request;
  /** What the repeat key rolls. */
  repeat?: Intent;
}

export const useRolling = create<RollingState>(() => ({ tumbling: false }));

useCharacters.subscribe(({ activeId }, before) => {
  if (activeId === before.activeId) return;
  useRolling.setState({ tumbling: false }, true);
  useTableInputs.setState({ karmaBonus: 0 });
});

let landing: ReturnType<typeof setTimeout> | undefined;

export function showRoll(shownId: string | undefined, tumbling = false): void {
  clearTimeout(landing);
  useRolling.setState({ shownId, tumbling, waiting: undefined });
  usePreview.setState({ intent: undefined });
  if (tumbling) landing = setTimeout(() => useRolling.setState({ tumbling: false }), TUMBLE_MS);
}

/** What undoing its cost leaves of a roll. */
const unpaid = (roll: Roll, { akasha }: Plan): Roll => ({
  ...withKarmaBonus(roll, 0),
  ...(akasha > 0 && { refunded: true }),
});

/** The roll stays in the log whatever is undone. What it cost, and what that bought, are a step to undo. */
function pay({ karma, akasha }: Plan, { replacesEntryId }: Request, character: Character, entry: RollEntry): void {
  const bought = replacesEntryId ? 'a reroll' : entry.roll.own.name;
  const cost = [karma > 0 && `${karma} karma`, akasha > 0 && `${akasha} Akasha`].filter(Boolean).join(' and ');
  const roll: Action['roll'] = replacesEntryId
    ? { entryId: replacesEntryId, change: (failed) => ({ ...failed, rerolled: true }) }
    : { entryId: entry.id, change: () => entry.roll };
  act({
    actorId: character.id,
    label: `spend ${cost} on ${bought}`,
    edits: [[character.id, (each) => shiftVital(shiftVital(each, 'karma', -karma), 'akasha', -akasha)]],
    roll,
  });
}

/** The modifier, a karma bonus and a typed total each serve one roll. */
function spendInputs({ check, karma }: Plan, { intent }: Request): void {
  if (check.against.kind === 'lowered') return;
  useTableInputs.setState(({ modifierText, opponentText, karmaBonus }) => ({
    modifierText: readModifier(modifierText).ok ? '0' : modifierText,
    opponentText: check.against.kind === 'total' && intent.kind !== 'reroll' ? '' : opponentText,
    karmaBonus: karma > 0 && intent.kind !== 'reroll' ? 0 : karmaBonus,
  }));
}

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

function carryOut(plan: Plan, request: Request, character: Character, faces?: number[]): void {
  const roll = rollCheck(plan.check, secureRandom, faces);
  const entry: RollEntry = { id: newId(), at: Date.now(), roll };
  const hasDiceToThrow = (!faces && roll.own.faces.length > 0) || roll.against.kind === 'pool';
  logbook.put(character.id, [{ ...entry, roll: unpaid(roll, plan) }]);
  showRoll(entry.id, hasDiceToThrow && !prefersStillness());
  if (plan.karma > 0 || plan.akasha > 0) pay(plan, request, character, entry);
  else publish();
  spendInputs(plan, request);
  // A reroll, and the dice of a spell that has been paid for, each happen once.
  const { intent } = request;
  if (intent.kind !== 'reroll' && !(intent.kind === 'spellDice' && intent.paid))
    useRolling.setState({ repeat: intent });
}

function prepare({ intent }: Request): { plan: Plan; character: Character } | undefined {
  const shown = activeCharacter();
  const character = shown && latest(shown.id);
  if (!character) return undefined;
  const plan = planRoll(intent, character, currentTable(character));
  const obstacle = obstacleTo(plan, character);
  if (obstacle) toast(obstacle);
  return obstacle ? undefined : { plan, character };
}

/** Rolls for the active character or, with real dice, asks for their faces. */
export function roll(intent: Intent, replacesEntryId?: string): void {
  const request = { intent, replacesEntryId };
  const ready = prepare(request);
  if (!ready) return;
  showView('play');
  clearToast();
  const needsFaces = useSettings.getState().realDice && diceOf(ready.plan.check.own.terms).sides.length > 0;
  if (needsFaces) useRolling.setState({ waiting: request });
  else carryOut(ready.plan, request, ready.character);
}

/** Finishes the waiting roll, or gives the reason why these faces cannot be right. */
export function enterFaces(text: string): string | undefined {
  const { waiting } = useRolling.getState();
  const ready = waiting && prepare(waiting);
  if (!ready) return undefined;
  const faces = parseFaces(text, diceOf(ready.plan.check.own.terms).sides);
  if (!faces.ok) return faces.message;
  carryOut(ready.plan, waiting, ready.character, faces.value);
  return undefined;
}

export const stopWaiting = (): void => useRolling.setState({ waiting: undefined });

export function repeatRoll(): void {
  const { repeat } = useRolling.getState();
  if (repeat) roll(repeat);
}
