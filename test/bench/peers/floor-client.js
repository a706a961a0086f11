import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';

/** Takes the next seat, in a new room if `roomId` is undefined. Its commands are as long as Parlor's. */
export async function connect(url, roomId = randomUUID(), { full }) {
  const address = new URL('socket.io/?EIO=4&transport=websocket', url);
  const socket = new WebSocket(address, { generateMask: (mask) => mask.fill(0) });
  await once(socket, 'message');
  socket.send(`40${JSON.stringify({ room: roomId })}`);
  await once(socket, 'message');

  const [waiting, counts, words] = [[], [], []];
  let listen = null;
  socket.on('message', (data) => {
    const text = data.toString();
    if (text === '2') return socket.send('3');
    if (text[1] === '3')
      return waiting[Number.parseInt(text.slice(2), 10)](JSON.parse(text.slice(text.indexOf('[')))[0]);
    if (!listen) return;
    const [, edits] = JSON.parse(text.slice(2));
    for (let at = 0; at < edits.length; at += 2) counts[edits[at]] = edits[at + 1];
    listen(counts);
  });
  const request = (event, payload) =>
    new Promise((resolve) => socket.send(`42${waiting.push(resolve) - 1}${JSON.stringify([event, payload])}`));
  const onProgress = (listener) => {
    listen = listener;
  };
  async function play(word) {
    const { reply } = await request('command', {
      type: 'move',
      round: 1,
      move: { word },
      id: `abcdef${waiting.length}`,
    });
    words.push(reply.word);
    return 1;
  }
  return { roomId, request, play, ...(full && { onProgress, moves: () => words }), close: () => socket.terminate() };
}

export async function readCounts(url, roomId) {
  const client = await connect(url, roomId, {});
  return client.request('counts', {}).finally(client.close);
}
