// The floor: socket.io and SQLite with no rules, writing as Parlor does on a busy node. Moves are committed together
// every 20 ms and synced, then answered, and a room hears the counts that have changed once in PATCH_MS.

import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { Server } from 'socket.io';

const TICK_MS = 20;
const STEP_MS = 50;
const { PORT, PATCH_MS, DATA_DIR } = process.env;

const db = new Database(join(DATA_DIR, 'floor.db'));
db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (room TEXT, seat INTEGER, word TEXT)');
const insert = db.prepare('INSERT INTO log VALUES (?, ?, ?)');

const http = createServer();
const io = new Server(http, { serveClient: false });
const rooms = new Map();
const waiting = [];

function commit() {
  const moves = waiting.splice(0);
  db.exec('BEGIN');
  for (const { room, seat, word } of moves) insert.run(room.id, seat, word);
  db.exec('COMMIT');
  for (const { room, seat, word, answer } of moves) {
    answer({ ok: true, reply: { word, points: 1 } }, [], [room.counts[seat]++, word]);
    if (room.changed.size === 0) setTimeout(tell, Number(PATCH_MS) - (Date.now() % STEP_MS), room);
    room.changed.add(seat);
  }
}

function tell({ id, changed, counts }) {
  io.to(id).emit(
    'p',
    [...changed].flatMap((seat) => [seat, counts[seat]]),
  );
  changed.clear();
}

io.on('connection', (socket) => {
  const id = socket.handshake.auth.room;
  if (!rooms.has(id)) rooms.set(id, { id, counts: [], changed: new Set() });
  const room = rooms.get(id);
  const seat = room.counts.push(0) - 1;
  socket.join(id);
  socket.on('counts', (_nothing, answer) => answer(room.counts));
  socket.on('command', ({ move: { word } }, answer) => {
    if (waiting.push({ room, seat, word, answer }) === 1) setTimeout(commit, TICK_MS);
  });
});

http.listen(Number(PORT), '127.0.0.1', () => console.log(`Local: http://127.0.0.1:${PORT}`));
