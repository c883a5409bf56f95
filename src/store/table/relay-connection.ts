import { io, type Socket } from 'socket.io-client';
import { PARSER } from '../../relay/packets';
import {
  CONNECTION_REFUSALS,
  RELAY_PATH,
  type Auth,
  type FromGm,
  type FromSeat,
  type ToGm,
  type ToSeat,
} from '../../table/channel/wire';
import type { ConnectionState } from '../state/connection';
import { accessTo, isLoopback, mayAskForAccess } from './local-network';

type Listeners = Partial<ToGm & ToSeat> & { state(state: ConnectionState): void };

export interface RelayConnection {
  /** What is sent while the line is down is dropped. The protocol sends it again. */
  send<E extends keyof (FromGm & FromSeat)>(event: E, ...parts: Parameters<(FromGm & FromSeat)[E]>): void;
  close(): void;
}

/** All that a table takes from the world, beyond what the store does. */
export interface TableSurroundings {
  dial(relay: string, auth: (connectionId: string) => Auth, listeners: Listeners): RelayConnection;
  /** The address that served the page. A file has none. */
  home: string | undefined;
  /** Whether a caret is in the roll panel, which another roll would wipe. */
  isTypingInPanel(): boolean;
}

/** Refusals that a relay gives only while it is busy, so the browser tries again. */
const TEMPORARY_REFUSALS: readonly ConnectionState[] = ['too many connections', 'relay full', 'table full'];
const RETRY_MS = 10_000;

const CONNECT_MS = 5000;
/** How long the browser's question about the local network may stay open. */
const PROMPT_MS = 60_000;

/** The waits before connecting again: the first, and the longest for a relay that is away or that turns us back. */
const BACKOFF_MS = { first: 400, away: 3000, turnedBack: 15_000 };

/** Whether the browser keeps this https page from a plain http relay. Safari does so even on loopback, and throws nothing. */
function isMixedContent(relay: URL, error: Error, access: PermissionStatus | undefined): boolean {
  if (location.protocol !== 'https:' || relay.protocol !== 'http:') return false;
  const isExempt = !!access || (isLoopback(relay) && !navigator.vendor.startsWith('Apple'));
  return error.name === 'SecurityError' || !isExempt;
}

/** Whether the relay is there and only its WebSocket is kept from us, as far as a page can find out. */
async function isBlocked(relay: URL): Promise<boolean> {
  if (relay.origin !== location.origin) return false;
  const health = await fetch(new URL('health', relay)).catch(() => undefined);
  return !!health?.ok && !!health.headers.get('content-type')?.includes('json');
}

function dial(
  address: string,
  auth: (connectionId: string) => Auth,
  { state, ...listeners }: Listeners,
): RelayConnection {
  const relay = new URL(address);
  const socket: Socket = io(relay.origin, {
    path: new URL(RELAY_PATH, relay).pathname,
    transports: ['websocket'],
    parser: PARSER,
    forceNew: true,
    auth: (give) => give(auth(socket.io.engine.id)),
    autoConnect: false,
    timeout: CONNECT_MS,
  });
  let [wasOpen, isReplaced, isClosed] = [false, false, false];
  let access: PermissionStatus | undefined;

  // The library starts its backoff afresh whenever a WebSocket opens, though a relay that has lost its Redis closes
  // many unanswered. So the first wait doubles with each that opens, until a welcome comes.
  let unwelcomed = 0;
  function setBackoff(count: number): void {
    unwelcomed = count;
    const first = Math.min(BACKOFF_MS.first * 2 ** count, BACKOFF_MS.turnedBack);
    socket.io.reconnectionDelay(first).reconnectionDelayMax(Math.max(1.5 * first, BACKOFF_MS.away));
  }
  setBackoff(0);
  socket.io.on('open', () => setBackoff(unwelcomed + 1));

  let retry: ReturnType<typeof setTimeout> | undefined;
  for (const [event, listener] of Object.entries(listeners)) socket.on(event, listener);
  socket.on('welcome', () => {
    wasOpen = true;
    setBackoff(0);
    state('open');
  });
  socket.on('replaced', () => (isReplaced = true));
  // The library leaves a handshake that has timed out open, and a browser holds every later one back behind it.
  socket.io.on('error', () => socket.io.engine.transport.close());
  socket.on('disconnect', (reason) =>
    state(isReplaced ? 'replaced' : reason === 'io server disconnect' ? 'dismissed' : 'down'),
  );
  socket.on('connect_error', async (error) => {
    const refusal = CONNECTION_REFUSALS.find(
      (each) => each === (error as { data?: { reason?: unknown } }).data?.reason,
    );
    if (refusal && TEMPORARY_REFUSALS.includes(refusal)) retry = setTimeout(() => socket.connect(), RETRY_MS);
    if (refusal) return state(refusal);
    if (access && (await accessTo(relay))?.state === 'denied') return isClosed || state('no access');
    if (wasOpen) return isClosed || state('down');
    const cause = isMixedContent(relay, error, access) || (await isBlocked(relay)) ? 'blocked' : 'absent';
    if (socket.active && !wasOpen) state(cause);
  });

  async function connectOnceAllowed(): Promise<void> {
    access = await accessTo(relay);
    if (isClosed) return;
    socket.io.timeout(access?.state === 'prompt' ? PROMPT_MS : CONNECT_MS);
    socket.connect();
  }
  if (mayAskForAccess(address)) void connectOnceAllowed();
  else socket.connect();

  return {
    send: (event, ...parts) => void (socket.connected && socket.emit(event, ...parts)),
    close() {
      isClosed = true;
      clearTimeout(retry);
      socket.off().disconnect();
    },
  };
}

export const browserTable = (): TableSurroundings => ({
  dial,
  home: /^https?:$/.test(location.protocol) ? new URL('.', location.href).href : undefined,
  isTypingInPanel: () =>
    !!document.activeElement?.matches(
      '[aria-label=Rolls] input:not([type=checkbox], [id$=-opponent], [id$=-modifier])',
    ),
});
