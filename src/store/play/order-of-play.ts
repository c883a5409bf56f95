import * as v from 'valibot';
import type { NewCommand } from '../../play/commands/command';
import { hasAttacked } from '../../play/encounter/has-attacked';
import {
  actingIn,
  actingInSight,
  fightersOf,
  idOfOpenTurn,
  openTurnsOf,
  turnInSightOf,
  turnOf,
} from '../../play/encounter/turns';
import type { Irregularity, RollEntry } from '../../play/log/entry';
import { isVoid, rollIn } from '../../play/log/log';
import { nameOfFall } from '../../play/log/words';
import { plainSetup, planRoll, rollableOf } from '../../play/plan';
import { sheetIn } from '../../play/scene';
import { nameOf, type Character } from '../../rules/character/character';
import { ownerOf } from '../../rules/character/minion';
import { isStanding, stateOf } from '../../rules/character/vitals';
import { rulesOf } from '../../rules/versions/versions';
import { isGmView } from '../screen/screen';
import type { Store } from '../store';
import { offersInHand, sceneFor, type SceneParts } from './scene';

// Rolls that are out of the usual order of play. A player is advised first, and the log marks them for the GM.

export type OrderParts = SceneParts & Pick<Store, 'table' | 'rolling' | 'world' | 'tabStorage'>;

type Roll = NewCommand<'roll'>;

// A seat's log does not say in which turn a roll was made, so the tab keeps that for its last attack and last deed.
const ATTACK_KEY = 'last attack';
const DEED_KEY = 'last deed';
const notedRoll = v.pipe(v.string(), v.parseJson(), v.object({ turn: v.string(), entryId: v.string() }));

const rollerOf = (store: OrderParts, command: Roll): Character | undefined =>
  sheetIn(sceneFor(store, command), command.actor);

/** An `attack` is a blow or a hostile spell. Any `other` deed is healing, an action or loose damage. A defense is neither. */
function deedOf(store: OrderParts, command: Roll): 'attack' | 'other' | undefined {
  const roller = rollerOf(store, command);
  const intent = roller && rollableOf(roller, command.intent);
  if (!roller || !intent) return undefined;
  if (intent.kind === 'damage') return 'other';
  const asked = store.table.getState().seat?.view?.asked?.intent;
  if (intent.kind === 'code' && asked?.kind === 'code' && asked.code === intent.code) return undefined;
  const { check, sequel, payload = sequel?.payload } = planRoll(intent, roller, plainSetup(rulesOf(roller)));
  if (check.test === 'defense') return undefined;
  const isStrike = check.code === 'physicalAttack' || check.code === 'magicalAttack';
  if (payload?.kind === 'wounds' || (isStrike && payload?.kind !== 'healing')) return 'attack';
  return intent.kind === 'spell' || intent.kind === 'action' ? 'other' : undefined;
}

interface Turn {
  id: string;
  isOwn: boolean;
  /** Whether the fight's log has an attack in it already, which may have been rolled in another browser or tab. */
  hasAttack?: boolean | undefined;
}

/** The present turn of the fight that the roller is in, as this tab sees it. A seat knows nothing of a hidden foe's. */
function turnFor(store: OrderParts, command: Roll): Turn | undefined {
  const { seat } = store.table.getState();
  if (seat?.heroId === ownerOf(command.actor)) {
    const turn = seat.status === 'connected' ? seat.turn : undefined;
    return turn && { id: turn.id, isOwn: turn.actorId === command.actor, hasAttack: seat.view?.fight?.hasAttacked };
  }
  const { encounter, characters, log } = sceneFor(store, command);
  if (!encounter) return undefined;
  const fighters = fightersOf(encounter, characters);
  const [acting, inSight] = [actingIn(encounter, fighters), actingInSight(encounter, fighters)];
  // Whoever the players see acting is in turn, even while a hidden turn is open.
  if (inSight?.id === command.actor && inSight.id === encounter.acting) {
    const hasAttack = hasAttacked(encounter, log, store.repository.logCache.of(encounter.id).entries);
    return { id: `${encounter.id} ${turnInSightOf(encounter)}`, isOwn: true, hasAttack };
  }
  const open = inSight?.id === command.actor && openTurnsOf(encounter).find(({ id }) => id === command.actor);
  if (open) return { id: `${encounter.id} ${idOfOpenTurn(encounter, open)}`, isOwn: true };
  return acting && { id: `${encounter.id} ${turnOf(encounter)}`, isOwn: acting.id === command.actor };
}

function notedIn({ tabStorage, repository }: OrderParts, key: string, turnId: string): RollEntry | undefined {
  const last = v.safeParse(notedRoll, tabStorage.read(key));
  const { log } = repository.logCache;
  const entry = last.success && last.output.turn === turnId ? rollIn(log, last.output.entryId) : undefined;
  return entry && !isVoid(log, entry) ? entry : undefined;
}

const hasAttackedIn = (store: OrderParts, turnId: string): boolean => !!notedIn(store, ATTACK_KEY, turnId);

/** The last attack, spell or action that this tab rolled for the one whose turn that is. */
export const lastDeedIn = (store: OrderParts, turnId: string): RollEntry | undefined =>
  notedIn(store, DEED_KEY, turnId);

/** Notes a roll that has been made, if it is a deed of its roller's turn. */
export function noteDeed(store: OrderParts, command: Roll, { id }: RollEntry): void {
  const turn = turnFor(store, command);
  const deed = turn?.isOwn && deedOf(store, command);
  if (!turn || !deed) return;
  const note = JSON.stringify({ turn: turn.id, entryId: id });
  store.tabStorage.write(DEED_KEY, note);
  if (deed === 'attack' && !hasAttackedIn(store, turn.id)) store.tabStorage.write(ATTACK_KEY, note);
}

export function irregularityOf(store: OrderParts, command: Roll): Irregularity | undefined {
  if (command.intent.kind === 'damage') {
    const next = offersInHand(store, command.actor)?.next;
    return next?.kind === 'over' && next.why === 'missed' && next.from.sequel?.isBlow ? 'afterMiss' : undefined;
  }
  const turn = turnFor(store, command);
  if (!turn || deedOf(store, command) !== 'attack') return undefined;
  if (!turn.isOwn) return 'outOfTurn';
  return turn.hasAttack || hasAttackedIn(store, turn.id) ? 'again' : undefined;
}

const ADVICE: Record<Irregularity, (name: string) => string> = {
  outOfTurn: (name) => `It is not ${name}’s turn.`,
  again: (name) => `${name} has already attacked in this turn.`,
  afterMiss: (name) => `${name}’s attack missed, and damage follows only a hit.`,
};

/** The advice to give before such a roll. The GM decides who acts, and so is told only of someone who is not standing. */
export function whyOutOfOrder(store: OrderParts, command: Roll): string | undefined {
  const roller = rollerOf(store, command);
  if (!roller) return undefined;
  if (!isStanding(roller) && deedOf(store, command))
    return `${nameOf(roller)} is ${nameOfFall(stateOf(roller).kind)}, and takes no action.`;
  const irregular = isGmView(store.screen.getState().view) ? undefined : irregularityOf(store, command);
  return irregular && ADVICE[irregular](nameOf(roller));
}
