import { dequal } from 'dequal';
import { causeIdOf, type NewCommand } from '../../../play/commands/command';
import { lastChangeOf, type LogEntry, type RollEntry } from '../../../play/log/entry';
import type { Character } from '../../../rules/character/character';
import { mostKarmaBonus, totalOf } from '../../../rules/checks/check';
import { rulesOf } from '../../../rules/versions/versions';
import type { HeroState } from '../../../table/channel/hero-sync';
import { commandIdOf, type Reply, type SeatRequest } from '../../../table/channel/messages';
import { BEAT_MS, PlayerEnd } from '../../../table/seat/player-end';
import { idAtHome } from '../../../table/view/entries-for-seat';
import { isMine, ME, type Person } from '../../../table/view/view';
import { unmarkedOf } from '../../files/marks';
import { isAskedFor } from '../../play/asked-for';
import { typeOpponent } from '../../play/next-roll';
import { rollOn } from '../../play/rolling';
import { noteRoll, remember } from '../../records/history';
import { outOfTrash } from '../../records/listing';
import { clearToast, toast } from '../../screen/notices';
import { showCharacter } from '../../screen/screen';
import type { Replay } from '../../state/history';
import type { SeatControls, Seated, SeatStatus } from '../../state/seat';
import type { Store } from '../../store';
import { logSince, publish, readLog } from '../../sync/saved';
import { mergeIntoHero } from '../hero-merge';
import type { RelayConnection, TableSurroundings } from '../relay-connection';
import { Session, settled } from '../session';
import type { StagedValue } from '../staged-value';
import { forgetRole } from '../table-role';
import { endAfter } from './fight-end';
import { storeFromGm, storeGivenHero } from './from-gm';
import { isAtGmsAddress } from './gms-address';
import { KeptNews } from './kept-news';
import { LineToGm } from './line-to-gm';
import {
  announce,
  followAsking,
  followOpponent,
  followTurn,
  showArrivedRoll,
  takingBack,
  tellVerdict,
} from './notifications';
import { commandForGm, rollForGm } from './seat-commands';
import { followReply, rememberSent } from './sent-steps';
import { SheetMoves } from './sheet-moves';
import { isStandIn, standInsOf } from './stand-ins';
import { seatRecordOf, type SeatRecord, type SeatRole } from './stored-seat';

/** A second command is taken while the first is on its way, but not once that is overdue: it would be an impatient repeat. */
const PATIENCE_MS = 1000;

const WAITS = 'That roll was made at the table, so this waits for the line. It will be done once, when you are back.';

const isMineAndActing = ({ id, isActing }: Person): boolean => isActing && isMine(id);

/** A seat's end of the table, joined to the store and to a relay. */
export class SeatSession extends Session implements SeatControls {
  private staged: StagedValue<SeatRecord>;
  private readonly player: PlayerEnd;
  private readonly line: LineToGm;
  /** Unknown until the relay has said. */
  private isGmThere: boolean | undefined;
  private thrownTotal: number | undefined;
  private sentAt = 0;
  /** For each roll that is on its way, by its request's id: how to put the panel back if it is refused. */
  private readonly rolls = new Map<string, () => void>();
  private readonly news: KeptNews;
  private spoken: Seated['spoken'];
  private arrived: LogEntry[] = [];
  private readonly moves = new SheetMoves();
  /** Whether anything from the GM has been merged on this visit. */
  private hasMerged = false;

  constructor(
    store: Store,
    around: TableSurroundings,
    protected place: SeatRole,
    private readonly first: SeatRecord,
  ) {
    super(store, around);
    this.staged = seatRecordOf(store, place);
    this.news = new KeptNews(store);
    this.player = new PlayerEnd({
      id: store.world.newId(),
      isScreen: place.role === 'screen',
      code: () => this.record.code,
      wasAdmitted: () => this.record.party !== undefined,
      load: () => this.record.state,
      save: (state) => this.staged.write({ ...this.record, state }),
      hero: () => this.hero && store.repository.characters.marked(this.hero.id),
      sendings: () => this.hero && unmarkedOf(store, this.hero.id).sendings,
      logSince: (order) =>
        this.hero && logSince(store, this.hero.id, Math.max(order, this.record.since))?.filter(this.isForGm),
      loggedUpTo: () => {
        const last = store.repository.logCache.of(this.hero?.id ?? '').entries.findLast(this.isForGm);
        return last ? lastChangeOf(last) : 0;
      },
      takeFromGm: (state, entries) => this.takeFromGm(state, entries),
      splitsHits: () => !!this.record.splitsHits,
      sendsNotes: () => !!this.record.isAtGmsAddress,
      takeNotes: (notes) => this.hero && mergeIntoHero(store, this.hero, notes),
      receive: (heroId, state) => this.receive(heroId, state),
      onReply: (request, reply) => this.onReply(request, reply),
      send: (text) => this.line.tunnel.send(text),
    });
    this.line = new LineToGm({
      record: () => this.record,
      keep: (changes) => this.staged.write({ ...this.record, ...changes }),
      identity: () => this.identityOf('seat', this.record.seed),
      onOpen: () => {
        this.player.lose();
        this.player.beat();
      },
      redial: () => this.connect(),
      transmit: (frame) => this.send('up', frame),
    });
  }

  async open(): Promise<void> {
    if (this.hero) await readLog(this.store, this.hero.id);
    this.staged.write({ ...this.first, isAtGmsAddress: isAtGmsAddress(this.around.home, this.first) });
    this.lendRules(this.first.partyRules);
    this.follow(this.store.saved, this.store.screen);
    this.every(BEAT_MS, () => this.player.beat());
    this.connect();
  }

  sendCommand(command: NewCommand): boolean | undefined {
    const forGm =
      this.hero && commandForGm(this.store, this.hero.id, command, this.isPlaying ? this.player.view : undefined);
    if (!forGm) return undefined;
    if (!forGm.ok) toast(this.store, forGm.message);
    const id = forGm.ok && this.dispatch(forGm.value);
    if (id) rememberSent(this.store, id);
    if (id && !this.isPlaying) toast(this.store, WAITS);
    return !!id;
  }

  /**
   * Takes a roll that is for the GM's browser to judge, and gives what the panel can show of it meanwhile, if anything.
   * Any other roll gets no answer, nor does any while the GM is out of reach. The sheet then rolls as it does alone.
   */
  sendRoll(command: NewCommand<'roll'>): { foreseen?: RollEntry } | undefined {
    const { store, hero } = this;
    const forGm = hero && this.isPlaying && rollForGm(store, hero.id, command);
    if (!forGm) return undefined;
    if (!forGm.ok) {
      toast(store, forGm.message);
      return {};
    }
    const { sent, foreseen } = forGm.value;
    const { own } = foreseen.roll;
    const asked = this.player.view?.asked;
    if (asked && command.actor === hero.id && isAskedFor(command, asked)) {
      if (this.player.thrown || asked.rolled !== undefined) return {};
      const karmaBonus = Math.min(command.karmaBonus ?? 0, mostKarmaBonus(rulesOf(hero), hero));
      this.thrownTotal = totalOf(own);
      store.nextRoll.setState({ modifierText: '0', karmaBonus: 0 });
      if (karmaBonus === 0) noteRoll(store, [hero.id]);
      else
        remember(store, {
          label: `spend ${karmaBonus} karma on a bonus`,
          obstacle: 'It is part of the GM’s roll, and the GM can undo it.',
        });
      this.work(() =>
        this.player.answerAsk({ asked: asked.id, faces: own.faces, modifier: command.modifier ?? 0, karmaBonus }),
      );
      return {};
    }
    const id = this.dispatch({ ...sent, secret: this.record.isForGmOnly && !this.player.view?.fight });
    if (!id) return {};
    if (foreseen.paid) rememberSent(store, id);
    else noteRoll(store, [hero.id]);
    const entry = { ...foreseen, id: commandIdOf(this.seatId, id), at: store.world.now() };
    this.rolls.set(id, takingBack(store, command, entry));
    return { foreseen: entry };
  }

  endTurn(): void {
    const actor = this.player.view?.people.find(isMineAndActing)?.id ?? ME;
    const id = this.isPlaying && this.dispatch({ kind: 'nextTurn', actor });
    if (id) rememberSent(this.store, id);
  }

  askToReplay(requestId: string, replay: Replay): void {
    this.work(() => this.player.request({ id: this.store.world.newId(), replay, of: requestId }));
  }

  setForGmOnly(isForGmOnly: boolean): void {
    this.work(() => this.staged.write({ ...this.record, isForGmOnly }));
  }

  setSplitsHits(splitsHits: boolean): void {
    this.work(() => {
      this.staged.write({ ...this.record, splitsHits });
      this.player.refresh();
    });
  }

  splitHit(toArmor: number): void {
    this.work(() => this.player.answerSplit(toArmor));
  }

  dismissEnd(): void {
    this.work(() => this.staged.write({ ...this.record, end: undefined }));
  }

  claim(heroId: string): void {
    this.work(() => this.player.claim(heroId));
  }

  /** Gives a seat that has no hero one of this browser's. */
  sitAs(heroId: string): void {
    this.work(() => {
      const { record } = this;
      this.staged.write(undefined);
      this.place = { role: 'player', heroId };
      this.staged = seatRecordOf(this.store, this.place);
      this.staged.write(record);
      void readLog(this.store, heroId);
      this.player.refresh();
    });
  }

  leave(forgets = false): void {
    this.work(() => {
      this.lendRules(undefined);
      if (forgets || this.record.party === undefined) this.staged.write(undefined);
      if (forgets && this.place.role === 'player') this.news.forget(this.place.heroId);
    });
    forgetRole(this.store, this.place);
    this.end();
    if (isStandIn(this.store.nextRoll.getState().opponentId ?? '')) typeOpponent(this.store, '');
  }

  protected dial(): RelayConnection {
    return this.around.dial(this.record.relay, (id) => this.line.authFor(id), {
      state: (state) =>
        this.work(() => {
          this.state = state;
          this.player.lose();
          if (state === 'dismissed') this.lendRules(undefined);
        }),
      host: (isThere) =>
        this.work(() => {
          this.isGmThere = isThere;
          if (isThere) this.player.beat();
          else this.player.lose();
        }),
      down: (frame) =>
        this.work(() => {
          const text = this.line.hear(frame);
          if (text !== undefined) this.hear(text);
        }),
    });
  }

  protected refresh(): void {
    const { store, place, hero } = this;
    if (place.role === 'screen') return;
    if (place.heroId && !hero) return this.leave();
    const [only, ...more] = outOfTrash(store.repository.characters.records).filter(({ role }) => role === 'hero');
    if (!hero && only && more.length === 0 && this.player.offered && store.screen.getState().view === 'play')
      this.sitAs(only.id);
    const { view, isPlaying, trouble } = this.player;
    const isOver = trouble?.kind === 'closed' || this.state === 'dismissed';
    if (isOver || (view && isPlaying && view.rules === hero?.rules)) {
      const partyRules = isOver ? undefined : view?.houseRules;
      if (!dequal(partyRules, this.record.partyRules)) this.staged.write({ ...this.record, partyRules });
      this.lendRules(partyRules);
    }
    this.player.refresh();
  }

  protected show(): void {
    const { player, store, place } = this;
    const { isForGmOnly = false } = this.record;
    const { trouble, pictures, offered, notesCopy } = player;
    const before = store.table.getState().seat;
    const view = trouble?.kind === 'closed' || this.state === 'dismissed' ? undefined : player.view;
    const own = view?.people.find(({ id }) => id === ME);
    const acting = view?.people.find(isMineAndActing);
    const actorId = acting && this.hero && idAtHome(acting.id, this.hero.id);
    const seated: Seated = {
      ...{ session: this, status: this.status, view, pictures, offered, isForGmOnly, notesCopy },
      heroId: this.hero?.id,
      news: this.hero && this.news.of(this.hero.id),
      spoken: this.spoken,
      end: this.record.end,
      splitsHits: !!this.record.splitsHits,
      split: player.split ? undefined : view?.split,
      turn: own && view?.fight?.round ? { id: view.fight.turn, isOwn: !!acting, actorId } : undefined,
      tableId: this.record.party === undefined ? undefined : this.record.table,
      isScreen: place.role === 'screen',
      relay: this.record.relay,
      code: this.record.code,
      party: this.record.party,
      digits: player.isKnocking && !this.record.pass ? this.line.tunnel.digits : undefined,
      detail: trouble && 'reason' in trouble ? trouble.reason : undefined,
      standIns: view && (view.people === before?.view?.people ? before.standIns : standInsOf(view)),
      thrownTotal: view?.asked?.rolled ?? (player.thrown && this.thrownTotal),
    };
    const seat = settled(seated, before);
    if (seat !== before) store.table.setState({ seat });
    if (seat.standIns !== before?.standIns) followOpponent(store, seat.standIns ?? new Map());
    followTurn(store, before?.turn, seat.turn);
  }

  private get record(): SeatRecord {
    return this.staged.read() ?? this.first;
  }

  private get seatId(): string {
    return this.identityOf('seat', this.record.seed).id;
  }

  private get hero(): Character | undefined {
    const hero = this.place.role === 'player' ? this.store.repository.characters.latest(this.place.heroId) : undefined;
    return hero?.inTrash ? undefined : hero;
  }

  /** A tab that is taking the seat back from another is as good as connected: what it sends waits for the line. */
  private get isPlaying(): boolean {
    this.takeOver();
    return this.player.isPlaying && (this.player.isHeard || this.state === 'connecting');
  }

  private get status(): SeatStatus {
    const { state, player } = this;
    // A seat that is turned away for its hero goes on saying why.
    if (state === 'dismissed' && player.trouble?.kind === 'refused') return 'refused';
    if (state !== 'open') return state;
    if (player.trouble) return player.trouble.kind;
    if (player.isHeard) return player.isPlaying ? 'connected' : 'meeting';
    if (!this.isGmThere) return this.isGmThere === false ? 'away' : 'connecting';
    if (this.line.isImpostor) return 'impostor';
    return player.isKnocking && this.line.tunnel.isOpen ? 'knocking' : player.view ? 'down' : 'connecting';
  }

  private readonly isForGm = ({ table }: LogEntry): boolean => table !== undefined && table === this.record.table;

  /** Has the hero play by these house rules or, with none, by their own again. Their record is not changed. */
  private lendRules(houseRules: Character['houseRules'] | undefined): void {
    if (this.place.role === 'player')
      this.store.repository.characters.lend(this.place.heroId, houseRules && { houseRules });
  }

  /** Sends a command, and gives the id of the request. */
  private dispatch(command: NewCommand): string | undefined {
    const { store, player } = this;
    const isWaiting = this.record.state.requests.length > 0;
    const isOverdue = isWaiting && (store.world.now() - this.sentAt > PATIENCE_MS || !this.isPlaying);
    const id = store.world.newId();
    let isSent = false;
    if (!isWaiting) this.sentAt = store.world.now();
    if (!isOverdue)
      this.work(() => (isSent = player.request({ id, command: { ...command, id, turn: player.view?.fight?.turn } })));
    if (isSent) clearToast(store);
    else
      toast(
        store,
        'The GM’s laptop has yet to answer the last thing that you did. It will be done once, when it does.',
      );
    return isSent ? id : undefined;
  }

  /** Stores what the GM sent. Before the first merge of a visit, the sheet is kept as an earlier version. */
  private takeFromGm(state: HeroState | undefined, entries: LogEntry[]): void {
    const { store, hero: before } = this;
    if (!before) return;
    this.arrived.push(...storeFromGm(store, before.id, state, entries));
    this.moves.note(before, this.hero ?? before);
    const end = endAfter(entries, this.record.end);
    if (end !== this.record.end) this.staged.write({ ...this.record, end });
    if (!this.hasMerged && !dequal(before, this.hero)) store.repository.keepVersion(before, 'replace');
    this.hasMerged ||= !!state;
  }

  private hear(text: string): void {
    const { store, player } = this;
    const [asked, wasInFight] = [player.view?.asked, !!player.view?.fight];
    const seenEnd = player.view && !wasInFight ? this.record.end : undefined;
    if (!player.isHeard) this.moves.forget();
    player.hear(text);
    // A card that has been in sight makes way for the next fight.
    if (seenEnd && seenEnd.id === this.record.end?.id && player.view?.fight) this.dismissEnd();
    followAsking(store, asked, player.view?.asked);
    if (player.view && player.view.party !== this.record.party)
      this.staged.write({ ...this.record, party: player.view.party });
    this.refresh();
    publish(store);
    if (this.hero) this.tellPlayer(this.hero, wasInFight || !!player.view?.fight);
  }

  private tellPlayer(hero: Character, isInFight: boolean): void {
    const { store, player } = this;
    const heroId = hero.id;
    const entries = this.arrived.splice(0);
    if (!this.around.isTypingInPanel()) showArrivedRoll(store, heroId, entries);
    tellVerdict(store, heroId, entries);
    const lines = player.isPlaying && player.view ? this.news.take(heroId, player.view.news) : [];
    const text = announce(store, heroId, { entries, events: this.moves.newsIn(entries, hero), lines, isInFight });
    if (text) this.spoken = { number: (this.spoken?.number ?? 0) + 1, text };
  }

  private receive(heroId: string, state: HeroState): void {
    storeGivenHero(this.store, heroId, state);
    this.sitAs(heroId);
    publish(this.store);
    showCharacter(this.store, heroId);
  }

  private onReply(request: SeatRequest, reply: Reply): void {
    const { id, refusal } = reply;
    if (refusal) this.rolls.get(id)?.();
    followReply(this.store, request, reply);
    // The player has seen their own roll, and has just been told of their own undo.
    if ('replay' in request) this.arrived = [];
    const isRoll = this.rolls.delete(id);
    if (isRoll)
      this.arrived = this.arrived.filter(
        (entry) => entry.kind !== 'roll' || !entry.id.startsWith(commandIdOf(this.seatId, id)),
      );
    // Only now is it known whether the roll in the panel has hit.
    if (!refusal && (isRoll || ('command' in request && causeIdOf(request.command as NewCommand))))
      queueMicrotask(() => rollOn(this.store, this.store.rolling.getState().shownId ?? ''));
  }
}
