import type { Command, NewCommand } from '../../../play/commands/command';
import { turnOf } from '../../../play/encounter/turns';
import type { Party } from '../../../play/party/party';
import { ok, type Result } from '../../../rules/result';
import { newCode } from '../../../table/channel/invitation';
import type { Auth } from '../../../table/channel/wire';
import { GmEnd } from '../../../table/host/gm-end';
import type { HostState } from '../../../table/host/host-state';
import { GmTunnels } from '../../../table/secure/gm-tunnels';
import { passOf } from '../../../table/secure/identity';
import { noteHeard } from '../../files/marks';
import { toast } from '../../screen/notices';
import { openEncounterId } from '../../screen/screen';
import type { HostControls, Hosted, Admission, JoinRequest } from '../../state/host';
import type { Store } from '../../store';
import { logSince, publish, readLog } from '../../sync/saved';
import type { RelayConnection, TableSurroundings } from '../relay-connection';
import { Session, settled } from '../session';
import type { StagedValue } from '../staged-value';
import { forgetRole, newSeed, type TableRole } from '../table-role';
import { forwardFormerSeats, withReturnedSeat } from './former-seats';
import { admitHero, storeFromSeat } from './from-seat';
import { withGmModifier } from './gm-modifier';
import { HeldHit } from './held-hit';
import { joinRequestOf } from './join-requests';
import { showToGm } from './notifications';
import { playersNotesOf } from './players-notes';
import { askedOf, restoreRequests, storeRequests, takeThrow } from './roll-requests';
import { SeatSteps } from './seat-steps';
import { isFightOf, situationOf } from './situation';
import { hostStateOf } from './stored-host';
import { UnansweredRolls } from './unanswered-rolls';

/** The GM's end of a party's table, joined to the store and to a relay. */
export class HostSession extends Session implements HostControls {
  private readonly staged: StagedValue<HostState>;
  private readonly gm: GmEnd;
  private readonly tunnels: GmTunnels;
  private readonly acts: SeatSteps;
  private readonly hit: HeldHit;
  private readonly unanswered: UnansweredRolls;
  private addresses: string[] = [];
  private joinRequests: JoinRequest[] = [];
  private shownTurn: string | undefined;

  constructor(
    store: Store,
    around: TableSurroundings,
    private readonly partyId: string,
  ) {
    super(store, around);
    const { repository } = store;
    this.staged = hostStateOf(store, partyId);
    this.acts = new SeatSteps(store);
    this.hit = new HeldHit(store);
    this.unanswered = new UnansweredRolls(store);
    this.gm = new GmEnd({
      newId: store.world.newId,
      load: () => this.stored,
      save: (state) => this.staged.write(state),
      situation: () => situationOf(store, partyId, this.stored),
      hero: (id) => repository.characters.latest(id) && repository.characters.marked(id),
      playersNotes: (heroId) => playersNotesOf(store, heroId),
      logSince: (heroId, order) => logSince(store, heroId, order),
      logEnd: () => repository.order.next(store.world.now()),
      takeFromSeat: (heroId, state, entries) => storeFromSeat(store, this.logOwners, heroId, state, entries),
      execute: (command, heroId) => this.execute(command, heroId),
      replay: (heroId, commandId, type) => this.acts.replayForSeat(heroId, commandId, type),
      askedOf: (heroId, sight) => askedOf(store, heroId, sight),
      takeThrow: (heroId, thrown) => takeThrow(store, heroId, thrown),
      splitAskedOf: (heroId, sight) => this.hit.askedOf(heroId, sight),
      takeSplit: (heroId, split) => this.hit.answer(heroId, split),
      send: (seat, text) => this.tunnels.send(seat, text),
      dismiss: (seat) => {
        this.tunnels.forget(seat);
        this.send('dismiss', seat);
      },
    });
    this.tunnels = new GmTunnels({
      identity: () => this.identityOf('gm', this.stored.seed),
      isTrusted: (seat, knows) => this.isTrusted(seat, knows),
      transmit: (seat, frame) => this.send('down', seat, frame),
    });
  }

  /** A table that is not `resumed` begins a new evening, with no fight under way. */
  async open(isResumed: boolean, relay = this.stored.relay): Promise<void> {
    const { store, partyId } = this;
    const party = store.repository.parties.latest(partyId);
    // A command's id in these logs is what tells that it has been applied.
    await Promise.all([partyId, this.stored.fightId ?? [], party?.heroes ?? []].flat().map((id) => readLog(store, id)));
    this.staged.write({ ...this.stored, relay, ...(!isResumed && { fightId: undefined }) });
    if (isResumed) restoreRequests(store);
    if (isResumed) this.hit.restore();
    else this.hit.drop();
    if (!isResumed) this.forgetActs();
    this.follow(store.saved, store.screen, store.rolling);
    this.connect();
  }

  admit(id: string, admission: Admission = {}): void {
    this.work(() => {
      this.letIn(id, admission);
      this.refresh();
    });
  }

  /** Takes back what a player did, whatever the turn. */
  undoFor(actId: string): void {
    const seat = this.stored.seats.find(({ heroId }) => heroId && this.acts.lastOf(heroId)?.id === actId);
    const undone = this.acts.undoForGm(seat?.heroId ?? '', actId);
    toast(this.store, undone.ok ? undone.value : `That cannot be undone. ${undone.message}`);
    this.change({});
  }

  remove(id: string): void {
    this.change({}, () => this.gm.remove(id));
  }

  holds(command: NewCommand): boolean {
    const asking = this.stored.seats.flatMap(({ id, heroId }) => (heroId && this.gm.splitsHits(id) ? [heroId] : []));
    const isTaken = this.hit.take(command, asking);
    if (isTaken) this.change({});
    return isTaken;
  }

  goOnWithoutSplit(): void {
    this.change({}, () => this.hit.apply());
  }

  cancelHit(): void {
    this.change({}, () => this.hit.drop());
  }

  dismissRoll(entryId: string): void {
    this.change({}, () => this.unanswered.dismiss(entryId));
  }

  setOpensRolls(opensRolls: boolean): void {
    this.change({ opensRolls });
  }

  /** Seats that have been admitted stay. Whoever is knocking with the old code is turned away. */
  changeCode(): void {
    this.change({ code: newCode(this.store.world.random) });
    this.connect();
  }

  close(): void {
    this.work(() => {
      this.hit.apply();
      this.gm.close();
      this.forgetActs();
    });
    forgetRole(this.store, this.place);
    this.end();
  }

  protected get place(): TableRole {
    return { role: 'gm', partyId: this.partyId };
  }

  protected dial(): RelayConnection {
    const { relay, seed } = this.stored;
    const identity = this.identityOf('gm', seed);
    const auth = (id: string): Auth => ({ ...identity.credentialsFor(id), code: this.stored.code });
    const forwarding = forwardFormerSeats(this.around, this.stored, identity.id, this.store.world.random);
    const connection = this.around.dial(relay, auth, {
      welcome: ({ addresses }) => (this.addresses = addresses?.length ? addresses : [relay]),
      state: (state) => {
        if (state === 'code taken') return this.changeCode();
        this.work(() => {
          this.state = state;
          this.gm.lose();
        });
      },
      up: (seat, frame) =>
        this.work(() => {
          this.store.repository.listen();
          const text = this.tunnels.hear(seat, frame);
          if (text !== undefined) this.hear(seat, text);
        }),
      left: (seat) => {
        if (!this.hasSeat(seat)) this.tunnels.forget(seat);
        this.change({}, () => this.gm.lose(seat));
      },
    });
    return { send: connection.send, close: () => [connection, forwarding].forEach((each) => each?.close()) };
  }

  protected refresh(): void {
    const party = this.store.repository.parties.latest(this.partyId);
    if (!party || party.inTrash) return this.close();
    this.followFight(party);
    this.admitRoutineRequests();
    this.hit.refresh();
    this.gm.refresh();
    storeRequests(this.store);
  }

  protected show(): void {
    const { gm, partyId, addresses, joinRequests, store } = this;
    const { relay, code, opensRolls, seats, seed } = this.stored;
    const hosted: Hosted = {
      ...{ session: this, connection: this.state, partyId, relay, code, addresses, opensRolls },
      tableKey: this.identityOf('gm', seed).id,
      pass: passOf(seed, code),
      seats: seats.map(({ id, heroId, isScreen }) => ({
        id,
        heroId,
        isScreen,
        isPresent: gm.isPresent(id),
        lastAct: this.acts.lastOf(heroId),
      })),
      live: seats.flatMap(({ id, heroId }) => (heroId && gm.isPlaying(id) ? [heroId] : [])),
      splitting: this.hit.awaited,
      unanswered: this.unanswered.waiting,
      joinRequests: joinRequests.filter(({ id }) => gm.waiting.has(id)),
      otherReleases: [...gm.otherReleases.values()],
    };
    const before = store.table.getState().host;
    const host = settled(hosted, before);
    if (host.live !== before?.live)
      for (const id of new Set([...host.live, ...(before?.live ?? [])])) noteHeard(store, id, store.world.now());
    if (host !== before) store.table.setState({ host });
  }

  private get stored(): HostState {
    const known = this.staged.read();
    if (known) return known;
    const state = {
      relay: '',
      seed: newSeed(this.store),
      code: newCode(this.store.world.random),
      opensRolls: false,
      seats: [],
    };
    this.staged.write(state);
    return state;
  }

  private forgetActs(): void {
    this.acts.forget(this.store.repository.parties.latest(this.partyId)?.heroes ?? []);
  }

  private hasSeat(id: string): boolean {
    return this.stored.seats.some((seat) => seat.id === id);
  }

  private isTrusted(id: string, knows: (secret: string) => boolean): boolean {
    if (!this.hasSeat(id)) this.staged.write(withReturnedSeat(this.stored, id, knows));
    return this.hasSeat(id) || knows(passOf(this.stored.seed, this.stored.code));
  }

  private hear(seat: string, text: string): void {
    this.gm.hear(seat, text);
    this.refresh();
  }

  private change(change: Partial<HostState>, also?: () => void): void {
    this.work(() => {
      this.staged.write({ ...this.stored, ...change });
      also?.();
      this.refresh();
    });
  }

  private joinRequestsNow(): JoinRequest[] {
    const party = this.store.repository.parties.latest(this.partyId);
    if (!party) return [];
    return [...this.gm.waiting.values()].map((each) =>
      joinRequestOf(this.store, party, this.stored.seats, each, this.tunnels.strangerAt(each.id)),
    );
  }

  /** The party and the fight under way, in whose logs the GM reads what happens at the table. */
  private get logOwners(): string[] {
    const { party, encounter } = situationOf(this.store, this.partyId, this.stored);
    return [party.id, ...(encounter ? [encounter.id] : [])];
  }

  private letIn(id: string, admission: Admission): void {
    const [waiting, request] = [this.gm.waiting.get(id), this.joinRequestsNow().find((each) => each.id === id)];
    if (!waiting || !request || request.obstacle) return;
    const { brings } = waiting;
    const heroId = brings
      ? admitHero(this.store, this.logOwners, request, { ...waiting, brings }, admission)
      : (request.hero?.id ?? admission.heroId);
    this.gm.admit(id, heroId, admission.asGuest);
    if (heroId) void readLog(this.store, heroId);
  }

  /** Lets in the waiting seats that the GM need not be asked about, and tells those who cannot join why. */
  private admitRoutineRequests(): void {
    for (const { id, isRoutine, refusal } of this.joinRequestsNow()) {
      this.gm.explain(id, refusal);
      if (isRoutine) this.letIn(id, {});
    }
    this.joinRequests = this.joinRequestsNow();
  }

  /** The table's fight is the one that the GM is running: the first that they look at, or another that they take a turn in. */
  private followFight(party: Party): void {
    const { encounters } = this.store.repository;
    const shown = encounters.records.get(openEncounterId(this.store.screen.getState()) ?? '');
    const [before, now] = [this.shownTurn, shown && `${shown.id} ${turnOf(shown)}`];
    this.shownTurn = now;
    if (!shown || !isFightOf(party, shown) || shown.id === this.stored.fightId) return;
    const hasMovedOn = before !== now && before?.startsWith(`${shown.id} `);
    if (!hasMovedOn && isFightOf(party, encounters.records.get(this.stored.fightId ?? ''))) return;
    this.staged.write({ ...this.stored, fightId: shown.id });
    void readLog(this.store, shown.id);
  }

  private execute(command: Command, heroId: string): Result<string | undefined> {
    const modified = withGmModifier(this.store, command);
    const done = this.acts.run(modified ?? command, heroId);
    if (!done.ok) return done;
    const hasDice = done.value.entries.some((entry) => entry.kind === 'roll' && entry.roll.own.terms.length > 0);
    if (modified && hasDice) this.store.nextRoll.setState({ modifierText: '0' });
    this.unanswered.note(done.value.entries);
    publish(this.store);
    showToGm(this.store, command, done.value.entries, !this.around.isTypingInPanel());
    return ok(done.value.label);
  }
}
