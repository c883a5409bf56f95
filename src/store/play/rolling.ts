import { dequal } from 'dequal/lite';
import type { NewCommand, RollKindName } from '../../play/commands/command';
import { withDice, type DiceFields } from '../../play/commands/shared/checks';
import type { RollEntry } from '../../play/log/entry';
import { rollIn, rootOf } from '../../play/log/log';
import { amountOf, offersFor, type Next } from '../../play/log/offers';
import { strikePool, type Rollable } from '../../play/plan';
import { sheetIn } from '../../play/scene';
import { describeCost, isFree, type Action } from '../../rules/character/action';
import { nameOf, type Character } from '../../rules/character/character';
import { strikeOf } from '../../rules/character/gear';
import { ownerOf } from '../../rules/character/minion';
import { rollDice } from '../../rules/dice/dice';
import { parseFaces } from '../../rules/dice/notation';
import { diceOf } from '../../rules/dice/pool';
import { BONUS, parseWhole } from '../../rules/numbers';
import { ok } from '../../rules/result';
import { rulesOf } from '../../rules/versions/versions';
import { tieToPayment } from '../records/history';
import { clearToast, toast } from '../screen/notices';
import { isGmView, openDialog, showView } from '../screen/screen';
import type { WaitingRoll } from '../state/rolling';
import type { Store } from '../store';
import { deedToAim } from './aiming';
import { perform, performHere } from './commands';
import { showOrTell } from './gm-panel';
import { neededDice, type NeededDice } from './needed-dice';
import { irregularityOf, noteDeed } from './order-of-play';
import { showRoll, stopWaiting, withdrawRequest } from './panel';
import { cautionAgainst, isUsersRoll, spendInputs, withInputs } from './roll-inputs';
import { addressOf, offersInHand, sceneFor } from './scene';

/**
 * The way in for every roll: alone, in an encounter, in a party or from a seat. It warns of a waste or a roll out of order, unless the player
 * `isAdvised` already, and asks for any dice that people must throw. Once it waits for neither, `makeRoll` takes over.
 */
export function requestRoll(
  store: Store,
  { isAdvised, ...command }: NewCommand<RollKindName> & { isAdvised?: boolean },
): void {
  const seated = store.table.getState().host?.live ?? [];
  const caution = isAdvised ? undefined : cautionAgainst(store, command);
  const needed = caution ? ok([]) : neededDice(store, { command, seated });
  if (!needed.ok) return toast(store, needed.message);
  const { view } = store.screen.getState();
  showView(store, isGmView(view) ? view : 'play');
  if (command.kind === 'gmRoll' && store.rolling.getState().waiting) return rollBeside(store, command);
  if (!caution && needed.value.length === 0) return makeRoll(store, command);
  clearToast(store);
  wait(store, { id: store.world.newId(), command, seated, caution }, needed.value);
}

/** A roll waits in the panel. A request of the GM's that only seated players can answer waits beside it. */
function wait(store: Store, roll: WaitingRoll, needed: NeededDice[]): void {
  const { waiting, asked = [] } = store.rolling.getState();
  const isAsked = asked.some(({ id }) => id === roll.id);
  if (!isAsked && (roll.command.kind !== 'groupCheck' || needed.some(({ isAwaited }) => !isAwaited)))
    return store.rolling.setState({ waiting: roll });
  store.rolling.setState({
    asked: isAsked ? asked.map((each) => (each.id === roll.id ? roll : each)) : [...asked, pinned(store, roll)],
    ...(waiting?.id === roll.id && { waiting: undefined }),
  });
}

/** A request with the place and the modifier that it has now, so that it keeps them while the GM does other things. */
function pinned(store: Store, roll: WaitingRoll): WaitingRoll {
  const command = { ...withInputs(store, roll.command), ...addressOf(store, roll.command) };
  if (command.modifier) store.nextRoll.setState({ modifierText: '0' });
  return { ...roll, command };
}

/** Gives the waiting roll more of its dice, and makes it if it needs no others. The view and any dialog stay as they are. */
export function supplyDice(store: Store, waiting: WaitingRoll, dice: Pick<DiceFields, 'thrown' | 'added'>): void {
  const command = withDice(waiting.command, dice);
  const needed = neededDice(store, { ...waiting, command });
  if (needed.ok && needed.value.length > 0) return wait(store, { ...waiting, command }, needed.value);
  if (withdrawRequest(store, waiting.id)) rollBeside(store, command);
  else makeRoll(store, command);
}

/** Makes a roll that must not disturb whatever else the GM is at. It is a toast, unless the panel is free for it. */
function rollBeside(store: Store, command: NewCommand<RollKindName>): void {
  const rolls = performHere(store, command)?.entries.filter((each) => each.kind === 'roll') ?? [];
  showOrTell(store, rolls, !store.world.prefersStillness());
}

/** Adds this tab's inputs to a roll, sends it to the GM's browser or applies it here, and shows it. */
function makeRoll(store: Store, asked: NewCommand<RollKindName>): void {
  const irregular = asked.kind === 'roll' && irregularityOf(store, asked);
  const command = { ...withInputs(store, asked), ...(irregular && { irregular }) };
  const sent = command.kind === 'roll' ? store.table.getState().seat?.session.sendRoll(command) : undefined;
  const entry = sent ? sent.foreseen : performHere(store, command)?.entries.find((each) => each.kind === 'roll');
  if (!entry) return stopWaiting(store);
  if (asked.kind === 'roll') noteDeed(store, asked, entry);
  const isRepeatable = asked.kind === 'roll' && asked.cause === undefined && isUsersRoll(store, asked);
  store.rolling.setState({
    usedUp: spendInputs(store, command, entry) || !!entry.paid,
    ...(sent && { foreseen: entry, aiming: undefined }),
    ...(isRepeatable && {
      repeat: { command: { ...asked, thrown: undefined, added: undefined }, name: entry.roll.own.name },
    }),
  });
  const hit = command.kind === 'roll' && command.intent.kind === 'sequel' && hitInSight(store, command.cause);
  if (hit) store.rolling.setState({ shownId: hit.id, waiting: undefined });
  else showNewRoll(store, entry, entry.actor.id in (command.thrown ?? {}));
}

/** Shows a roll that has just been made, and goes on with what it calls for. */
function showNewRoll(store: Store, entry: RollEntry, isThrownByHand: boolean): void {
  const { log } = store.repository.logCache;
  const { view, characterId } = store.screen.getState();
  const { own, against } = entry.roll;
  const target = entry.targets[0]?.id;
  const isIncoming =
    view === 'play' &&
    entry.payload?.kind === 'wounds' &&
    ownerOf(entry.actor.id) !== characterId &&
    ownerOf(target ?? '') === characterId;
  const hasDiceToThrow =
    (own.faces.length > 0 && !isThrownByHand) || (against.kind === 'pool' && against.pool.faces.length > 0);
  showRoll(store, entry.id, hasDiceToThrow && !isIncoming && !store.world.prefersStillness());
  if (isIncoming && target)
    openDialog(store, { kind: 'takeDamage', characterId: target, cause: entry.id, amount: amountOf(log, entry) });
  else rollOn(store, entry.id);
}

/**
 * The check behind a roll, if it stays on the stage with its damage under it: in an encounter, and wherever the open
 * character has aimed it at someone.
 */
function hitInSight(store: Store, entryId: string | undefined): RollEntry | undefined {
  const [{ log }, { view, characterId }] = [store.repository.logCache, store.screen.getState()];
  const entry = rollIn(log, entryId);
  const root = entry && rootOf(log, entry);
  const isAimed =
    !!root?.sequel && !root.sequel.incoming && ownerOf(root.actor.id) === characterId && root.targets.length > 0;
  return view === 'encounter' || (view === 'play' && isAimed) ? root : undefined;
}

/** Whether a roll is of a potion that its owner drinks on their own sheet. */
function isDrunk({ screen }: Store, { actor, targets, payload, paid }: RollEntry): boolean {
  const isForSelf = targets.length === 1 && targets[0]?.id === actor.id;
  return payload?.kind === 'healing' && !!paid?.item && isForSelf && screen.getState().view === 'play';
}

/** Has a potion heal its owner. */
function drink(store: Store, { id, actor }: RollEntry): void {
  if (perform(store, { kind: 'deliver', actor: actor.id, targets: [actor.id], cause: id })) tieToPayment(store, id);
}

/** Takes the step after a roll that leaves nothing to decide: rolls such a hit's damage, or has a potion heal. */
export function rollOn(store: Store, entryId: string): void {
  const entry = rollIn(store.repository.logCache.log, entryId);
  const isPotion = !!entry && isDrunk(store, entry);
  if (!entry || !(isPotion || hitInSight(store, entryId))) return;
  const { next } = offersFor(sceneFor(store, { cause: entryId }), entry);
  if (isPotion && next?.kind === 'deliver') drink(store, entry);
  if (next?.kind === 'roll' && next.isSure && next.sequel.pool.terms.length > 0) rollSequel(store, next);
}

/** Has the sheet roll for the player who is asked next or, if they are awaited, for all who are. */
export function rollForThem(store: Store, request?: WaitingRoll): void {
  const { waiting: inPanel, asked } = store.rolling.getState();
  const waiting = request ?? inPanel ?? asked?.[0];
  const needed = waiting && neededDice(store, waiting);
  if (!waiting || !needed?.ok) return;
  const due = needed.value[0]?.isAwaited ? needed.value : needed.value.slice(0, 1);
  const faces = due.map(({ party, pool }) => [party.id, rollDice(diceOf(pool.terms), store.chance.random)]);
  supplyDice(store, waiting, { thrown: Object.fromEntries(faces) });
}

/** Takes what was thrown for the waiting roll, or gives the reason why it cannot be right. */
export function enterThrow(store: Store, text: string): string | undefined {
  const { waiting } = store.rolling.getState();
  const needed = waiting ? neededDice(store, waiting) : ok([]);
  if (!needed.ok) return needed.message;
  const [next] = needed.value;
  if (!waiting || !next) return void stopWaiting(store);
  const thrown = next.wants === 'faces' ? parseFaces(text, diceOf(next.pool.terms).sides) : parseWhole(text, BONUS);
  if (!thrown.ok) return thrown.message;
  supplyDice(store, waiting, { thrown: { [next.party.id]: thrown.value } });
  return undefined;
}

// The rest are what the controls call. Each works out a command, and hands it to `requestRoll`.

export function roll(store: Store, actor: string, intent: Rollable, targets?: string[]): void {
  const deed = !targets && deedToAim(store, actor, intent);
  if (deed) store.rolling.setState({ aiming: { deed, ticked: [], isAsking: true, actorId: actor } });
  else requestRoll(store, { kind: 'roll', actor, intent, ...(targets && { targets }) });
}

/** Uses something from the pack. What heals with no check is for its owner. */
export function rollFromPack(store: Store, actor: string, action: Action): void {
  const isPotion = action.then === 'healing' && (action.roll === 'none' || action.roll === 'dice');
  roll(store, actor, { kind: 'action', action }, isPotion ? [actor] : undefined);
}

/** Rolls what a hit leads to, first asking for the dice of a weapon that has none yet. */
export function rollSequel(store: Store, { from, roller, sequel }: Next & { kind: 'roll' }): void {
  const command = { kind: 'roll', actor: roller.id, cause: from.id, intent: { kind: 'sequel', smite: 0 } } as const;
  const striker = sheetIn(sceneFor(store, command), roller.id);
  const lacksDice = sequel.isBlow && sequel.pool.terms.length === 0 && striker && !strikeOf(striker).damage;
  if (lacksDice) openDialog(store, { kind: 'weaponDamage', characterId: roller.id, cause: from.id });
  else requestRoll(store, command);
}

/** Rolls what the character strikes with. If that has just hit, this is the hit's damage. */
export function dealDamage(store: Store, character: Character): void {
  const next = offersInHand(store, character.id)?.next;
  const hit = next && rootOf(store.repository.logCache.log, next.from);
  const isThatHit = !hit?.sequel?.incoming && dequal(hit?.sequel?.pool, strikePool(character));
  if (isThatHit && next?.kind === 'roll') rollSequel(store, next);
  else if (isThatHit && next?.kind === 'deliver' && next.targets.length > 0) {
    showRoll(store, hit?.id);
    toast(store, 'That hit’s damage is rolled already, and waits to be applied.');
  } else if (strikeOf(character).damage) roll(store, character.id, { kind: 'damage', smite: 0 });
  else openDialog(store, { kind: 'weaponDamage', characterId: character.id });
}

/** Opens the talent. A talent that adds damage goes with the hit in hand, if there is one. */
export function openTalent(store: Store, characterId: string): void {
  const user = sheetIn(sceneFor(store, { actor: characterId }), characterId);
  if (user?.minions.length && rulesOf(user).talent?.(user)?.buys === 'story')
    return openDialog(store, { kind: 'summon', characterId });
  const { next, smite } = offersInHand(store, characterId) ?? {};
  openDialog(store, {
    kind: 'talent',
    characterId,
    ...(smite && next && { cause: next.from.id }),
  });
}

/** Rolls the last roll again. A roll that has a price is never paid for without asking. */
export function repeatRoll(store: Store): void {
  const { repeat } = store.rolling.getState();
  if (!repeat) return;
  const { command, name } = repeat;
  const { intent, actor, targets } = command;
  if (intent.kind === 'spell' || (intent.kind === 'damage' && intent.smite > 0))
    return openDialog(store, { kind: 'talent', characterId: actor, intent, ...(targets && { targets }) });
  if (intent.kind !== 'action') return requestRoll(store, command);
  const action = sheetIn(sceneFor(store, command), actor)?.actions.find(({ id }) => id === intent.action.id);
  if (!action) toast(store, `${name} is no longer on the sheet.`);
  else if (!isFree(action))
    toast(store, `${nameOf(action)} costs ${describeCost(action)}. Use its own button to pay for it.`);
  else requestRoll(store, command);
}
