import type { Order } from '../../play/commands/command';
import type { LogEntry } from '../../play/log/entry';
import type { Character } from '../../rules/character/character';
import { mostKarmaBonus, totalOf } from '../../rules/checks/check';
import { rulesOf } from '../../rules/versions/versions';
import { EXTRAS } from '../../save/import/stamp';
import { sharedOf } from '../../table/hero';
import { commandIdOf, type Gift, type Reply } from '../../table/messages';
import { BEAT_MS, PlayerEnd, type SeatState } from '../../table/player-end';
import { ME } from '../../table/view';
import { WIRE, type Auth } from '../../table/wire';
import { stampOf } from '../files/lineage';
import { typeOpponent } from '../play/next-roll';
import { stopWaiting } from '../play/panel';
import type { RollRequest } from '../play/request';
import { outOfTrash } from '../records/listing';
import { clearToast, toast } from '../screen/notices';
import { showCharacter } from '../screen/screen';
import type { Store } from '../store';
import { publish, readLog } from '../sync/saved';
import { answers, errandFor, rollErrandFor } from './errands';
import { Kept } from './kept';
import type { Line, TableSurroundings } from './line';
import { announce, followAsking, followOpponent, showForeseen } from './news';
import { storeDelivered, storeGift } from './received';
import { lendRules, seatRecordOf, type SeatPlace, type SeatRecord } from './seat-record';
import type { Seated, SeatStatus } from './seated';
import { Session, settled } from './session';
import { isStandIn, standInsOf } from './stand-ins';
import { leavePlace } from './whereabouts';

/** A second command is taken while the first is on its way, but not once that is overdue: it would be an impatient repeat. */
const PATIENCE_MS = 1000;

/** A seat's end of the table, joined to the store and to a relay. */
export class Sitting extends Session {
  private kept: Kept<SeatRecord>;
  private readonly player: PlayerEnd;
  /** Unknown until the relay has said. */
  private isGmThere: boolean | undefined;
  private isTooLarge = false;
  private isForGmOnly = false;
  private thrownTotal: number | undefined;
  private sentAt = 0;
  private seatId = '';
  /** For each roll that is on its way, by its entry's id: how to put the panel back if it is refused. */
  private readonly rolls = new Map<string, () => void>();
  private arrived: LogEntry[] = [];

  constructor(
    store: Store,
    around: TableSurroundings,
    protected place: SeatPlace,
    private readonly first: SeatRecord,
  ) {
    super(store, around);
    this.kept = seatRecordOf(store, place);
    this.player = new PlayerEnd({
      isScreen: place.role === 'screen',
      load: () => this.record.state,
      save: (state, hero, entries = []) => this.save(state, hero, entries),
      hero: () => this.hero,
      stampOf: (hero) => stampOf(store, { ...sharedOf(hero), id: hero.id }, EXTRAS),
      receive: (gift) => this.receive(gift),
      onAnswer: (answer) => this.onAnswer(answer),
      send: (text) => this.send('up', text),
    });
  }

  async open(): Promise<void> {
    if (this.hero) await readLog(this.store, this.hero.id);
    this.kept.write(this.first);
    this.follow(this.store.saved, this.store.screen);
    this.every(BEAT_MS, () => this.player.beat());
    this.connect();
  }

  /** Takes an order that is for the GM's browser to carry out, and says whether it was sent. Any other is not answered. */
  carry(order: Order): boolean | undefined {
    const errand =
      this.hero && errandFor(this.store, this.hero.id, order, this.isPlaying ? this.player.view : undefined);
    if (!errand) return undefined;
    if (!errand.ok) toast(this.store, errand.message);
    return errand.ok && this.dispatch(errand.value) !== undefined;
  }

  /** Says whether it took the roll. While the GM is out of reach it takes none, and the sheet rolls as it does alone. */
  carryRoll(request: RollRequest): boolean {
    const { store, hero } = this;
    const errand = hero && this.isPlaying && rollErrandFor(store, hero.id, request);
    if (!errand) return false;
    stopWaiting(store);
    if (!errand.ok) {
      toast(store, errand.message);
      return true;
    }
    const { local, order, foreseen } = errand.value;
    const { own } = foreseen.roll;
    const asked = this.player.view?.asked;
    if (asked && answers(request, asked)) {
      if (this.player.thrown || asked.rolled !== undefined) return true;
      const karmaBonus = Math.min(local.karmaBonus ?? 0, mostKarmaBonus(rulesOf(hero), hero));
      this.thrownTotal = totalOf(own);
      store.nextRoll.setState({ modifierText: '0', karmaBonus: 0 });
      this.work(() =>
        this.player.answerAsk({ asked: asked.id, faces: own.faces, modifier: local.modifier ?? 0, karmaBonus }),
      );
      return true;
    }
    const id = this.dispatch({ ...order, secret: this.isForGmOnly && !this.player.view?.fight });
    if (id) this.rolls.set(id, showForeseen(store, request, local, { ...foreseen, id, at: store.world.now() }));
    return true;
  }

  endTurn(): void {
    if (this.isPlaying) this.dispatch({ kind: 'nextTurn', actor: ME });
  }

  setForGmOnly(isForGmOnly: boolean): void {
    this.work(() => (this.isForGmOnly = isForGmOnly));
  }

  claim(heroId: string): void {
    this.work(() => this.player.claim(heroId));
  }

  /** Gives a seat that has no hero one of this browser's. */
  sitAs(heroId: string): void {
    this.work(() => {
      const { record } = this;
      this.kept.write(undefined);
      this.place = { role: 'player', heroId };
      this.kept = seatRecordOf(this.store, this.place);
      this.kept.write(record);
      void readLog(this.store, heroId);
      this.player.refresh();
    });
  }

  /** If the hero is among these, they have been replaced or updated from a file or a link, which may hold what is pending. */
  startAfresh(heroIds: readonly string[]): void {
    if (this.hero && heroIds.includes(this.hero.id)) this.work(() => this.player.startAfresh());
  }

  /** The seat is remembered for next time, unless it was never admitted or is to be forgotten. */
  leave(forgets = false): void {
    this.work(() => {
      lendRules(this.store, this.place, this.kept);
      if (forgets || this.record.party === undefined) this.kept.write(undefined);
    });
    leavePlace(this.store, this.place);
    this.end();
    if (isStandIn(this.store.nextRoll.getState().opponentId ?? '')) typeOpponent(this.store, '');
  }

  protected dial(): Line {
    const auth = (): Auth => {
      const { secret, table, code } = this.record;
      return { wire: WIRE, role: 'seat', secret, ...(table ? { table } : { code }) };
    };
    return this.around.dial(this.record.relay, auth, {
      welcome: ({ table, seat = '' }) =>
        this.work(() => {
          this.seatId = seat;
          this.kept.write({ ...this.record, table });
        }),
      state: (state) =>
        this.work(() => {
          this.state = state;
          this.player.lose();
          if (state === 'dismissed') lendRules(this.store, this.place, this.kept);
        }),
      host: (isThere) =>
        this.work(() => {
          this.isGmThere = isThere;
          if (isThere) this.player.beat();
          else this.player.lose();
        }),
      down: (text) => this.work(() => this.hear(text)),
      refused: (reason) => this.work(() => (this.isTooLarge = reason === 'too large')),
    });
  }

  protected refresh(): void {
    const { store, place, hero } = this;
    if (place.role === 'screen') return;
    if (place.heroId && !hero) return this.leave();
    const [only, ...more] = outOfTrash(store.repository.characters.records).filter(({ role }) => role === 'hero');
    if (!hero && only && more.length === 0 && this.player.offered && store.screen.getState().view === 'play')
      this.sitAs(only.id);
    const { view, isMet, trouble } = this.player;
    const isSeated = isMet && trouble?.kind !== 'closed' && this.state !== 'dismissed';
    if (view && view.rules === hero?.rules) lendRules(store, place, this.kept, isSeated ? view.houseRules : undefined);
    this.player.refresh();
  }

  protected show(): void {
    const { player, store, place, isForGmOnly } = this;
    const { trouble, pictures, offered } = player;
    const before = store.table.getState().seat;
    const view = trouble?.kind === 'closed' || this.state === 'dismissed' ? undefined : player.view;
    const seated: Seated = {
      ...{ session: this, status: this.status, view, pictures, offered, isForGmOnly },
      heroId: this.hero?.id,
      isScreen: place.role === 'screen',
      relay: this.record.relay,
      code: this.record.code,
      party: this.record.party,
      detail: trouble && 'reason' in trouble ? trouble.reason : undefined,
      standIns: view && (view.people === before?.view?.people ? before.standIns : standInsOf(view)),
      thrownTotal: view?.asked?.rolled ?? (player.thrown && this.thrownTotal),
    };
    const seat = settled(seated, before);
    if (seat !== before) store.table.setState({ seat });
    if (seat.standIns !== before?.standIns) followOpponent(store, seat.standIns ?? new Map());
  }

  private get record(): SeatRecord {
    return this.kept.read() ?? this.first;
  }

  private get hero(): Character | undefined {
    const hero = this.place.role === 'player' ? this.store.repository.characters.latest(this.place.heroId) : undefined;
    return hero?.inTrash ? undefined : hero;
  }

  /** A tab that is taking the seat back from another is as good as connected: what it sends waits for the line. */
  private get isPlaying(): boolean {
    this.takeOver();
    return this.player.isMet && (this.player.isHeard || this.state === 'connecting');
  }

  private get status(): SeatStatus {
    const { state, player } = this;
    if (state !== 'open') return state;
    if (player.trouble) return player.trouble.kind;
    if (player.isHeard) return player.isMet ? 'connected' : 'meeting';
    if (this.isTooLarge) return 'too large';
    if (!this.isGmThere) return this.isGmThere === false ? 'away' : 'connecting';
    return this.record.state.code ? 'knocking' : player.view ? 'down' : 'connecting';
  }

  /** Gives the id that the command's first entry will have. */
  private dispatch(order: Order): string | undefined {
    const { store, player } = this;
    const isOverdue = this.record.state.commands.length > 0 && store.world.now() - this.sentAt > PATIENCE_MS;
    const command = { ...order, id: store.world.newId(), turn: player.view?.fight?.turn };
    let isSent = false;
    if (this.record.state.commands.length === 0) this.sentAt = store.world.now();
    if (!isOverdue) this.work(() => (isSent = player.command(command)));
    if (isSent) clearToast(store);
    else
      toast(
        store,
        'The GM’s laptop has yet to answer the last thing that you did. It will be done once, when it does.',
      );
    const { sitting, answered, commands } = this.record.state;
    return isSent ? commandIdOf(this.seatId, sitting, answered + commands.length) : undefined;
  }

  private save(state: SeatState, hero: Character | undefined, entries: LogEntry[]): void {
    this.kept.write({ ...this.record, state });
    if (hero) this.arrived.push(...storeDelivered(this.store, hero, entries));
  }

  private hear(text: string): void {
    const { store, player } = this;
    const asked = player.view?.asked;
    player.hear(text);
    followAsking(store, asked, player.view?.asked);
    if (player.view && player.view.party !== this.record.party)
      this.kept.write({ ...this.record, party: player.view.party });
    this.refresh();
    publish(store);
    if (this.hero) announce(store, this.hero.id, this.arrived.splice(0), !this.around.isTypingInPanel());
  }

  private receive(gift: Gift): void {
    storeGift(this.store, gift);
    this.sitAs(gift.id);
    publish(this.store);
    showCharacter(this.store, gift.id);
  }

  private onAnswer({ number, refusal }: Reply): void {
    const id = commandIdOf(this.seatId, this.record.state.sitting, number);
    if (refusal) this.rolls.get(id)?.();
    if (refusal) toast(this.store, refusal);
    if (this.rolls.delete(id)) this.arrived = this.arrived.filter((entry) => entry.id !== id);
  }
}
