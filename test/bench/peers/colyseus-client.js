import { once } from 'node:events';
import { Client } from '@colyseus/sdk';
import { WebSocket } from 'ws';

const [JOIN_ROOM, ROOM_DATA, SHORT_STRING] = [10, 13, 0xa0];

/** Takes the next seat, in a new room if `roomId` is undefined. */
export async function connect(url, roomId, { seat, full, answered }) {
  const waiting = [];
  const onAnswer = () => waiting.shift()(1);
  const client = await (full ? connectFull(url, roomId, seat, onAnswer) : connectLight(url, roomId, onAnswer));
  return {
    ...client,
    play(word) {
      client.send(word);
      return answered ? new Promise((resolve) => waiting.push(resolve)) : undefined;
    },
  };
}

export async function readCounts(url, roomId) {
  const room = await joinRoom(url, roomId);
  const counts = room.state.players.map(({ count }) => count);
  await room.leave();
  return counts;
}

async function joinRoom(url, roomId) {
  const client = new Client(url);
  const room = await (roomId ? client.joinById(roomId) : client.create('words'));
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return room;
}

async function connectFull(url, roomId, seat, onAnswer) {
  const room = await joinRoom(url, roomId);
  room.onMessage('ok', onAnswer);
  return {
    roomId: room.roomId,
    send: (word) => room.send('word', word),
    onProgress: (listen) => room.onStateChange(({ players }) => listen(players.map(({ count }) => count))),
    moves: () => [...room.state.players[seat].words],
    close: () => room.leave(),
  };
}

async function connectLight(url, roomId, onAnswer) {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
  const response = await fetch(new URL(`matchmake/${roomId ? `joinById/${roomId}` : 'create/words'}`, url), request);
  const seat = await response.json();
  const socket = new WebSocket(new URL(`${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`, url), {
    perMessageDeflate: false,
    generateMask: (mask) => mask.fill(0),
  });
  await once(socket, 'message');
  socket.send(Buffer.from([JOIN_ROOM]));
  socket.on('message', (data) => data[0] === ROOM_DATA && onAnswer());
  const packed = (text) => [SHORT_STRING + text.length, ...Buffer.from(text)];
  return {
    roomId: seat.roomId,
    send: (word) => socket.send(Buffer.from([ROOM_DATA, ...packed('word'), ...packed(word)])),
    close: () => socket.terminate(),
  };
}
