// Speaks to a server as a stranger's program would: plain socket.io and fetch, and nothing of Parlor's own client.

import jsonPatch from 'fast-json-patch';
import { io } from 'socket.io-client';

export type Step = { token: string } & ({ event: string; request: object } | { path: string; body?: object });

/** Wording, pacing and what the dictionary holds may change without breaking anyone. */
const FREE_TO_CHANGE = new Set(['message', 'missed', 'best', 'until', 'build', 'version', 'device', 'token']);

export function converse(url: string, protocol = 1) {
  const peers = new Map<string, ReturnType<typeof connect>>();
  let newCode = '<new>';

  function connect(token: string) {
    const socket = io(url, { auth: { protocol, token }, transports: ['websocket'], forceNew: true });
    const parents: Record<string, unknown[]> = { room: [], you: [] };
    const readPacked = (...packed: unknown[][]) => {
      for (const [index, view] of ['room', 'you'].entries()) {
        applyPointerPatch(peer.views, view, toPointers(packed[index] ?? [], parents[view]!));
      }
    };
    const peer = { socket, readPacked, views: {} as { room?: object; you?: object }, events: [] as unknown[] };
    socket.onAny((event, ...args) => {
      if (event === 'p') readPacked(...args);
      else if (event === 'patch')
        for (const [index, view] of ['room', 'you'].entries()) applyPointerPatch(peer.views, view, args[index + 1]);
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
    const {
      room,
      you,
      seq: _seq,
      ...answer
    } = await new Promise<any>((resolve) =>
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

/** Protocol 2's edits as protocol 1's, by the table in docs/protocol.md. Moves `parent` along. */
function toPointers(packed: unknown[], parent: unknown[]) {
  const edits: [string, unknown?][] = [];
  for (const items = [...packed]; items.length > 0; ) {
    const removes = items[0] === null;
    const [place, value] = removes ? items.splice(0, 2).slice(1) : items.splice(0, 2);
    const path = Array.isArray(place) ? [...parent.slice(0, place[0]), ...place.slice(1)] : [...parent, place];
    parent.splice(0, Infinity, ...path.slice(0, -1));
    const pointer = path.map((key) => `/${jsonPatch.escapePathComponent(String(key))}`).join('');
    edits.push(removes ? [pointer] : [pointer, value]);
  }
  return edits;
}

export function applyPointerPatch(views: object, view: string, edits: [string, unknown?][] = []) {
  for (const [pointer, ...value] of edits) {
    const path = `/${view}${pointer}`;
    const exists = jsonPatch.getValueByPointer(views, path) !== undefined;
    jsonPatch.applyOperation(
      views,
      value.length > 0 ? { op: exists ? 'replace' : 'add', path, value: value[0] } : { op: 'remove', path },
    );
  }
}
