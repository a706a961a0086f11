import { expect, test } from 'vitest';
import { must, startServer } from '../support/server.ts';

const DRAWN = { type: 'draw', marks: [{ pen: [1, 1], points: [777, 555] }] };

/** What a player does in a round of each game, with a text of their own. Sketch's second round is Bo's to draw. */
const MOVES: Record<string, (text: string, view: any) => object[]> = {
  quips: (text) => [0, 1, 2].map((prompt) => ({ type: 'write', prompt, text })),
  bluff: (text) => [{ type: 'write', text }],
  categories: (text, { letter }) => [{ type: 'write', category: 0, text: letter + text }],
  sketch: (text) => [DRAWN, { type: 'guess', text }],
};

test.each(Object.keys(MOVES))('no round of %s gives out what a removed player made', async (game) => {
  const server = await startServer();
  const ann = server.client();
  const { code } = must(await ann.create());
  must(await ann.join({ code, as: 'player', name: 'Ann' }));
  const players = { kept: ann, scrawl: await server.join(code, 'Bo'), other: await server.join(code, 'Cy') };
  const match = () => ann.state.room!.match!;
  const order = async (type: any) => must(await ann.send({ type, round: match().round }));
  must(await ann.send({ type: 'choose', game, settings: { rounds: 2 } }));
  must(await ann.send({ type: 'start' }));
  for (const number of [1, 2]) {
    if (number === 2) await order('skip');
    if (match().phase === 'countdown') await server.clock.jump(3000);
    await ann.until(({ room }) => room!.match!.phase === 'playing');
    for (const player of Object.values(players))
      if (game === 'sketch')
        await player.send({ type: 'move', round: match().round, move: { type: 'pick', choice: 0 } });
    for (const [text, player] of Object.entries(players))
      for (const move of MOVES[game]!(`zq${text}`, match().view))
        await player.send({ type: 'move', round: match().round, move });
    while (match().phase === 'playing') await order('endRound');
  }
  const get = (path: string) => fetch(`${server.url}api/matches/${match().id}${path}`).then((answer) => answer.json());
  const results = async () => [(await get('/rounds/1')).result, (await get('/rounds/2')).result, match().result];
  const withBos = async () =>
    (await results()).map((result) => /zqscrawl|777,555/i.test(JSON.stringify(ownOf(result))));
  // Ann's drawing has the same points.
  const ownOf = ({ review }: any) => (review.drawer === 0 ? review.guesses : review);
  await expect.poll(withBos).toEqual([true, true, true]);

  must(await ann.send({ type: 'remove', member: players.scrawl.state.you!.id }));
  await expect.poll(withBos).toEqual([false, false, false]);
  for (const result of await results()) expect(JSON.stringify(result)).toMatch(/zqother/i);
});
