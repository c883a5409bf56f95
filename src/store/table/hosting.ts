import { dequal } from 'dequal';
import * as v from 'valibot';
import type { Command } from '../../play/commands/command';
import { isRecord } from '../../play/compare';
import { turnOf } from '../../play/encounter/turns';
import type { Party } from '../../play/party/party';
import { EXTRAS } from '../../save/import/stamp';
import type { Choices } from '../../save/import/update';
import { GmEnd } from '../../table/gm-end';
import { sharedOf } from '../../table/hero';
import { storedHostState, type HostState } from '../../table/host-state';
import { newCode } from '../../table/invitation';
import { WIRE, type Auth } from '../../table/wire';
import { noteShared, stampOf } from '../files/lineage';
import { execute } from '../play/commands';
import type { RollRequest } from '../play/request';
import { openEncounterId } from '../screen/screen';
import type { Store } from '../store';
import { readLog } from '../sync/saved';
import { askedOf, takeThrow } from './asks';
import { Kept } from './kept';
import type { Line, LineState, TableSurroundings } from './line';
import { showToGm } from './news';
import { callOf, takeIn, type Call } from './reception';
import { Session, settled } from './session';
import { isFightOf, situationOf } from './situation';
import { hostKeyOf } from './state';
import { leavePlace, newSecret, type Place } from './whereabouts';

export interface SeatRow {
  id: string;
  heroId: string | undefined;
  isScreen: boolean;
  isPresent: boolean;
}

/** The table as the GM's page shows it. */
export interface Hosted {
  session: Hosting;
  partyId: string;
  line: LineState;
  relay: string;
  code: string;
  /** Where players find the relay, best first. */
  addresses: string[];
  opensRolls: boolean;
  seats: SeatRow[];
  /** The heroes whose players can be asked to roll just now. */
  live: string[];
  calls: Call[];
  /** For each sheet that called and is of another release, whether it is the older. */
  strangers: ('older' | 'newer')[];
}

export const hostStateOf = ({ repository }: Store, partyId: string): Kept<HostState> =>
  new Kept(repository, hostKeyOf(partyId), storedHostState);

const WAITING_KEY = 'waiting';

/** The GM's end of a party's table, joined to the store and to a relay. */
export class Hosting extends Session {
  private readonly kept: Kept<HostState>;
  private readonly gm: GmEnd;
  private addresses: string[] = [];
  private calls: Call[] = [];
  private shownTurn: string | undefined;

  constructor(
    store: Store,
    around: TableSurroundings,
    private readonly partyId: string,
  ) {
    super(store, around);
    const { repository } = store;
    this.kept = hostStateOf(store, partyId);
    this.gm = new GmEnd({
      load: () => this.stored,
      save: (state, hero) => {
        this.kept.write(state);
        if (hero && !dequal(hero, repository.characters.latest(hero.id))) repository.put({ characters: [hero] });
      },
      situation: () => situationOf(store, partyId, this.stored),
      logOf: (heroId) => repository.logCache.of(heroId).entries,
      execute: (command) => this.execute(command),
      askedOf: (heroId, sight) => askedOf(store, heroId, sight),
      takeThrow: (heroId, thrown) => takeThrow(store, heroId, thrown),
      stampOf: (hero) => stampOf(store, { ...sharedOf(hero), id: hero.id }, EXTRAS),
      noteShared: (id, { sheet, stamp }) => void noteShared(store, { ...sheet, id }, stamp),
      send: (seat, text) => this.send('down', seat, text),
      dismiss: (seat) => this.send('dismiss', seat),
    });
  }

  /** A table that is not `resumed` begins a new evening, at which each hero is merged anew with their player's. */
  async open(isResumed: boolean, relay = this.stored.relay): Promise<void> {
    const { store, partyId } = this;
    const party = store.repository.parties.latest(partyId);
    // A command's id in these logs is what tells that it has been applied.
    await Promise.all([partyId, this.stored.fightId ?? [], party?.heroes ?? []].flat().map((id) => readLog(store, id)));
    this.kept.write({ ...this.stored, relay, ...(!isResumed && { fightId: undefined }) });
    if (isResumed) this.restoreWaiting();
    else this.gm.startAfresh();
    this.follow(store.saved, store.screen, store.rolling);
    this.connect();
  }

  admit(id: string, choices: Choices = {}, heroId?: string): void {
    this.work(() => {
      const call = this.callsNow().find((each) => each.id === id);
      if (!call || call.obstacle) return;
      const hero = call.hero ?? this.store.repository.characters.latest(heroId ?? '');
      this.gm.admit(id, takeIn(this.store, this.partyId, { ...call, hero }, choices));
      this.refresh();
    });
  }

  remove(id: string): void {
    this.change({}, () => this.gm.remove(id));
  }

  setOpensRolls(opensRolls: boolean): void {
    this.change({ opensRolls });
  }

  /** Seats that have been admitted stay. Whoever is knocking with the old code is turned away. */
  changeCode(): void {
    this.change({ code: newCode(this.store.world.random) });
    this.connect();
  }

  /** These heroes have been replaced or updated from a file or a link, which is no change for their players to apply. */
  startAfresh(heroIds: readonly string[]): void {
    this.change({}, () => this.gm.startAfresh(heroIds));
  }

  close(): void {
    this.work(() => this.gm.close());
    leavePlace(this.store, this.place);
    this.end();
  }

  protected get place(): Place {
    return { role: 'gm', partyId: this.partyId };
  }

  protected dial(): Line {
    const auth = (): Auth => ({ wire: WIRE, role: 'gm', secret: this.stored.secret, code: this.stored.code });
    const { relay } = this.stored;
    return this.around.dial(relay, auth, {
      welcome: ({ addresses }) => (this.addresses = addresses?.length ? addresses : [relay]),
      state: (state) => {
        if (state === 'code taken') return this.changeCode();
        this.work(() => {
          this.state = state;
          this.gm.lose();
        });
      },
      up: (seat, text) =>
        this.work(() => {
          this.store.repository.listen();
          this.gm.hear(seat, text);
          this.receive();
        }),
      left: (seat) => this.change({}, () => this.gm.lose(seat)),
    });
  }

  protected refresh(): void {
    const party = this.store.repository.parties.latest(this.partyId);
    if (!party || party.inTrash) return this.close();
    this.followFight(party);
    this.gm.refresh();
    this.receive();
    const { waiting } = this.store.rolling.getState();
    this.store.tabStorage.write(WAITING_KEY, waiting?.request.awaited?.length ? JSON.stringify(waiting) : null);
  }

  protected show(): void {
    const { gm, partyId, addresses, calls, store } = this;
    const { relay, code, opensRolls, seats } = this.stored;
    const hosted: Hosted = {
      ...{ session: this, line: this.state, partyId, relay, code, addresses, opensRolls },
      seats: seats.map(({ id, heroId, isScreen }) => ({ id, heroId, isScreen, isPresent: gm.isPresent(id) })),
      live: seats.flatMap(({ id, heroId, ledger }) => (heroId && ledger && gm.isPresent(id) ? [heroId] : [])),
      calls: calls.filter(({ id }) => gm.callers.has(id)),
      strangers: [...gm.strangers.values()],
    };
    const before = store.table.getState().host;
    const host = settled(hosted, before);
    if (host !== before) store.table.setState({ host });
  }

  private get stored(): HostState {
    const known = this.kept.read();
    if (known) return known;
    const state = {
      relay: '',
      secret: newSecret(this.store),
      code: newCode(this.store.world.random),
      opensRolls: false,
      seats: [],
    };
    this.kept.write(state);
    return state;
  }

  private change(change: Partial<HostState>, also?: () => void): void {
    this.work(() => {
      this.kept.write({ ...this.stored, ...change });
      also?.();
      this.refresh();
    });
  }

  private callsNow(): Call[] {
    const party = this.store.repository.parties.latest(this.partyId);
    return party ? [...this.gm.callers.values()].map((each) => callOf(this.store, party, this.stored.seats, each)) : [];
  }

  /** Lets in the callers that the GM need not be asked about. */
  private receive(): void {
    this.calls = this.callsNow();
    const routine = this.calls.find(({ isRoutine }) => isRoutine);
    if (routine) this.admit(routine.id);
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
    this.kept.write({ ...this.stored, fightId: shown.id });
    void readLog(this.store, shown.id);
  }

  private execute(command: Command): string | undefined {
    const performed = execute(this.store, command);
    if (!performed.ok) return performed.message;
    showToGm(this.store, command, performed.value.entries, !this.around.isTypingInPanel());
    return undefined;
  }

  /** After a reload, the players who were asked to roll still are. */
  private restoreWaiting(): void {
    const waiting = v.safeParse(
      // Like any request, it is checked when it is rolled.
      v.pipe(v.string(), v.parseJson(), v.object({ id: v.string(), request: v.custom<RollRequest>(isRecord) })),
      this.store.tabStorage.read(WAITING_KEY),
    );
    if (waiting.success) this.store.rolling.setState({ waiting: waiting.output });
  }
}
