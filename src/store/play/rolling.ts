import { dequal } from 'dequal/lite';
import { previewRoll } from '../../play/commands/apply';
import type { Address, FollowUp, GroupCommand, RollCommand } from '../../play/commands/command';
import type { Throw } from '../../play/commands/roll';
import { participantOf, type Participant, type RollEntry } from '../../play/log/entry';
import { rollIn, rootOf } from '../../play/log/log';
import { amountOf, offersFor, type Next, type Offers } from '../../play/log/offers';
import { MODIFIER, strikePool, type Intent } from '../../play/plan';
import { sheetIn } from '../../play/scene';
import { describeCost, isFree } from '../../rules/character/action';
import { nameOf, type Character } from '../../rules/character/character';
import { strikeOf } from '../../rules/character/gear';
import { withKarmaBonus } from '../../rules/checks/check';
import { parseFaces } from '../../rules/dice/notation';
import { diceOf, type Pool } from '../../rules/dice/pool';
import { BONUS, parseWhole } from '../../rules/numbers';
import { ok, type Result } from '../../rules/result';
import { clearToast, toast } from '../screen/notices';
import { openDialog, showView } from '../screen/screen';
import type { Store } from '../store';
import { later } from '../timers';
import { perform } from './commands';
import { modifierOf, readOpponent, typeOpponent } from './next-roll';
import { commandOf, sceneFor } from './scene';

/** From the click to the verdict. The dice's own animation, in `dice.css`, is a little shorter. */
const TUMBLE_MS = 540;

/** A roll as it is asked for. The next roll's inputs are added at the moment that it is made. */
export type RollRequest = Address &
  ((Omit<RollCommand, 'targets' | 'intent'> & { targets?: string[]; intent: Intent | FollowUp }) | GroupCommand);

/** Dice that someone has to throw on the table first. */
export interface Ask {
  party: Participant;
  pool: Pool;
  wants: 'faces' | 'total';
}

export interface RollingState {
  /** The logged roll that the panel shows. */
  shownId?: string | undefined;
  /** Whether its dice are still in the air. The roll itself is already decided and logged. */
  tumbling: boolean;
  /** The roll that waits for dice from the table. Each asking has an id of its own. */
  waiting?: { id: string; request: RollRequest } | undefined;
  /** What the repeat key rolls. */
  repeat?: RollRequest;
  /** Whether the last roll used something up, so that the second half of a double click must not roll again. */
  usedUp?: boolean;
}

export function landDice({ rolling }: Store): void {
  if (rolling.getState().tumbling) rolling.setState({ tumbling: false });
}

export function showRoll(store: Store, shownId: string | undefined, tumbling = false): void {
  store.rolling.setState({ shownId, tumbling, waiting: undefined });
  if (store.preview.getState().intent) store.preview.setState({ intent: undefined });
  if (tumbling) later(store, 'landing', TUMBLE_MS, () => landDice(store));
}

export const stopWaiting = ({ rolling }: Store): void => rolling.setState({ waiting: undefined });

function commandFor(store: Store, request: RollRequest): RollCommand | GroupCommand {
  const inputs = store.nextRoll.getState();
  const modifier = modifierOf(inputs);
  if (request.kind === 'groupCheck') return { modifier, ...request };
  const command = { modifier, karmaBonus: inputs.karmaBonus, ...request, targets: request.targets ?? [] };
  const roller = store.repository.characters.latest(request.actor);
  if (request.targets || request.cause !== undefined || !roller || store.screen.getState().view === 'encounter')
    return command;
  const opponent = readOpponent(inputs, roller, store.repository.characters.records);
  if (!opponent.ok) return command;
  return opponent.value.kind === 'character'
    ? { ...command, targets: [opponent.value.character.id] }
    : { ...command, against: opponent.value };
}

/** The checks that a request would roll now. */
export function previewRequest(store: Store, request: RollRequest): Result<Throw[]> {
  const command = commandOf(store, commandFor(store, request));
  return previewRoll(sceneFor(store, command), command, store.chance);
}

/** The next dice that a request needs from the table: those of a player who calls their totals, or real dice. */
export function askFor(store: Store, request: RollRequest): Result<Ask | undefined> {
  const { encounter } = sceneFor(store, { targets: [], ...request });
  const callers = new Set(encounter?.combatants.flatMap(({ id, playerRolls }) => (playerRolls ? [id] : [])));
  const { realDice } = store.settings.getState();
  if (!realDice && callers.size === 0) return ok(undefined);
  const throws = previewRequest(store, request);
  if (!throws.ok) return throws;
  const asks = throws.value.flatMap(
    ({
      roller,
      resister,
      plan: {
        check: { own, against },
      },
    }): Ask[] => [
      ...(callers.has(roller.id) || (realDice && request.kind === 'roll')
        ? [
            {
              party: participantOf(roller),
              pool: own,
              wants: callers.has(roller.id) ? ('total' as const) : ('faces' as const),
            },
          ]
        : []),
      ...(resister && callers.has(resister.id) && against.kind === 'pool'
        ? [{ party: participantOf(resister), pool: against.pool, wants: 'total' as const }]
        : []),
    ],
  );
  return ok(
    asks.find(({ party, pool }) => diceOf(pool.terms).sides.length > 0 && !(party.id in (request.thrown ?? {}))),
  );
}

/** The modifier, a karma bonus and a typed total each serve one roll. Says whether any did. */
function spendInputs(store: Store, command: RollCommand | GroupCommand, { roll }: RollEntry): boolean {
  const usedModifier = !!command.modifier && roll.own.terms.some(({ label }) => label === MODIFIER);
  const usedKarma = withKarmaBonus(roll, 0).own.terms.length < roll.own.terms.length;
  const usedTotal = command.kind === 'roll' && command.against?.kind === 'total' && roll.against.kind === 'total';
  if (usedModifier) store.nextRoll.setState({ modifierText: '0' });
  if (usedKarma) store.nextRoll.setState({ karmaBonus: 0 });
  if (usedTotal) typeOpponent(store, '');
  return usedModifier || usedKarma || usedTotal;
}

function carryOut(store: Store, request: RollRequest): void {
  const command = commandFor(store, request);
  const entry = perform(store, command)?.entries.find((each) => each.kind === 'roll');
  if (!entry) return stopWaiting(store);
  const { log } = store.repository.logCache;
  const usedUp = spendInputs(store, command, entry) || !!entry.paid;
  const { thrown = {}, ...repeat } = request;
  const { own, against } = entry.roll;
  const root = rootOf(log, entry);
  store.rolling.setState({ usedUp, ...(request.kind === 'roll' && request.cause === undefined && { repeat }) });

  // An encounter keeps the attack in sight, with its damage under it.
  if (entry.link === 'sequel' && store.screen.getState().view === 'encounter')
    return store.rolling.setState({ shownId: root.id, waiting: undefined });
  const { view, characterId } = store.screen.getState();
  const isIncoming =
    view === 'play' &&
    entry.payload?.kind === 'wounds' &&
    entry.actor.id !== characterId &&
    entry.targets[0]?.id === characterId;
  const hasDiceToThrow =
    (own.faces.length > 0 && !(entry.actor.id in thrown)) || (against.kind === 'pool' && against.pool.faces.length > 0);
  showRoll(store, entry.id, hasDiceToThrow && !isIncoming && !store.world.prefersStillness());
  if (isIncoming && characterId)
    openDialog(store, { kind: 'takeDamage', characterId, cause: entry.id, amount: amountOf(log, entry) });
  else rollOn(store, entry.id);
}

/** In an encounter, a hit rolls its damage unasked. */
export function rollOn(store: Store, entryId: string): void {
  const entry = rollIn(store.repository.logCache.log, entryId);
  if (!entry || store.screen.getState().view !== 'encounter') return;
  const { next } = offersFor(sceneFor(store, { kind: 'winTie', cause: entryId }), entry);
  if (next?.kind === 'roll' && next.isSure && next.sequel.pool.terms.length > 0) rollSequel(store, next);
}

/** Rolls or, where dice must be thrown on the table, asks for them first. */
export function requestRoll(store: Store, request: RollRequest): void {
  const ask = askFor(store, request);
  if (!ask.ok) return toast(store, ask.message);
  const { view } = store.screen.getState();
  showView(store, view === 'encounter' ? view : 'play');
  if (!ask.value) return carryOut(store, request);
  clearToast(store);
  store.rolling.setState({ waiting: { id: store.world.newId(), request } });
}

export const roll = (store: Store, actor: string, intent: Intent, targets?: string[]): void =>
  requestRoll(store, { kind: 'roll', actor, intent, ...(targets && { targets }) });

/** Rolls what a hit leads to, first asking for the dice of a weapon that has none yet. */
export function rollSequel(store: Store, { from, roller, sequel }: Next & { kind: 'roll' }): void {
  const request = {
    kind: 'roll',
    actor: roller.id,
    cause: from.id,
    intent: { kind: 'sequel', smite: 0 },
    targets: [] as string[],
  } as const;
  const striker = sheetIn(sceneFor(store, request), roller.id);
  const lacksDice = sequel.isBlow && sequel.pool.terms.length === 0 && striker && !strikeOf(striker).damage;
  if (lacksDice) openDialog(store, { kind: 'weaponDamage', characterId: roller.id, cause: from.id });
  else requestRoll(store, request);
}

/** What the roll in the panel offers. */
export function shownOffers(store: Store): Offers | undefined {
  const entry = rollIn(store.repository.logCache.log, store.rolling.getState().shownId);
  return entry && offersFor(sceneFor(store, { kind: 'winTie', cause: entry.id }), entry);
}

/** Rolls what the character strikes with. If that has just hit, this is the hit's damage. */
export function dealDamage(store: Store, character: Character): void {
  const next = shownOffers(store)?.next;
  const isThatHit =
    next?.kind === 'roll' && next.roller.id === character.id && dequal(next.sequel.pool, strikePool(character));
  if (isThatHit) rollSequel(store, next);
  else if (strikeOf(character).damage) roll(store, character.id, { kind: 'damage', smite: 0 });
  else openDialog(store, { kind: 'weaponDamage', characterId: character.id });
}

/** Opens the talent. One that adds to damage goes with the hit in the panel, if there is one. */
export function openTalent(store: Store, characterId: string): void {
  const { next, smite } = shownOffers(store) ?? {};
  openDialog(store, {
    kind: 'talent',
    characterId,
    ...(smite && next?.from.actor.id === characterId && { cause: next.from.id }),
  });
}

/** Takes what was thrown for the waiting roll, or gives the reason why it cannot be right. */
export function enterThrow(store: Store, text: string): string | undefined {
  const waiting = store.rolling.getState().waiting?.request;
  const ask = waiting && askFor(store, waiting);
  if (!waiting || !ask?.ok || !ask.value) return ask?.ok === false ? ask.message : void stopWaiting(store);
  const { party, pool, wants } = ask.value;
  const thrown = wants === 'faces' ? parseFaces(text, diceOf(pool.terms).sides) : parseWhole(text, BONUS);
  if (!thrown.ok) return thrown.message;
  requestRoll(store, { ...waiting, thrown: { ...waiting.thrown, [party.id]: thrown.value } });
  return undefined;
}

/** Rolls the last roll again. One with a price is never paid for unasked. */
export function repeatRoll(store: Store): void {
  const { repeat } = store.rolling.getState();
  if (repeat?.kind !== 'roll') return;
  const { intent, actor, targets } = repeat;
  if (intent.kind === 'spell' || (intent.kind === 'damage' && intent.smite > 0)) {
    openDialog(store, { kind: 'talent', characterId: actor, intent, ...(targets && { targets }) });
  } else if (intent.kind === 'action' && !isFree(intent.action)) {
    toast(
      store,
      `${nameOf(intent.action)} costs ${describeCost(intent.action)}. Use its own button to pay for it again.`,
    );
  } else requestRoll(store, repeat);
}
