import { setImmediate } from 'node:timers/promises';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Refusal } from '../table/wire';
import { readHandshake, type Visitor } from './handshake';
import type { Limits } from './limits';
import type { Line, Member, Members, Query } from './members';
import type { Peers } from './peers';

/** `unsure` is for a code that only an unreachable relay could know. */
export type Verdict = Member | Refusal | 'unsure';

interface Surroundings {
  members: Members;
  peers: Peers;
  limits: Limits;
  connectionsFrom: (address: string) => number;
}

/** Decides who comes in. */
export function createDoor({
  members,
  peers,
  limits,
  connectionsFrom,
}: Surroundings): (line: Line, address: string) => Promise<Verdict> {
  const handshakes = new RateLimiterMemory(limits.handshakesPerAddress);
  const wrongCodes = new RateLimiterMemory(limits.wrongCodesPerAddress);
  const newCodes = new RateLimiterMemory(limits.newCodesPerAddress);
  const knownCodes = new RateLimiterMemory(limits.newCodesPerAddress);

  const isPast = async (limiter: RateLimiterMemory, key: string): Promise<boolean> =>
    (await limiter.penalty(key)).consumedPoints > limiter.points;

  async function find(query: Query): Promise<{ found: Member[]; isWhole: boolean }> {
    const { members: elsewhere, isWhole } = await peers.ask(query);
    // Answers come in batches. A turn of its own lets each handshake finish before the next one counts.
    await setImmediate();
    return { found: [...members.find(query), ...elsewhere], isWhole };
  }

  /** Later than any connection that it replaces, even where another relay's clock runs ahead. */
  const sinceOf = (id: string, found: Member[]): number =>
    Math.max(Date.now(), ...found.filter((member) => member.id === id).map(({ since }) => since + 1));

  async function admitGm(id: string, code: string, address: string, line: string): Promise<Verdict> {
    const attempt = `${address} ${code}`;
    if (!(await knownCodes.get(attempt))) {
      if (await isPast(newCodes, address)) return 'too many wrong codes';
      await knownCodes.penalty(attempt);
    }
    const { found } = await find({ table: id, code });
    if (found.some((member) => member.code === code && member.id !== id)) return 'code taken';
    if (members.tables >= limits.tables && !members.byId.has(id)) return 'relay full';
    return { role: 'gm', id, table: id, code, since: sinceOf(id, found), line };
  }

  async function admitSeat(id: string, table: string, line: string): Promise<Verdict> {
    const { found } = await find({ table });
    const others = new Set(found.flatMap((member) => (member.role === 'seat' && member.id !== id ? member.id : [])));
    if (others.size >= limits.seatsPerTable) return 'table full';
    return { role: 'seat', id, table, since: sinceOf(id, found), line };
  }

  async function admit(visitor: Visitor, address: string, line: string): Promise<Verdict> {
    if ('table' in visitor) return admitSeat(visitor.id, visitor.table, line);
    if (visitor.role === 'gm') return admitGm(visitor.id, visitor.code, address, line);
    const { found, isWhole } = await find({ code: visitor.code });
    // Past the limit a right code is refused too, or the refusal would tell them apart.
    if ((await wrongCodes.get(address))?.remainingPoints === 0) return 'too many wrong codes';
    if (found[0]) return admitSeat(visitor.id, found[0].table, line);
    if (!isWhole) return 'unsure';
    await wrongCodes.penalty(address);
    return 'wrong code';
  }

  return async (line, address) => {
    if ((await isPast(handshakes, address)) || connectionsFrom(address) > limits.connectionsPerAddress) {
      return 'too many connections';
    }
    const visitor = readHandshake(line.handshake.auth);
    if (typeof visitor === 'string') return visitor;
    if (members.byId.size >= limits.connections && !members.byId.has(visitor.id)) return 'relay full';
    return admit(visitor, address, line.id);
  };
}
