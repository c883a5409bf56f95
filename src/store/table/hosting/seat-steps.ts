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
import { StoredActs, type SeatAct } from './stored-acts';

const ACTS_KEPT = 200;

const isRolledInSight = (entry: LogEntry): boolean =>
  entry.kind === 'roll' && !entry.relayed && !entry.secret && !!forPlayers(entry);

/** A new round rolls Perception for the hidden too. That is left out of a seat's step, since the GM may change them unseen. */
function withoutTheHidden({ before, after, ...rest }: Change<Encounter>): Change<Encounter> {
  const asAfter = (each: Combatant): Combatant =>
    (each.hidden && after.combatants.find(({ id }) => id === each.id)) || each;
  return { ...rest, before: { ...before, combatants: before.combatants.map(asAfter) }, after };
}

/** The seats' acts are theirs to undo, so they are kept apart from the GM's own steps. */
export class SeatSteps {
  /** By the ids of their commands, oldest first. Until a reload, these reach further back than the stored ones. */
  private readonly acts = new Map<string, SeatAct>();
  private readonly stored: StoredActs;

  constructor(private readonly store: Store) {
    this.stored = new StoredActs(store);
  }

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
    const act = {
      id: command.id,
      heroId,
      step: { ...step, encounters: step.encounters.map(withoutTheHidden) },
      label,
      isUndone: false,
      fightId,
      turn: this.turnIn(fightId),
      endsTurnAt,
    };
    this.acts.set(act.id, act);
    this.stored.add(act);
    for (const oldest of [...this.acts.keys()].slice(0, -ACTS_KEPT)) this.acts.delete(oldest);
    return ok({ ...applied.value, label });
  }

  /** A hero's last act that still stands, which the GM can take back for them. */
  lastOf(heroId: string | undefined): { id: string; label: string } | undefined {
    const stored = heroId ? this.stored.of(heroId) : [];
    const unstored = [...this.acts.values()].filter(
      (act) => act.heroId === heroId && stored.every(({ id }) => id !== act.id),
    );
    // An act that is too large to store empties the stored list, so those in it are always the later ones.
    const last = [...unstored, ...stored].findLast(({ isUndone }) => !isUndone);
    return last && { id: last.id, label: last.step.label };
  }

  /** What was done on one evening is not undone on the next. */
  forget(heroIds: readonly string[]): void {
    for (const heroId of heroIds) this.stored.forget(heroId);
  }

  /** For the player, who can until the turn has passed. */
  replayForSeat(heroId: string, commandId: string, type: Replay): Result<string> {
    const act = this.find(heroId, commandId);
    if (!act) return refuse('The GM’s page no longer has it. The GM can put it right by hand.');
    if (act.isUndone === (type === 'undone')) return ok(act.label);
    const { entries } = this.store.repository.logCache.of(act.fightId ?? '');
    const isPlayedOn = entries.some((entry) => orderOf(entry) > (act.endsTurnAt ?? Infinity) && isRolledInSight(entry));
    if (act.turn !== this.turnIn(act.fightId) || (isPlayedOn && type === 'undone'))
      return refuse(`That turn has passed.${type === 'undone' ? ' The GM can undo it, from the table’s dialog.' : ''}`);
    const replayed = this.replay(act, type);
    // The reason may name a foe, so the player is not given it.
    return replayed.ok ? ok(act.label) : refuse('Something has been built on it since. The GM can put it right.');
  }

  /** For the GM, who can in any turn. */
  undoForGm(heroId: string, commandId: string): Result<string> {
    const act = this.find(heroId, commandId);
    return act && !act.isUndone ? this.replay(act, 'undone') : refuse('That is no longer here.');
  }

  /** The stored act comes first, since another tab may have undone it. */
  private find(heroId: string, commandId: string): SeatAct | undefined {
    return this.stored.find(heroId, commandId) ?? this.acts.get(commandId);
  }

  /** Gives the words for what has been done. */
  private replay(act: SeatAct, type: Replay): Result<string> {
    const replayed = replayStep(this.store, this.withPresentOrder(act.step, type), type);
    if (replayed.ok) {
      const now = { ...act, step: replayed.value.step, isUndone: type === 'undone', turn: this.turnIn(act.fightId) };
      if (this.acts.has(act.id)) this.acts.set(act.id, now);
      this.stored.update(now);
    }
    publish(this.store);
    return replayed.ok ? ok(replayed.value.text) : replayed;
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
