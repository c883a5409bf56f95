import type { NewCommand } from '../../../play/commands/command';
import type { EventEntry, LogEntry, RollEntry } from '../../../play/log/entry';
import { describeEvent } from '../../../play/log/event-words';
import { rollIn } from '../../../play/log/log';
import { describeVerdict } from '../../../play/log/roll-words';
import { ownerOf } from '../../../rules/character/minion';
import { isStanding } from '../../../rules/character/vitals';
import { folded } from '../../../rules/text';
import type { NewsLine } from '../../../table/view/news-for-seat';
import type { Asked } from '../../../table/view/view';
import { isAskedFor } from '../../play/asked-for';
import { pickOpponent, typeOpponent } from '../../play/next-roll';
import { lastDeedIn } from '../../play/order-of-play';
import { showRoll, stopWaiting } from '../../play/panel';
import { toast } from '../../screen/notices';
import type { Seated, StandIn } from '../../state/seat';
import type { Store } from '../../store';
import { describeEnd, endAfter } from './fight-end';
import { isStandIn } from './stand-ins';

// How a player's page shows what the GM's browser has done, without interrupting the player.

/** A player who comes back is not read all that they missed. */
const MOST_SPOKEN = 3;

/** A roll that was made for or against the hero goes to the panel, and the end of a fight clears it. */
export function showArrivedRoll(store: Store, heroId: string, entries: readonly LogEntry[]): void {
  const roll = entries.findLast((entry) => entry.kind === 'roll' && !entry.undone);
  if (store.rolling.getState().waiting || store.screen.getState().characterId !== heroId) return;
  if (endAfter(entries, undefined)) showRoll(store, undefined);
  else if (roll) showRoll(store, roll.id, !store.world.prefersStillness());
}

/** The GM's answer may come when the player has rolled on or turned to another view. Its verdict is then a toast. */
export function tellVerdict(store: Store, heroId: string, entries: readonly LogEntry[]): void {
  const answer = entries.findLast((entry) => entry.kind === 'event' && entry.deed.type === 'answer' && !entry.undone);
  const roll = rollIn(store.repository.logCache.log, answer?.cause);
  const [{ view, characterId }, { shownId, waiting }] = [store.screen.getState(), store.rolling.getState()];
  const isInSight = view === 'play' && characterId === heroId && shownId === roll?.id && !waiting;
  if (roll?.isAnsweredByGm && !isInSight) toast(store, describeVerdict(roll));
}

/** What has just come from the GM. */
interface Arrivals {
  entries: readonly LogEntry[];
  /** Those of them that touch the hero, as they are to be told. */
  events: EventEntry[];
  lines: readonly NewsLine[];
  isInFight: boolean;
}

/**
 * Tells the player what has touched their hero: in a toast or, while a fight is on the screen, in the log alone. Gives
 * what is left for a screen reader to say, which hears a toast anyway.
 */
export function announce(store: Store, heroId: string, { entries, events, lines, isInFight }: Arrivals): string {
  const { view, characterId, dialog } = store.screen.getState();
  const end = endAfter(entries, undefined);
  const hasLogInSight = (isInFight || !!end) && view === 'play' && characterId === heroId && !dialog;
  const urgent = lines.filter(({ isUrgent }) => isUrgent);
  const tells = ({ covers = [] }: NewsLine, { id }: LogEntry): boolean => covers.includes(id);
  const inWords = (told: EventEntry[]): string[] => told.map((entry) => describeEvent(entry, heroId));
  if (!hasLogInSight && events.length > 0) toast(store, inWords(events.slice(-2)).join(' '));
  const unsaid = hasLogInSight
    ? [
        ...urgent.map(({ text }) => text),
        ...inWords(events.filter((entry) => !entry.ending && !lines.some((line) => tells(line, entry)))),
        ...(end ? [describeEnd(end)] : []),
      ]
    : urgent.flatMap((line) => (events.some((entry) => tells(line, entry)) ? [] : [line.text]));
  return unsaid.slice(-MOST_SPOKEN).join(' ');
}

/** Clears the panel of what would mislead once the GM has the hero's answer, or has gone on without it. */
export function followAsking(store: Store, before: Asked | undefined, now: Asked | undefined): void {
  // The hero's last verdict would pass for that of the new request.
  if (now && !before && !store.rolling.getState().waiting) showRoll(store, undefined);
  if (!before || before.rolled !== undefined || (now && now.rolled === undefined)) return;
  const { waiting } = store.rolling.getState();
  // Real dice that are typed now would make a roll that nobody asked for.
  if (waiting && isAskedFor(waiting.command, before)) stopWaiting(store);
  // An older roll would pass for the one that still waits for the others.
  if (now && !store.rolling.getState().waiting) showRoll(store, undefined);
}

/** The Opponent follows someone at the table to a new name, and is dropped once they are out of sight or felled. */
export function followOpponent(store: Store, standIns: ReadonlyMap<string, StandIn>): void {
  const { opponentId = '', opponentText } = store.nextRoll.getState();
  const opponent = standIns.get(opponentId);
  if (!isStandIn(opponentId)) return;
  if (!opponent || (opponent.role === 'foe' && !isStanding(opponent))) typeOpponent(store, '');
  else if (folded(opponent.name) !== folded(opponentText)) pickOpponent(store, opponent);
}

/**
 * What was picked for one turn is dropped when it ends, and the hero's own begins with an empty stage. A turn that is
 * taken up again, after a reload or an Undo, has its roll back, with whatever that still offers.
 */
export function followTurn(store: Store, before: Seated['turn'], now: Seated['turn']): void {
  if (before?.id === now?.id) return;
  // An Opponent from before the fight would draw the hero's attacks away from the GM's foes.
  if (!before && !isStandIn(store.nextRoll.getState().opponentId ?? '')) typeOpponent(store, '');
  const isAnothers = now?.isOwn && store.rolling.getState().aiming?.actorId !== now.actorId;
  if (before?.isOwn || !now || isAnothers) store.rolling.setState({ aiming: undefined });
  if (!now?.isOwn || store.rolling.getState().waiting) return;
  const deed = lastDeedIn(store, now.id);
  showRoll(store, deed && ownerOf(deed.actor.id) === store.screen.getState().characterId ? deed.id : undefined);
}

/** Notes the panel and the inputs before a seat's roll is shown. The function it gives puts them back, if the GM refuses. */
export function takingBack(store: Store, command: NewCommand<'roll'>, foreseen: RollEntry): () => void {
  const [{ modifierText, karmaBonus }, { shownId }] = [store.nextRoll.getState(), store.rolling.getState()];
  return () => {
    if (store.rolling.getState().shownId !== foreseen.id) return;
    store.nextRoll.setState({ modifierText, karmaBonus });
    showRoll(store, command.cause && shownId);
  };
}
