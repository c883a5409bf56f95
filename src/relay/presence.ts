import { roomOf, type Io, type Line, type Member, type Members } from './members';
import type { Peers } from './peers';

const isNewer = (a: Member, b: Member): boolean => (a.since === b.since ? a.line > b.line : a.since > b.since);

/** Keeps one connection to an id, and tells GMs and seats of each other. Gives the function that takes in a new one. */
export function trackPresence(io: Io, members: Members, peers: Peers): (line: Line) => void {
  function announce({ role, id, table }: Member, isThere: boolean): void {
    if (role === 'seat') members.at(table, table)?.emit(isThere ? 'joined' : 'left', id);
    else for (const seat of members.seatsOf(table)) seat.emit('host', isThere);
  }

  function depart(member: Member): void {
    announce(member, false);
    peers.tell('departed', member);
  }

  function replace(old: Line, by: Member): void {
    members.remove(old);
    if (old.data.table !== by.table) depart(old.data);
    old.emit('replaced');
    old.disconnect(true);
  }

  io.on('who', (query, answer) => answer(members.find(query)));

  io.on('arrived', (member) => {
    const { role, id, table } = member;
    const twin = members.byId.get(id);
    if (twin && isNewer(twin.data, member)) return peers.tell('arrived', twin.data);
    if (twin) replace(twin, member);
    announce(member, true);
    const newcomer = io.to(roomOf(table, id));
    if (role === 'gm') for (const seat of members.seatsOf(table)) newcomer.emit('joined', seat.data.id);
    else if (members.at(table, table)) newcomer.emit('host', true);
  });

  io.on('departed', (member) => {
    if (!members.at(member.table, member.id)) announce(member, false);
  });

  peers.onReturn(() => members.byId.forEach(({ data }) => peers.tell('arrived', data)));

  return (line) => {
    const member = line.data;
    const { role, id, table } = member;
    const twin = members.byId.get(id);
    // Joining first keeps the room, and so its channel in Redis, when the twin leaves it.
    void line.join(roomOf(table, id));
    if (twin) replace(twin, member);
    members.add(line);
    line.on('disconnect', () => members.remove(line) && depart(member));
    if (role === 'gm') for (const seat of members.seatsOf(table)) line.emit('joined', seat.data.id);
    else line.emit('host', members.at(table, table) !== undefined);
    announce(member, true);
    peers.tell('arrived', member);
  };
}
