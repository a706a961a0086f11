// Compiled and run in a project that has installed the package.

import { createParlor } from 'parlor';
import { newToken, ParlorClient, type RoomView } from 'parlor/client';

const parlor = await createParlor({ host: '127.0.0.1', port: 0, dataDir: process.argv[2], logLevel: 'error' });
const token = newToken();
const client = new ParlorClient({ url: parlor.url, token });
const created = await client.create();
if (!created.ok) throw new Error(created.message);
await client.join({ code: created.code, as: 'player', name: 'Ann' });
const room: RoomView | null = client.state.room;
console.log((await fetch(parlor.url)).status, room?.members[0]?.name);

// A list is read by a worker, whose file has to be in the package.
const list = await fetch(`${parlor.url}api/rooms/${created.code}/words`, {
  method: 'PUT',
  headers: { authorization: `Bearer ${token}` },
  body: 'apple',
});
if (!list.ok) throw new Error(await list.text());

// These compile only if the types are real, and have not decayed to `any`.
type Typed<T> = 0 extends 1 & T ? never : true;
true satisfies Typed<typeof parlor.url> & Typed<typeof client.state.room> & Typed<typeof created>;

client.close();
await parlor.close();
