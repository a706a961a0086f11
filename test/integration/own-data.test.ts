// A person's download holds what they did in each round, and nothing that anybody else did.

import { text } from 'node:stream/consumers';
import { ownData } from '@parlor/server/accounts/own-data';
import { RandomPlay } from '@parlor/server/conformance/random-play';
import { createContext, record } from '@parlor/server/features';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { someone } from '../support/challenges.ts';
import { PROFILES } from '../support/game-profiles.ts';
import { GAME_INFOS } from '../support/games.ts';
import { lexicons } from '../support/lexicon.ts';
import { ownServer } from '../support/own-server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { must, Table } from '../support/table.ts';

async function roundsOf(player: string, { room }: Pick<Table, 'room'>) {
  const context = createContext(await openTestStore(), GAME_INFOS, { matchDays: 90, guestDays: 90 });
  for (const report of room.reports) await record(context, report);
  const { items } = JSON.parse(await text(ownData(context, player, GAMES)));
  return items.filter(({ type }) => type === 'round');
}

/** The texts anywhere in it that are too long to be a letter. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.length > 3 ? [value.toLowerCase()] : [];
  return Object.values(Object(value)).flatMap(textsIn);
}

test.each(GAMES.map((game) => [game.info.id, game] as const))('in %s', async (id, game) => {
  // With this seed, two or more people play beside a bot.
  const play = new RandomPlay({ game, profile: PROFILES[id], lexicons }, {}, 1);
  const [own, others] = [[] as string[], [] as string[]];
  play.send = (player, move) => {
    const answer = play.table.move(player, move);
    if (answer.ok) (player === 'Ann' ? own : others).push(...textsIn({ ...Object(move), type: '' }));
    return answer;
  };
  play.table.start();
  play.finish();
  play.table.waitFor(() => play.table.match.phase === 'over');
  const { seat } = play.table.you('Ann');
  const rounds = await roundsOf('Ann', play.table);

  expect(rounds).toHaveLength(play.table.match.number);
  for (const round of rounds) expect(round).toMatchObject({ score: { seat }, played: {} });
  expect(new Set(JSON.stringify(rounds).match(/"seat":\d+/g))).toEqual(new Set([`"seat":${seat}`]));
  const told = textsIn(rounds.map(({ played, marked }) => [{ ...played, word: '' }, marked]));
  expect(others.filter((each) => told.includes(each) && !own.includes(each))).toEqual([]);
  if (own.length > 0) expect(own.filter((each) => told.includes(each))).not.toEqual([]);
});

test('of moves that alternate, each player gets their own', async () => {
  const table = new Table<any>({ game: 'nim', settings: { rows: [6], bestOf: 1 }, people: ['Ann', 'Bo'] }).start();
  const takes = { Ann: [] as number[], Bo: [] as number[] };
  for (const take of [1, 2, 3]) {
    const mover = (['Ann', 'Bo'] as const).find((name) => table.move(name, { row: 1, take }).ok);
    takes[mover!].push(take);
  }
  for (const [name, taken] of Object.entries(takes))
    expect(await roundsOf(name, table)).toMatchObject([{ played: { moves: taken.map((take) => ({ take })) } }]);
});

test('a wrong answer is there as it was typed', async () => {
  const settings = { rounds: 1, source: 'list', recall: true };
  const table = new Table<any>({ game: 'scramble', settings, list: ['perro'], clues: ['dog'], people: ['Ann', 'Bo'] });
  table.start();
  must(table.move('Ann', { guess: 'gato' }));
  must(table.move('Bo', { guess: 'caballo' }));
  must(table.send('Ann', { type: 'endRound', round: table.room.round }));
  const rounds = await roundsOf('Ann', table);
  expect(rounds).toMatchObject([{ played: { word: 'perro' }, marked: { solved: false, wrong: ['gato'] } }]);
  expect(JSON.stringify(rounds)).not.toContain('caballo');
});

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  test('the route gives the moves of a match', async () => {
    const [server, who] = [await ownServer(backend.place()), someone()];
    const page = `m/${await server.playMatch('Ann', { who, isPrivate: true })}`;
    const { items } = await server.call(who, 'GET /account/data');
    const played = { layout: [2], moves: expect.any(Array) };
    expect(items.find(({ type }) => type === 'round')).toMatchObject({ page, number: 1, score: { seat: 0 }, played });
  });
});
