// Two ways to reach Parlor: the client that the page uses, as it is built for the package, and a light one.

import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Api from '@parlor/client/api/index';
import { newToken, randomText } from '@parlor/client/api/token';
import { WebSocket } from 'ws';
import { built } from '../../support/build.ts';

export interface Guest {
  create(): Promise<any>;
  join(request: Api.JoinOptions): Promise<any>;
  send(action: Api.Action): Promise<any>;
  /** The room as it is now. */
  view(): Promise<Api.RoomView>;
  /** Resolves when a round's results arrive. */
  results(): Promise<unknown>;
  close(): void;
  /** Null for a light client. */
  library: Api.ParlorClient | null;
  token: string;
}

let api: Promise<typeof Api> | undefined;

export async function fullGuest(url: string): Promise<Guest> {
  api ??= built('server').then((dist) => import(pathToFileURL(join(dist, 'client.js')).href));
  const token = newToken();
  const library = new (await api).ParlorClient({ url, token, transports: ['websocket'] });
  return {
    library,
    token,
    create: () => library.create(),
    join: (request) => library.join(request),
    send: (action) => library.send(action),
    view: async () => library.state.room!,
    results: () => library.until(({ room }) => room?.match?.result),
    close: () => library.close(),
  };
}

const beats = new Set<() => void>();
setInterval(() => {
  for (const beat of beats) beat();
}, 1000).unref();

const CLOSED = { ok: false, code: 'closed', message: 'The socket closed.' };
const [PING, ACK] = ['2', '3'].map((type) => type.charCodeAt(0));

/** Sends what the full client would, its questions about the time included, and reads only its answers. */
export async function lightGuest(url: string) {
  const token = newToken();
  const socket = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
    generateMask: (mask) => mask.fill(0),
  });
  const waiting = new Map<number, (answer: any) => void>();
  const prefix = randomText(6);
  let [requests, silentBeats] = [0, 0];
  let onResults: (() => void) | null = null;

  const request = (event: string, payload: object) =>
    new Promise<any>((resolve) => {
      if (socket.readyState === WebSocket.CLOSED) return resolve(CLOSED);
      waiting.set(requests, resolve);
      socket.send(`42${requests++}${JSON.stringify([event, payload])}`);
    });
  const beat = () => void (++silentBeats >= 3 && waiting.size === 0 && request('time', {}));

  await once(socket, 'message');
  socket.send(`40${JSON.stringify({ protocol: 2, token })}`);
  await once(socket, 'message');
  beats.add(beat);
  socket.on('error', () => {});
  socket.on('close', () => {
    beats.delete(beat);
    for (const resolve of waiting.values()) resolve(CLOSED);
  });
  socket.on('message', (data: Buffer) => {
    silentBeats = 0;
    if (onResults && data.includes('"reveal"')) onResults();
    if (data[0] === PING) socket.send('3');
    if (data[1] !== ACK) return;
    const text = data.toString();
    const id = Number.parseInt(text.slice(2), 10);
    waiting.get(id)!(JSON.parse(text.slice(text.indexOf('[')))[0]);
    waiting.delete(id);
  });

  return {
    library: null,
    token,
    socket,
    request,
    create: () => request('create', {}),
    join: (options) => request('join', options),
    send: (action) => request('command', { ...action, id: prefix + requests.toString(36) }),
    view: async () => (await request('sync', {})).room,
    results: () => new Promise<void>((resolve) => (onResults = resolve)),
    close: () => socket.terminate(),
  } satisfies Guest & Record<string, unknown>;
}
