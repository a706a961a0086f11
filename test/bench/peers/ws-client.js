import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';

async function open(url, roomId) {
  const socket = new WebSocket(new URL(roomId, url), { generateMask: (mask) => mask.fill(0) });
  const [greeting] = await once(socket, 'message');
  return { socket, counts: JSON.parse(greeting) };
}

/** Takes the next seat, in a new room if `roomId` is undefined. */
export async function connect(url, roomId = randomUUID(), { full }) {
  const { socket, counts } = await open(url, roomId);
  const words = [];
  const onProgress = (listen) =>
    socket.on('message', (data) => {
      const { seat, count, word } = JSON.parse(data);
      counts[seat] = count;
      if (word) words.push(word);
      listen(counts);
    });
  return {
    roomId,
    play: (word) => socket.send(JSON.stringify({ word })),
    ...(full && { onProgress, moves: () => words }),
    close: () => socket.terminate(),
  };
}

export async function readCounts(url, roomId) {
  const { socket, counts } = await open(url, roomId);
  socket.terminate();
  return counts;
}
