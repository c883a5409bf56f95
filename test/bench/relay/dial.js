// Both kinds of client are bare WebSockets, so that making the load costs little, and about the same for each.
// A dialer gives `{ socket, send(to, text) }`, and calls `end.onOpen(id)` and `end.onText(from, text)`.
import { generateKeyPairSync, sign } from 'node:crypto';
import WebSocket from 'ws';

export const GM = 'gm';

const WIRE = 2;
const LETTERS = 'ACDFHJKMPQ';

/** The rest of what a browser says when it connects, all of which the relay holds in memory. */
const BROWSER_HEADERS = {
  'User-Agent': 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  Origin: 'https://play.example',
  Pragma: 'no-cache',
  'Cache-Control': 'no-cache',
  'Accept-Encoding': 'gzip, deflate, br, zstd',
  'Accept-Language': 'en-US,en;q=0.9',
};

function splitAtSpace(text) {
  const space = text.indexOf(' ');
  return [text.slice(0, space), text.slice(space + 1)];
}

/** Each client keeps its keys, so that it has the same id when it connects again. The relay checks only the first key. */
function credentialsOf(end, role, connectionId) {
  end.keys ??= generateKeyPairSync('ed25519');
  const keys = Buffer.from(end.keys.publicKey.export({ format: 'jwk' }).x, 'base64url')
    .toString('hex')
    .repeat(2);
  const text = `exterminis relay ${role} ${keys} ${connectionId}`;
  return { wire: WIRE, keys, signature: sign(null, Buffer.from(text), end.keys.privateKey).toString('hex') };
}

export function dialRelay(port, end) {
  const { table, name } = end;
  // Each table has an address of its own, as if behind a proxy, so that the relay's own limits apply.
  const headers = { ...BROWSER_HEADERS, 'X-Forwarded-For': `198.18.${table.number >> 8}.${table.number & 255}` };
  const socket = new WebSocket(`ws://127.0.0.1:${port}/relay/?EIO=4&transport=websocket`, { headers });
  const code = `${table.number}`.padStart(6, '0').replace(/\d/g, (digit) => LETTERS[digit]);
  const auth = name === GM ? { role: 'gm', code } : { role: 'seat', table: table.gm.id };
  socket.on('message', (data) => {
    const frame = data.toString();
    if (frame[0] === '0')
      socket.send(`40${JSON.stringify({ ...credentialsOf(end, auth.role, JSON.parse(frame.slice(1)).sid), ...auth })}`);
    else if (frame === '2') socket.send('3');
    else if (frame.startsWith('44')) end.onRefusal(frame);
    else if (frame.startsWith('42up ')) end.onText(...splitAtSpace(frame.slice('42up '.length)));
    else if (frame.startsWith('42down  ')) end.onText(table.gm.id, frame.slice('42down  '.length));
    else if (frame.startsWith('42')) {
      const [event, first] = JSON.parse(frame.slice(2));
      if (event === 'welcome') end.onOpen(first.seat ?? first.table);
      else if (event === 'refused') end.onRefusal(frame);
    }
  });
  const send = (to, text) => socket.send(name === GM ? `42down ${to} ${text}` : `42up  ${text}`);
  return { socket, send };
}

export function dialBare(port, end) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${end.table.number}/${end.name}`, { headers: BROWSER_HEADERS });
  socket.on('open', () => end.onOpen(end.name));
  socket.on('message', (data) => end.onText(...splitAtSpace(data.toString())));
  return { socket, send: (to, text) => socket.send(`${to} ${text}`) };
}
