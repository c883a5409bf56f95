import { createServer, type RequestListener, type Server as HttpServer } from 'node:http';
import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Server } from 'socket.io';
import { MAX_TEXT_BYTES, RELAY_PATH, type Welcome } from '../table/channel/wire';
import { rankAddresses, type Adapters } from './addresses';
import { rateLimitKeyOf, isFromThisMachine } from './client-address';
import { createAdmissionCheck } from './admission';
import { createForwarder } from './forward';
import { LIMITS, type Limits } from './limits';
import { limitWebSockets } from './websocket-limits';
import { Members, type Io, type Connection } from './members';
import { PARSER } from './packets';
import { NO_PEERS } from './peers';
import { trackPresence } from './presence';
import { listen, serveFolder } from './http';

export interface RelayOptions {
  /** The addresses to listen on, all with the one port. */
  hosts: readonly string[];
  port: number;
  /** The built sheet, to serve beside the relay. */
  folder?: string;
  /** Lets the caller add routes of its own to each server. */
  extend?: (server: HttpServer) => void;
  /** Where players reach the relay through a proxy, ending in a slash. */
  publicUrl?: string;
  trustProxy?: boolean;
  redis?: string;
  limits?: Partial<Limits>;
  adapters?: () => Adapters;
  log?: (connection: string) => void;
}

export interface Relay {
  port: number;
  /** The addresses at which players can reach the relay now, best first. */
  addresses(): string[];
  stop(): Promise<void>;
}

const PATH = `/${RELAY_PATH}`;

/** A text that is somewhat too large is read, so that its sender can be told. */
const MAX_FRAME_BYTES = 2 * MAX_TEXT_BYTES + 100;

/** How long connections get to close by themselves when the relay stops. */
const GRACE_MS = 500;

export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { hosts, folder, publicUrl, trustProxy = false, adapters = networkInterfaces, log = console.log } = options;
  const limits = { ...LIMITS, ...options.limits };
  let { port } = options;

  const io: Io = new Server({
    path: PATH,
    transports: ['websocket'],
    parser: PARSER,
    serveClient: false,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    connectTimeout: limits.handshakeMs,
    pingInterval: limits.heartbeatMs,
    pingTimeout: limits.heartbeatMs,
  });
  const peers = options.redis ? await (await import('./redis')).joinPeers(io, options.redis, log) : NO_PEERS;
  const members = new Members();

  const files = folder === undefined ? undefined : serveFolder(folder);
  const handleRequest: RequestListener = (request, response) => {
    if (request.url?.split('?')[0] === '/health') {
      const isHealthy = peers.isReachable();
      response.writeHead(isHealthy ? 200 : 503, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      const status = isHealthy ? 'ok' : 'no redis';
      response.end(JSON.stringify({ status, tables: members.tableCount, connections: members.byId.size }));
    } else if (files) files(request, response);
    else response.writeHead(404).end();
  };

  const sockets = new Set<Socket>();
  const servers = hosts.map((host, at) => {
    const server = createServer(handleRequest).on('connection', (socket) => {
      sockets.add(socket.once('close', () => sockets.delete(socket)));
    });
    server.maxConnections = 2 * limits.connections;
    if (at === 0) io.attach(server);
    else io.engine.attach(server, { path: PATH });
    options.extend?.(server);
    return { server, host };
  });

  const publicUrls = publicUrl === undefined ? [] : [publicUrl];
  const addresses = (): string[] => [...publicUrls, ...rankAddresses(hosts, port, adapters())];

  function welcomeFor({ data: { role, id, table }, request }: Connection): Welcome {
    if (role === 'seat') return { table, seat: id };
    const offered = isFromThisMachine(request) ? addresses() : publicUrls;
    return offered.length > 0 ? { table, addresses: offered } : { table };
  }

  const connectionsFrom = limitWebSockets(io, limits, (request) => rateLimitKeyOf(request, trustProxy));
  const admit = createAdmissionCheck({ members, peers, limits, connectionsFrom });
  const addMember = trackPresence(io, members, peers);
  const startForwarding = createForwarder(io, members, limits);

  io.use(async (connection, next) => {
    const admission = await admit(connection, rateLimitKeyOf(connection.request, trustProxy));
    if (typeof admission !== 'string') {
      connection.data = admission;
      return next();
    }
    // A browser whose connection is closed tries again, while one that is refused gives up.
    if (admission === 'unsure') connection.conn.close();
    next(Object.assign(new Error(admission), { data: { reason: admission } }));
  });
  io.on('connection', (connection) => {
    connection.emit('welcome', welcomeFor(connection));
    addMember(connection);
    startForwarding(connection);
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
