// The least that forwards the same texts: no limits, heartbeats or JSON, and each end names itself in its path.
import { WebSocketServer } from 'ws';

const ends = new Map();
new WebSocketServer({ host: '127.0.0.1', port: Number(process.argv[2]) }, () => console.log('Listening')).on(
  'connection',
  (socket, { url }) => {
    const [, table, id] = url.split('/');
    ends.set(`${table}/${id}`, socket);
    socket.on('message', (frame) => {
      const message = frame.toString();
      const space = message.indexOf(' ');
      ends.get(`${table}/${message.slice(0, space)}`)?.send(id + message.slice(space));
    });
  },
);
