import * as v from 'valibot';
import { applyCommand, readCommand } from '../../../play/commands/apply';
import { causeIdOf, type Command, type NewCommand } from '../../../play/commands/command';
import { digestOf } from '../../../save/records/digest';
import { turnOf } from '../../../play/encounter/turns';
import type { Participant } from '../../../play/log/entry';
import { rollIn } from '../../../play/log/log';
import { amountOf } from '../../../play/log/offers';
import { nameOf } from '../../../rules/character/character';
import { mostArmorCanTake } from '../../../rules/character/vitals';
import { counted } from '../../../rules/text';
import type { SeatSplit } from '../../../table/channel/messages';
import type { AskedSplit, Sight } from '../../../table/view/view';
import { applyAndSave } from '../../play/commands';
import { commandOf, sceneFor } from '../../play/scene';
import { remember } from '../../records/history';
import { toast } from '../../screen/notices';
import type { Store } from '../../store';
import { publish } from '../../sync/saved';

const KEY = 'held hit';

const stored = v.pipe(v.string(), v.parseJson(), v.object({ command: v.unknown(), asked: v.array(v.string()) }));

interface Held {
  command: Command<'deliver'>;
  /** The heroes whose players have yet to answer. */
  asked: string[];
}

/** What a command would deal to one hero whose armor can take some of it. */
interface Blow {
  hero: Participant;
  from: Participant | undefined;
  wounds: number;
  mostOnArmor: number;
}

/**
 * The GM's wounds, while they wait for players to split them between armor and Health. Nothing is changed until the one
 * command is applied, with the answers in it, so no wound can count twice. It outlasts a reload of the GM's tab.
 */
export class HeldHit {
  private held: Held | undefined;

  constructor(private readonly store: Store) {}

  /** Those whose answers are awaited. */
  get awaited(): Participant[] {
    return this.blows().map(({ hero }) => hero);
  }

  restore(): void {
    const read = v.safeParse(stored, this.store.tabStorage.read(KEY));
    const command = read.success ? readCommand(read.output.command) : undefined;
    if (read.success && command?.ok && command.value.kind === 'deliver')
      this.held = { command: command.value, asked: read.output.asked };
  }

  /**
   * Says whether a command of the GM's has been taken over. Whatever the GM does next goes on without the players who
   * have not answered, and is itself what ends the turn.
   */
  take(command: NewCommand, asking: string[]): boolean {
    const cause = this.held?.command.cause;
    if (command.kind === 'deliver' && cause !== undefined && causeIdOf(command) === cause) {
      this.apply();
      return true;
    }
    this.apply(false);
    if (command.kind !== 'deliver' || command.toArmor !== undefined || asking.length === 0) return false;
    const whole = commandOf(this.store, command);
    const asked = this.blows({ command: whole, asked: asking }).map(({ hero }) => hero.id);
    if (asked.length > 0) this.keep({ command: whole, asked });
    return asked.length > 0;
  }

  askedOf(heroId: string, sight: Sight): AskedSplit | undefined {
    const blow = this.blows().find(({ hero }) => hero.id === heroId);
    if (!blow) return undefined;
    const { from, wounds, mostOnArmor } = blow;
    const attacker = from && from.id !== heroId && sight.of(from.id);
    const text = `${attacker ? `${nameOf(attacker)} hits you:` : 'You take'} ${counted(wounds, 'wound')}.`;
    return { id: this.idOf(blow), text, wounds, mostOnArmor };
  }

  answer(heroId: string, { asked, toArmor }: SeatSplit): void {
    const { held } = this;
    const blow = this.blows().find(({ hero }) => hero.id === heroId);
    if (!held || !blow || this.idOf(blow) !== asked) return;
    const splits = [...(held.command.splits ?? []), { hero: heroId, toArmor }];
    this.keep({ command: { ...held.command, splits }, asked: held.asked.filter((id) => id !== heroId) });
  }

  /** Applies the wounds once nobody has anything left to choose. */
  refresh(): void {
    if (this.held && this.blows().length === 0) this.apply();
  }

  /** Whoever has not answered gets their usual choice. */
  apply(mayEndTurn = true): void {
    const { store, held } = this;
    if (!held) return;
    this.keep(undefined);
    const command = this.asItStands(held.command, mayEndTurn);
    if (store.repository.logCache.log.get(command.id)) return;
    const applied = applyAndSave(store, command);
    if (!applied.ok) toast(store, `The wounds were not dealt. ${applied.message}`);
    else if (applied.value.step) remember(store, applied.value.step);
    publish(store);
  }

  /** Nothing is dealt, and a roll can be applied again. */
  drop(): void {
    this.keep(undefined);
  }

  private keep(held: Held | undefined): void {
    this.held = held;
    this.store.tabStorage.write(KEY, held ? JSON.stringify(held) : null);
  }

  /** If the wounds change, so does the id, and an answer to the old question is ignored. */
  private idOf({ wounds }: Blow): string {
    return digestOf(`${this.held?.command.id} ${wounds}`);
  }

  /** The wounds are still dealt once the turn has moved on, but then end no turn. */
  private asItStands(command: Command<'deliver'>, mayEndTurn: boolean): Command<'deliver'> {
    const placed = { encounter: undefined, ...command };
    const { encounter } = sceneFor(this.store, placed);
    const isSameTurn = !!encounter && command.turn === turnOf(encounter);
    return mayEndTurn && isSameTurn ? placed : { ...placed, endsTurn: false, turn: undefined };
  }

  /** Tries the command out on the sheets as they are now. */
  private blows(held = this.held): Blow[] {
    if (!held) return [];
    const command = this.asItStands(held.command, false);
    const scene = sceneFor(this.store, command);
    const tried = applyCommand(scene, command, { random: () => 0, stamp: () => ({ id: '', at: 0 }) });
    const event = tried.ok ? tried.value.written[0]?.entry : undefined;
    if (event?.kind !== 'event' || event.deed.type !== 'wounds') return [];
    const source = event.deed.doubled === 'some' ? rollIn(scene.log, event.cause) : undefined;
    return event.targets.flatMap((hero) => {
      const sheet = held.asked.includes(hero.id) ? scene.characters.get(hero.id) : undefined;
      const wounds = source ? amountOf(scene.log, source, hero.id) : (event.deed.amount ?? 0);
      const mostOnArmor = sheet && sheet.fate !== 'dead' ? mostArmorCanTake(sheet, wounds) : 0;
      return mostOnArmor > 0 ? [{ hero, from: event.actor, wounds, mostOnArmor }] : [];
    });
  }
}
