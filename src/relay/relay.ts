import { createServer, type RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Server } from 'socket.io';
import { MAX_TEXT_BYTES, RELAY_PATH, type Welcome } from '../table/wire';
import { rankAddresses, type Adapters } from './addresses';
import { addressOf, isFromThisMachine } from './caller';
import { createDoor } from './door';
import { createForwarder } from './forward';
import { LIMITS, type Limits } from './limits';
import { watchLines } from './lines';
import { Members, type Io, type Line } from './members';
import { ALONE } from './peers';
import { trackPresence } from './presence';
import { listen, serveFolder } from './site';

export interface RelayOptions {
  /** The addresses to listen on, all with the one port. */
  hosts: readonly string[];
  port: number;
  /** The built sheet, to serve beside the relay. */
  folder?: string;
  /** Where players reach the relay through a proxy, ending in a slash. */
  publicUrl?: string;
  trustProxy?: boolean;
  redis?: string;
  limits?: Partial<Limits>;
  adapters?: () => Adapters;
  log?: (line: string) => void;
}

export interface Relay {
  port: number;
  /** Where players find it now, best first. */
  addresses(): string[];
  stop(): Promise<void>;
}

const PATH = `/${RELAY_PATH}`;

/** Escaping can double a text that is itself JSON. */
const MAX_FRAME_BYTES = 2 * MAX_TEXT_BYTES + 100;

/** How long a connection has to say goodbye when the relay stops. */
const GRACE_MS = 500;

export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { hosts, folder, publicUrl, trustProxy = false, adapters = networkInterfaces, log = console.log } = options;
  const limits = { ...LIMITS, ...options.limits };
  let { port } = options;

  const io: Io = new Server({
    path: PATH,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    connectTimeout: limits.handshakeMs,
    pingInterval: limits.heartbeatMs,
    pingTimeout: limits.heartbeatMs,
  });
  const peers = options.redis ? await (await import('./redis')).joinPeers(io, options.redis, log) : ALONE;
  const members = new Members();

  const files = folder === undefined ? undefined : serveFolder(folder);
  const answer: RequestListener = (request, response) => {
    if (request.url?.split('?')[0] === '/health') {
      const isWell = peers.isReachable();
      response.writeHead(isWell ? 200 : 503, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      const status = isWell ? 'ok' : 'no redis';
      response.end(JSON.stringify({ status, tables: members.tables, connections: members.byId.size }));
    } else if (files) files(request, response);
    else response.writeHead(404).end();
  };

  const sockets = new Set<Socket>();
  const servers = hosts.map((host, at) => {
    const server = createServer(answer).on('connection', (socket) => {
      sockets.add(socket.once('close', () => sockets.delete(socket)));
    });
    server.maxConnections = 2 * limits.connections;
    if (at === 0) io.attach(server);
    else io.engine.attach(server, { path: PATH });
    return { server, host };
  });

  const publicUrls = publicUrl === undefined ? [] : [publicUrl];
  const addresses = (): string[] => [...publicUrls, ...rankAddresses(hosts, port, adapters())];

  function welcomeFor({ data: { role, id, table }, request }: Line): Welcome {
    if (role === 'seat') return { table, seat: id };
    const told = isFromThisMachine(request) ? addresses() : publicUrls;
    return told.length > 0 ? { table, addresses: told } : { table };
  }

  const connectionsFrom = watchLines(io, limits, (request) => addressOf(request, trustProxy));
  const door = createDoor({ members, peers, limits, connectionsFrom });
  const arrive = trackPresence(io, members, peers);
  const forward = createForwarder(io, members, limits);

  io.use(async (line, next) => {
    const verdict = await door(line, addressOf(line.request, trustProxy));
    if (typeof verdict !== 'string') {
      line.data = verdict;
      return next();
    }
    // With its line closed, a browser tries again. A refusal would be final.
    if (verdict === 'unsure') line.conn.close();
    next(Object.assign(new Error(verdict), { data: { reason: verdict } }));
  });
  io.on('connection', (line) => {
    line.emit('welcome', welcomeFor(line));
    arrive(line);
    forward(line);
  });

  async function stop(): Promise<void> {
    const closed = servers.map(({ server }) => new Promise((done) => server.close(done)));
    const timer = setTimeout(() => sockets.forEach((socket) => socket.destroy()), GRACE_MS);
    await Promise.all([io.close(), ...closed]);
    clearTimeout(timer);
    await peers.close();
  }

  try {
    for (const { server, host } of servers) port = await listen(server, port, host);
  } catch (error) {
    await stop();
    throw error;
  }
  return { port, addresses, stop };
}
