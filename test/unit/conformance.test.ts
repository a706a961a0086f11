// What every game in GAMES owes the room. Each match is seeded, so a failure's name is enough to repeat it.

import { isDeepStrictEqual } from 'node:util';
import type { Game } from '@parlor/server/game/game';
import type { Room } from '@parlor/server/room/state';
import { BOT_LEVELS } from '@parlor/shared/game';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { type ScrambleRound, scramble } from '../../games/scramble/server/index.ts';
import { LIST, profileOf } from '../support/game-profiles.ts';
import { GAME_INFOS } from '../support/games.ts';
import { RandomPlay } from '../support/random-play.ts';
import { must, Table } from '../support/table.ts';
import { roomView, youView } from '../support/views.ts';

/** Raise it for a longer search: `CONFORMANCE_SEEDS=50 npx vitest run conformance`. */
const SEEDS = [...Array(Number(process.env.CONFORMANCE_SEEDS ?? 3)).keys()];

const viaJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

/** The game, with a `play` that throws if it changes the round that it is given. */
function frozen(game: Game): Game {
  return { ...game, play: (round, ...rest) => game.play(deepFreeze(round), ...rest) };
}

/** The paths of the parts that were copied although nothing in them changed. */
function needlessCopies(before: unknown, after: unknown, path = 'round'): string[] {
  if (before === after || !(before instanceof Object && after instanceof Object)) return [];
  if (isDeepStrictEqual(before, after)) return [path];
  return Object.entries(after).flatMap(([key, part]) =>
    needlessCopies(Reflect.get(before, key), part, `${path}.${key}`),
  );
}

/** Runs `check` on a fresh match for each of the game's variants and each seed. */
function forEachMatch(game: Game, check: (play: RandomPlay, again: () => RandomPlay) => void) {
  for (const settings of profileOf(game.info.id).variants) {
    for (const seed of SEEDS) {
      const open = () => {
        const play = new RandomPlay(game, settings, seed);
        play.table.start();
        return play;
      };
      try {
        check(open(), open);
      } catch (error) {
        if (error instanceof Error) error.message += `\nwith ${JSON.stringify(settings)} and seed ${seed}`;
        throw error;
      }
    }
  }
}

function expectEveryoneScored({ room, match }: Table, game: Game) {
  const { scores } = match.result!;
  expect(scores.map((score) => score.seat).sort((a, b) => a - b)).toEqual(match.players);
  for (const { outcome, points, tiebreak = 0, bests = {} } of scores) {
    expect(['won', 'lost', 'drawn']).toContain(outcome);
    expect(points).toBeGreaterThanOrEqual(0);
    expect([points, tiebreak, ...Object.values(bests).map((best) => best.value)].every(Number.isFinite)).toBe(true);
    expect(Object.keys(game.info.bests)).toEqual(expect.arrayContaining(Object.keys(bests)));
  }
  expect(viaJson(room.match!.result)).toStrictEqual(room.match!.result);
}

/** Everything that a member, or with a null id a spectator, is sent. */
function sentTo(room: Room, id: string | null, game: Game) {
  return { room: roomView(room, [game]), you: id === null ? null : youView(room, id, [game]) };
}

/** The words in a value's strings. A row of single letters counts as the word that it spells. */
function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value.toLowerCase(), ...value.toLowerCase().split(/\P{L}+/u)];
  if (typeof value !== 'object' || value === null) return [];
  const spelt = Array.isArray(value) && value.every((item) => typeof item === 'string') ? [value.join('')] : [];
  return [...spelt, ...Object.values(value)].flatMap(wordsIn);
}

/** A twin of the room, with other secrets behind the same public facts, must send just the same. */
function expectSecretsKept(game: Game) {
  const { secrets } = profileOf(game.info.id);
  let twins = 0;
  forEachMatch(game, (play) => {
    const { table } = play;
    const look = () => {
      const { room } = table;
      if (!play.playing) return;
      for (const id of [null, play.random.pick(play.people)]) {
        const sent = sentTo(room, id, game);
        const seat = sent.you?.seat ?? null;
        const twin = { ...room, memory: {}, match: viaJson(room.match!) };
        secrets!.rewrite(twin.match.round, seat);
        if (JSON.stringify(twin.match.round) !== JSON.stringify(room.match!.round)) twins++;
        expect(JSON.stringify(sentTo(twin, id, game))).toBe(JSON.stringify(sent));
        expect(sent.room.match!.result).toBeNull();
      }
    };
    play.send = (id, move) => {
      const round = table.room.match!.round;
      const answer = table.move(id, move);
      if (answer.ok && !play.playing) return answer;
      const told = wordsIn(answer.ok ? answer.reply : answer.message).filter((word) => !wordsIn(move).includes(word));
      const hidden = secrets!.words(answer.ok ? table.room.match!.round : round, table.you(id).seat);
      // Shorter words turn up in any sentence.
      expect(hidden.filter((word) => word.length > 4 && told.includes(word.toLowerCase()))).toEqual([]);
      return answer;
    };
    play.finish(look);
  });
  expect(twins).toBeGreaterThan(0);
}

test('the page and the server list the same games', () => {
  expect(GAMES.map((game) => game.info)).toEqual(GAME_INFOS);
});

describe.each(GAMES.map((game) => [game.info.name, frozen(game)] as const))('%s', (_, game) => {
  test('accepts its own defaults', () => {
    expect(game.settings.parse(game.info.defaults)).toStrictEqual(game.info.defaults);
  });

  test('random play ends, with every round scored and everyone ranked', () => {
    forEachMatch(game, (play) => {
      const { table } = play;
      play.finish(() => table.match.phase === 'reveal' && expectEveryoneScored(table, game));
      table.waitFor(() => table.match.phase === 'over');
      const { seats, number, rounds } = table.match;
      expect(number).toBeLessThanOrEqual(rounds!);
      for (const seat of seats) {
        expect(seat.tally.rounds).toBe(number);
        expect(seat.rank).toBeGreaterThan(seats.filter((other) => other.points > seat.points).length);
      }
      expect(Math.min(...seats.map((seat) => seat.rank))).toBe(1);
    });
  });

  test('state survives JSON: a room reloaded at every step, and a copy fed by the log, end up the same', () => {
    forEachMatch(game, (steady, again) => {
      const start = viaJson(steady.table.room);
      steady.table.log = [];
      steady.finish();
      const copy = steady.table.replayLog(start);
      expect(copy).toStrictEqual(steady.table.room);

      const reloaded = again();
      reloaded.finish(() => {
        const { room } = reloaded.table;
        const parts = [room.match!.round, room.memory, reloaded.table.match.view, reloaded.table.you('Ann').own];
        expect(isDeepStrictEqual(viaJson(parts), parts)).toBe(true);
        reloaded.table.room = viaJson(room);
      });
      expect(reloaded.table.room).toStrictEqual(steady.table.room);
    });
  });

  test('a move copies only what it changes', () => {
    const copied: string[][] = [];
    const play: Game['play'] = (round, ...rest) => {
      const answer = game.play(round, ...rest);
      if (answer.ok) copied.push(needlessCopies(round, answer.round));
      return answer;
    };
    forEachMatch({ ...game, play }, (match) => match.finish());
    expect(copied.length).toBeGreaterThan(0);
    // A record of the last move is new even when it equals the one before.
    expect(copied.flat().filter((path) => !path.endsWith('.last'))).toEqual([]);
  });

  test('a refusal says why and changes nothing', () => {
    const codes = new Set<string>();
    forEachMatch(game, (play) => {
      play.send = (id, move) => {
        const before = JSON.stringify(play.table.room);
        const answer = play.table.move(id, move);
        if (answer.ok) return answer;
        codes.add(answer.code);
        expect(answer.code).toMatch(/^[a-z]+(-[a-z]+)*$/);
        expect(answer.message).toMatch(/\S.*[.!?]$/);
        expect(JSON.stringify(play.table.room)).toBe(before);
        return answer;
      };
      play.finish();
    });
    expect(codes).toContain('bad-move');
  });

  test('bots of every level make only legal moves', () => {
    const chosen = new WeakSet<object>();
    const levels = new Set<string>();
    const watched: Game = {
      ...game,
      bot: {
        pause(sight) {
          const ms = game.bot.pause(sight);
          if (ms !== null) expect(ms >= 0 && Number.isFinite(ms)).toBe(true);
          return ms;
        },
        move(sight) {
          const move = game.bot.move(sight);
          if (move === null) return null;
          expect(game.move.safeParse(move).error).toBeUndefined();
          chosen.add(move as object);
          levels.add(sight.level);
          return move;
        },
      },
      play(round, seat, move, context) {
        const answer = game.play(round, seat, move, context);
        if (chosen.has(move as object)) expect(answer).toMatchObject({ ok: true });
        return answer;
      },
    };
    for (const settings of profileOf(game.info.id).variants) {
      // Each level plays its own kind, or the quickest might make every move.
      for (const [seed, level] of SEEDS.map((each) => [each, BOT_LEVELS[each % BOT_LEVELS.length]!] as const)) {
        const table = new Table({
          games: [watched],
          game: game.info.id,
          settings,
          bots: [level, level, level],
          list: LIST,
          clues: profileOf(game.info.id).clues,
          seed,
        });
        must(table.send('Ann', { type: 'setPlaying', playing: false }));
        table.start().waitFor(() => table.match.finished);
        expectEveryoneScored(table, game);
      }
    }
    expect(levels).toEqual(new Set(BOT_LEVELS));
  });

  test('the host can end a round at any point, and everyone is scored', () => {
    forEachMatch(game, (play) => {
      const { table } = play;
      const end = () => {
        if (!play.playing) return;
        const { room } = table;
        must(table.send(table.host, { type: 'endRound', round: room.round }));
        expectEveryoneScored(table, game);
        table.room = room;
      };
      end();
      play.finish(() => play.random.next() < 0.15 && end());
    });
  });

  test('anyone can leave at any point: an unfinished round is their loss, and the match still ends', () => {
    forEachMatch(game, (play) => {
      const { table, random } = play;
      const walkouts: string[] = [];
      const maybeLeave = () => {
        if (play.over || random.next() > 0.08) return;
        const id = random.pick(play.people);
        const { round } = table.room.match!;
        const { seat } = table.you(id);
        const isUnderWay = play.playing && !game.isFinished?.(round, seat!) && !game.stages?.current(round);
        if (isUnderWay) walkouts.push(id);
        must(table.send(id, { type: 'leave' }));
      };
      play.finish(() => {
        maybeLeave();
        if (table.room.match?.phase === 'reveal') expectEveryoneScored(table, game);
      });
      for (const id of walkouts)
        expect(table.room.match!.seats.find((seat) => seat.id === id)!.outcomes.at(-1)).toBe('lost');
    });
  });

  if (profileOf(game.info.id).secrets) {
    test('secrets do not show in what anyone else is sent', () => expectSecretsKept(game));
  }
});

test.each([
  ['boggle', {}, true],
  ['scramble', {}, true],
  ['hangman', { mode: 'race' }, true],
  ['hangman', { mode: 'race', source: 'player' }, false],
  ['hangman', { mode: 'turns' }, false],
  ['nim', {}, false],
])('%s with %j opens as a race: %s', (id, settings, race) => {
  const game = GAMES.find(({ info }) => info.id === id)!;
  const { room } = new Table({ game: id, settings, bots: ['easy'] }).start();
  expect(game.isRace(room.match!.round)).toBe(race);
});

describe('the check on secrets catches a game that', () => {
  const leaks: Record<string, Partial<typeof scramble>> = {
    'shows spectators one letter': { view: (round) => ({ ...scramble.view(round), first: round.word[0] }) },
    'shows players each other’s hints': {
      own: (round: ScrambleRound, seat) => ({
        ...scramble.own(round, seat),
        hints: round.attempts.map(({ guesses }) => guesses.map((guess) => guess.placed)),
      }),
    },
    'names the word in a refusal': {
      play(round, ...rest) {
        const answer = scramble.play(round, ...rest);
        return answer.ok ? answer : { ...answer, message: `It is ${round.word}.` };
      },
    },
  };
  test.each(Object.entries(leaks))('%s', (_, leak) => {
    expect(() => expectSecretsKept({ ...scramble, ...leak } as Game)).toThrow(/^expected/);
  });
});
