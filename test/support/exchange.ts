// Speaks to a server as a stranger's program would: plain socket.io and fetch, and nothing of Parlor's own client.

import jsonPatch from 'fast-json-patch';
import { io } from 'socket.io-client';

export type Step = { token: string } & ({ event: string; request: object } | { path: string; body?: object });

/** Wording, pacing and what the dictionary holds may change without breaking anyone. */
const FREE_TO_CHANGE = new Set(['message', 'missed', 'best', 'until', 'build', 'version', 'device', 'token']);

export function converse(url: string) {
  const peers = new Map<string, ReturnType<typeof connect>>();
  let newCode = '<new>';

  function connect(token: string) {
    const socket = io(url, { auth: { protocol: 2, token }, transports: ['websocket'], forceNew: true });
    const parents: Record<string, unknown[]> = { room: [], you: [] };
    const readPacked = (...packed: unknown[][]) => {
      for (const [index, view] of ['room', 'you'].entries()) {
        applyPacked(peer.views, view, packed[index] ?? [], parents[view]!);
      }
    };
    const peer = { socket, readPacked, views: {} as { room?: object; you?: object }, events: [] as unknown[] };
    socket.onAny((event, ...args) => {
      if (event === 'p') readPacked(...args);
      else if (event !== 'audience') peer.events.push([event, ...args]);
    });
    return peer;
  }

  async function take(step: Step) {
    if ('path' in step) {
      const headers = { authorization: `Bearer ${step.token}`, 'content-type': 'application/json' };
      const response = await fetch(url + step.path, {
        method: step.body ? 'POST' : 'GET',
        headers,
        body: JSON.stringify(step.body),
      });
      return { status: response.status, answer: await response.json() };
    }
    const peer = peers.get(step.token) ?? connect(step.token);
    peers.set(step.token, peer);
    const request = JSON.parse(JSON.stringify(step.request).replace('<new>', newCode));
    const { room, you, ...answer } = await new Promise<any>((resolve) =>
      peer.socket.emit(step.event, request, (said, ...packed) => {
        peer.readPacked(...packed);
        resolve(said);
      }),
    );
    if (step.event === 'create') newCode = answer.code;
    if (room) peer.views = { room, you };
    return { answer, events: peer.events.splice(0), ...peer.views };
  }

  return {
    /** What the speaker knows afterwards. */
    async say(step: Step) {
      const text = JSON.stringify(await take(step), (key, value) => (FREE_TO_CHANGE.has(key) ? undefined : value));
      return JSON.parse(text.replaceAll(`"${newCode}"`, '"<new>"'));
    },
    close() {
      for (const { socket } of peers.values()) socket.close();
    },
  };
}

/** Reads a patch by the table in docs/protocol.md, and moves `parent` along. */
export function applyPacked(views: object, view: string, packed: unknown[], parent: unknown[]) {
  for (const items = [...packed]; items.length > 0; ) {
    const removes = items[0] === null;
    const [place, value] = removes ? items.splice(0, 2).slice(1) : items.splice(0, 2);
    const keys = Array.isArray(place) ? [...parent.slice(0, place[0]), ...place.slice(1)] : [...parent, place];
    parent.splice(0, Infinity, ...keys.slice(0, -1));
    const path = [view, ...keys].map((key) => `/${jsonPatch.escapePathComponent(String(key))}`).join('');
    const exists = jsonPatch.getValueByPointer(views, path) !== undefined;
    jsonPatch.applyOperation(views, removes ? { op: 'remove', path } : { op: exists ? 'replace' : 'add', path, value });
  }
}
