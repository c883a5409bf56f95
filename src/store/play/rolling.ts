import { dequal } from 'dequal/lite';
import { rollIn, rootOf } from '../../play/log/log';
import { amountOf, offersFor, type Next } from '../../play/log/offers';
import { strikePool, type Intent } from '../../play/plan';
import { sheetIn } from '../../play/scene';
import { describeCost, isFree } from '../../rules/character/action';
import { nameOf, type Character } from '../../rules/character/character';
import { strikeOf } from '../../rules/character/gear';
import { parseFaces } from '../../rules/dice/notation';
import { diceOf } from '../../rules/dice/pool';
import { BONUS, parseWhole } from '../../rules/numbers';
import { clearToast, toast } from '../screen/notices';
import { openDialog, showView } from '../screen/screen';
import type { Store } from '../store';
import { askFor } from './asking';
import { perform } from './commands';
import { shownOffers, showRoll, stopWaiting } from './panel';
import { commandFor, spendInputs, type RollRequest } from './request';
import { sceneFor } from './scene';

export { landDice, shownOffers, showRoll, stopWaiting, type RollingState } from './panel';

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
