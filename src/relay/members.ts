import type { Server, Socket } from 'socket.io';
import type { FromGm, FromSeat, ToGm, ToSeat } from '../table/wire';

/** A connection that was let in, as relays describe it to each other. A GM's id is the table's. */
export interface Member {
  role: 'gm' | 'seat';
  id: string;
  table: string;
  code?: string;
  /** Of two connections with one id, the one with the later `since`, then the higher `line`, stays. */
  since: number;
  line: string;
}

/** Asks for a table's members and for the GM who holds a code. */
export interface Query {
  table?: string;
  code?: string;
}

interface BetweenRelays {
  arrived: (member: Member) => void;
  departed: (member: Member) => void;
  who: (query: Query, answer: (members: Member[]) => void) => void;
}

export type Io = Server<FromGm & FromSeat, ToGm & ToSeat, BetweenRelays, Member>;
export type Line = Socket<FromGm & FromSeat, ToGm & ToSeat, BetweenRelays, Member>;

/** Each is a Redis channel of its own, unless it has 20 letters, which the adapter takes for a socket's id. */
export const roomOf = (table: string, id: string): string => `${table}:${id}`;

/** The connections of this relay. */
export class Members {
  readonly byId = new Map<string, Line>();
  readonly #byTable = new Map<string, Set<Line>>();
  readonly #byCode = new Map<string, Line>();
  tables = 0;

  add(line: Line): void {
    const { role, id, table, code } = line.data;
    this.byId.set(id, line);
    this.#byTable.set(table, (this.#byTable.get(table) ?? new Set<Line>()).add(line));
    if (code) this.#byCode.set(code, line);
    if (role === 'gm') this.tables++;
  }

  /** Says whether it was still there. */
  remove(line: Line): boolean {
    const { role, id, table, code } = line.data;
    const others = this.#byTable.get(table);
    if (!others?.delete(line)) return false;
    if (others.size === 0) this.#byTable.delete(table);
    this.byId.delete(id);
    if (code && this.#byCode.get(code) === line) this.#byCode.delete(code);
    if (role === 'gm') this.tables--;
    return true;
  }

  at(table: string, id: string): Line | undefined {
    const line = this.byId.get(id);
    return line?.data.table === table ? line : undefined;
  }

  seatsOf(table: string): Line[] {
    return [...(this.#byTable.get(table) ?? [])].filter(({ data }) => data.role === 'seat');
  }

  find({ table = '', code = '' }: Query): Member[] {
    const lines = new Set([...(this.#byTable.get(table) ?? []), this.#byCode.get(code)]);
    return [...lines].flatMap((line) => line?.data ?? []);
  }
}
