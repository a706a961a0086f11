// Making and playing challenges over a real server's API.

import { newToken } from '@parlor/client/api/token';
import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import { eventually } from './redis.ts';
import { must, type startServer } from './server.ts';

type Server = Awaited<ReturnType<typeof startServer>>;
type Who = { token: string };

export const someone = () => ({ token: newToken() });

export function challengesOn(server: Server) {
  async function call(who: Who | null, route: string, body?: object) {
    const [method, path] = route.split(' ');
    const headers = { 'content-type': 'application/json', ...(who && { authorization: `Bearer ${who.token}` }) };
    const response = await fetch(`${server.url}api${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, text, ...(text.startsWith('{') && JSON.parse(text)) };
  }

  /** Resolves once the first round is in play. */
  async function begin(id: string, name: string, who: Who = someone()) {
    const { code } = must(await call(who, `POST /challenges/${id}/attempt`));
    const client = await server.join(code, name, 'player', who);
    await server.clock.jump(COUNTDOWN_MS);
    await client.until(({ room }) => room?.match?.phase === 'playing');
    const match = () => client.state.room!.match! as any;
    const move = async (move: object) => must(await client.send({ type: 'move', round: match().round, move }));
    const recorded = () =>
      eventually('the attempt to be recorded', async () => {
        const page = await call(who, `GET /challenges/${id}`);
        return !page.you.playing && page;
      });
    async function finish() {
      if (!match().finished) must(await client.send({ type: 'endMatch', round: match().round }));
      return recorded();
    }
    async function nextRound() {
      must(await client.send({ type: 'skip', round: match().round }));
      await client.until(({ room }) => room?.match?.phase === 'playing');
    }
    return Object.assign(client, { code, match, move, finish, nextRound, recorded });
  }

  return { call, begin };
}
