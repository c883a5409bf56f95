import type { Command } from '../../../play/commands/command';
import type { Combatant, Encounter } from '../../../play/encounter/encounter';
import { turnInSightOf } from '../../../play/encounter/turns';
import { orderOf, type LogEntry } from '../../../play/log/entry';
import { labelOf } from '../../../play/log/event-words';
import { entriesForPlayers, forPlayers } from '../../../play/log/for-players';
import type { Change } from '../../../play/merge/change';
import { ok, refuse, type Result } from '../../../rules/result';
import { rulesOf } from '../../../rules/versions/versions';
import { applyAndSave, type Performed } from '../../play/commands';
import { replayStep } from '../../records/replay';
import type { Step } from '../../state/history';
import type { Replay } from '../../state/history';
import type { Store } from '../../store';
import { publish } from '../../sync/saved';

const ACTS_KEPT = 200;

/** Something that a seated player did through the GM's browser. */
interface SeatStep {
  heroId: string;
  step: Step;
  /** Its label, as far as the player may know it. */
  label: string;
  isUndone: boolean;
  /** The fight that it was in, and the turn in which it, or its undoing, left that. */
  fightId: string | undefined;
  turn: string | undefined;
  /** For the end of a turn: the place in the log after which the next one has been played in. */
  endsTurnAt: number | undefined;
}

const isRolledInSight = (entry: LogEntry): boolean =>
  entry.kind === 'roll' && !entry.relayed && !entry.secret && !!forPlayers(entry);

/** A new round rolls Perception for the hidden too. That is left out of a seat's step, since the GM may change them unseen. */
function withoutTheHidden({ before, after, ...rest }: Change<Encounter>): Change<Encounter> {
  const asAfter = (each: Combatant): Combatant =>
    (each.hidden && after.combatants.find(({ id }) => id === each.id)) || each;
  return { ...rest, before: { ...before, combatants: before.combatants.map(asAfter) }, after };
}

/** The seats' acts are theirs to undo, so they are kept apart from the GM's own steps. They last until a reload. */
export class SeatSteps {
  /** By the ids of their commands, oldest first. */
  private readonly acts = new Map<string, SeatStep>();

  constructor(private readonly store: Store) {}

  run(command: Command, heroId: string): Result<Performed & { label: string | undefined }> {
    const applied = applyAndSave(this.store, command);
    if (!applied.ok) return applied;
    const { step, entries } = applied.value;
    if (!step) return ok({ ...applied.value, label: undefined });
    const told = entriesForPlayers(entries).find((entry) => entry.kind === 'event' && entry.who.includes(heroId));
    const isEndOfTurn = command.kind === 'nextTurn';
    const label = isEndOfTurn ? 'end turn' : told?.kind === 'event' ? labelOf(told) : 'that';
    const fightId = command.encounter;
    const endsTurnAt = isEndOfTurn ? Math.max(...entries.map(orderOf)) : undefined;
    this.acts.set(command.id, {
      heroId,
      step: { ...step, encounters: step.encounters.map(withoutTheHidden) },
      label,
      isUndone: false,
      fightId,
      turn: this.turnIn(fightId),
      endsTurnAt,
    });
    for (const oldest of [...this.acts.keys()].slice(0, -ACTS_KEPT)) this.acts.delete(oldest);
    return ok({ ...applied.value, label });
  }

  /** A hero's last act that still stands, which the GM can take back for them. */
  lastOf(heroId: string | undefined): { id: string; label: string } | undefined {
    const [id, act] = [...this.acts].findLast(([, each]) => each.heroId === heroId && !each.isUndone) ?? [];
    return id && act ? { id, label: act.step.label } : undefined;
  }

  /** For the player, who can until the turn has passed. */
  replayForSeat(commandId: string, type: Replay): Result<string> {
    const act = this.acts.get(commandId);
    if (!act) return refuse('The GM’s page no longer has it. The GM can put it right by hand.');
    if (act.isUndone === (type === 'undone')) return ok(act.label);
    const { entries } = this.store.repository.logCache.of(act.fightId ?? '');
    const isPlayedOn = entries.some((entry) => orderOf(entry) > (act.endsTurnAt ?? Infinity) && isRolledInSight(entry));
    if (act.turn !== this.turnIn(act.fightId) || (isPlayedOn && type === 'undone'))
      return refuse(`That turn has passed.${type === 'undone' ? ' The GM can undo it, from the table’s dialog.' : ''}`);
    const replayed = this.replay(commandId, type);
    // The reason may name a foe, so the player is not given it.
    return replayed.ok ? ok(act.label) : refuse('Something has been built on it since. The GM can put it right.');
  }

  /** Gives the words for what has been done. */
  replay(commandId: string, type: Replay): Result<string> {
    const act = this.acts.get(commandId);
    if (!act) return refuse('That is no longer here.');
    const replayed = replayStep(this.store, this.withPresentOrder(act.step, type), type);
    publish(this.store);
    if (!replayed.ok) return replayed;
    this.acts.set(commandId, {
      ...act,
      step: replayed.value.step,
      isUndone: type === 'undone',
      turn: this.turnIn(act.fightId),
    });
    return ok(replayed.value.text);
  }

  /** Under Perception, an order set by hand goes with its round. The GM may have set one only to move someone hidden. */
  private withPresentOrder(step: Step, type: Replay): Step {
    const side = type === 'undone' ? 'after' : 'before';
    const encounters = step.encounters.map((change) => {
      const now = this.store.repository.encounters.latest(change.after.id);
      return now && rulesOf(now).turnOrder === 'perception' && change.before.round !== change.after.round
        ? { ...change, [side]: { ...change[side], order: now.order } }
        : change;
    });
    return { ...step, encounters };
  }

  private turnIn(fightId: string | undefined): string | undefined {
    const fight = this.store.repository.encounters.latest(fightId ?? '');
    return fight && turnInSightOf(fight);
  }
}
