// A bare relay: each word goes back to its sender and a count to the rest, at once. No rules, nothing stored.

import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.PORT) });

server.on('listening', () => console.log(`Local: http://127.0.0.1:${process.env.PORT}`));
server.on('connection', (socket, { url }) => {
  if (!rooms.has(url)) rooms.set(url, { sockets: [], counts: [] });
  const { sockets, counts } = rooms.get(url);
  const seat = sockets.push(socket) - 1;
  counts.push(0);
  socket.send(JSON.stringify(counts));
  const words = [];
  socket.on('message', (data) => {
    const { word } = JSON.parse(data);
    const count = words.push(word);
    counts[seat] = count;
    const told = JSON.stringify({ seat, count });
    for (const other of sockets) other.send(other === socket ? JSON.stringify({ seat, count, word }) : told);
  });
});
