// What every game owes the room. Each match is seeded, so a failure's message is enough to repeat it.

import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { BOT_LEVELS, type BotLevel } from '@parlor/shared/game';
import type { Game } from '../game/game.ts';
import type { Match } from '../room/state.ts';
import { LIST, RandomPlay, type Subject } from './random-play.ts';
import { must, roomView, Table, youView } from './table.ts';

export const CHECKS: Record<string, (subject: Subject) => void> = {
  'random play ends, with every round scored and everyone ranked': (subject) =>
    forEachMatch(subject, (play) => {
      const { table } = play;
      play.finish(() => table.match.phase === 'reveal' && checkScores(table, subject.game));
      table.waitFor(() => table.match.phase === 'over');
      const { seats, number, rounds } = table.match;
      assert(number <= (rounds ?? Infinity), 'It played too many rounds.');
      for (const { tally, rank, points } of seats) {
        assert.equal(tally.rounds, number);
        assert(rank > seats.filter((other) => other.points > points).length, 'A rank does not follow the points.');
      }
      assert.equal(Math.min(...seats.map(({ rank }) => rank)), 1);
    }),

  'state survives JSON and the log, and follows from the seed alone': (subject) =>
    forEachMatch(subject, (steady, again) => {
      const start = viaJson(steady.table.room);
      steady.table.log = [];
      steady.finish();
      assert.deepEqual(steady.table.replayLog(start), steady.table.room);

      const reloaded = again();
      const { table } = reloaded;
      reloaded.finish(() => {
        const parts = [reloaded.round, table.room.memory, table.match.view, table.you('Ann').own];
        assert.deepEqual(viaJson(parts), parts);
        table.room = viaJson(table.room);
      });
      assert.deepEqual(table.room, steady.table.room);
    }),

  'a move copies only what it changes'(subject) {
    let moves = 0;
    const play: Game['play'] = (round, ...rest) => {
      const answer = subject.game.play(round, ...rest);
      moves += Number(answer.ok);
      // A record of the last move is new even when it equals the one before.
      const copies = answer.ok ? needlessCopies(round, answer.round).filter((path) => !path.endsWith('.last')) : [];
      assert.deepEqual(copies, []);
      return answer;
    };
    forEachMatch({ ...subject, game: { ...subject.game, play } }, (match) => match.finish());
    assert(moves > 0, 'No move was ever accepted.');
  },

  'a refusal says why and changes nothing'(subject) {
    assert(!subject.game.move.safeParse(Symbol()).success, 'Its `move` accepts anything.');
    forEachMatch(subject, (play) => {
      play.send = (id, move) => {
        const before = JSON.stringify(play.table.room);
        const answer = play.table.move(id, move);
        if (answer.ok) return answer;
        assert.match(answer.code, /^[a-z]+(-[a-z]+)*$/);
        assert.match(answer.message, /\S.*[.!?]$/);
        assert.equal(JSON.stringify(play.table.room), before);
        return answer;
      };
      play.finish();
    });
  },

  'bots of every level make only legal moves'({ game, profile, lexicons }) {
    const levels = new Set<BotLevel>();
    const watched = withWatchedBots(game, levels);
    for (const settings of profile.variants ?? [{}]) {
      // Each level plays its own kind, or the quickest might make every move.
      for (const seed of seeds()) {
        const bots = Array<BotLevel>(3).fill(BOT_LEVELS[seed % BOT_LEVELS.length] as BotLevel);
        const words = { list: LIST, clues: profile.clues };
        const options = { games: [watched], lexicons, game: game.info.id, settings, bots, ...words, seed };
        const people = Array.from({ length: profile.fewestPeople ?? 1 }, (_, at) => `P${at}`);
        const table = new Table({ ...options, people });
        if (profile.fewestPeople) playBesideBots(table.start(), profile);
        else {
          must(table.send(table.host, { type: 'setPlaying', playing: false }));
          table.start().waitFor(() => table.match.finished);
        }
        checkScores(table, game);
      }
    }
    assert.deepEqual(levels, new Set(BOT_LEVELS));
  },

  'the host can end a round at any point, and everyone is scored': (subject) =>
    forEachMatch(subject, (play) => {
      const { table } = play;
      const end = (): void => {
        if (!play.playing) return;
        const { room } = table;
        must(table.send(table.host, { type: 'endRound', round: room.round }));
        checkScores(table, subject.game);
        table.room = room;
      };
      end();
      play.finish(() => play.random.next() < 0.15 && end());
    }),

  'anyone can leave at any point: an unfinished round is their loss, and the match still ends': (subject) =>
    forEachMatch(subject, (play) => {
      const { table, random } = play;
      const { progress, stages } = subject.game;
      const walkouts: string[] = [];
      play.finish(() => {
        if (!play.over && random.next() < 0.08) {
          const id = random.pick(play.people);
          const seat = table.you(id).seat ?? -1;
          if (play.playing && !progress?.isFinished(play.round, seat) && !stages?.current(play.round))
            walkouts.push(id);
          must(table.send(id, { type: 'leave' }));
        }
        if (table.room.match?.phase === 'reveal') checkScores(table, subject.game);
      });
      for (const id of walkouts)
        assert.equal(table.room.match?.seats.find((seat) => seat.id === id)?.outcomes.at(-1), 'lost');
    }),

  /** A twin of the room, with other secrets behind the same public facts, must send just the same. */
  'secrets do not show in what anyone else is sent'(subject) {
    const { secrets } = subject.profile;
    if (!secrets) return;
    let twins = 0;
    forEachMatch(subject, (play) => {
      const { table } = play;
      const { games } = table.world;
      play.send = (id, move) => {
        const { round } = play;
        const answer = table.move(id, move);
        if (answer.ok && !play.playing) return answer;
        const told = wordsIn(answer.ok ? answer.reply : answer.message).filter((word) => !wordsIn(move).includes(word));
        const hidden = secrets.words(answer.ok ? play.round : round, table.you(id).seat);
        // Shorter words turn up in any sentence.
        assert.deepEqual(
          hidden.filter((word) => word.length > 4 && told.includes(word.toLowerCase())),
          [],
        );
        return answer;
      };
      play.finish(() => {
        const { room } = table;
        for (const id of play.playing ? [null, play.random.pick(play.people)] : []) {
          const sent = (each: typeof room) => ({ room: roomView(each, games), you: id && youView(each, id, games) });
          const twin = { ...room, memory: {}, match: viaJson(room.match as Match) };
          secrets.rewrite(twin.match.round, id === null ? null : table.you(id).seat);
          if (!isDeepStrictEqual(twin.match.round, play.round)) twins++;
          assert.equal(JSON.stringify(sent(twin)), JSON.stringify(sent(room)));
          assert.equal(table.match.result, null);
        }
      });
    });
    assert(twins > 0, 'Its profile never changes a secret.');
  },
};

/** The game, with a `play` that throws if it changes the round that it is given. */
export function frozen(game: Game): Game {
  return { ...game, play: (round, ...rest) => game.play(deepFreeze(round), ...rest) };
}

/** `CONFORMANCE_SEEDS=50` searches for longer. */
function seeds(): number[] {
  return [...Array(Number(process.env.CONFORMANCE_SEEDS ?? 3)).keys()];
}

/** Runs `check` on a fresh match for each of the game's variants and each seed. */
function forEachMatch(subject: Subject, check: (play: RandomPlay, again: () => RandomPlay) => void): void {
  for (const settings of subject.profile.variants ?? [{}]) {
    for (const seed of seeds()) {
      const open = (): RandomPlay => {
        const play = new RandomPlay(subject, settings, seed);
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

function checkScores({ match }: Table, game: Game): void {
  const { scores = [] } = match.result ?? {};
  assert.deepEqual(
    scores.map(({ seat }) => seat).sort((a, b) => a - b),
    match.players,
    'Not every player has one score.',
  );
  for (const { outcome, points, tiebreak = 0, bests = {} } of scores) {
    assert(['won', 'lost', 'drawn'].includes(outcome), `"${outcome}" is no outcome.`);
    const figures = [points, tiebreak, ...Object.values(bests).map((best) => best.value)];
    assert(points >= 0 && figures.every(Number.isFinite), `A score holds ${figures}.`);
    for (const key of Object.keys(bests)) assert(key in game.info.bests, `Its info lacks the best "${key}".`);
  }
  assert.deepEqual(viaJson(match.result), match.result);
}

/** The people do only what bots cannot, and the host ends a round in which nothing more is due. */
function playBesideBots(table: Table, { personsMove }: Subject['profile']): void {
  while (!table.match.finished) {
    for (const { id, bot } of table.room.members) {
      const { seat } = table.you(id);
      if (bot || seat === null || table.match.phase !== 'playing') continue;
      const move = personsMove?.(table.room.match?.round, seat, table.world.random);
      if (move) table.move(id, move);
    }
    if (!table.step()) must(table.send(table.host, { type: 'endRound', round: table.room.round }));
  }
}

function withWatchedBots(game: Game, levels: Set<BotLevel>): Game {
  let chosen: unknown;
  return {
    ...game,
    bot: {
      pause(sight) {
        const ms = game.bot.pause(sight);
        assert(ms === null || (ms >= 0 && Number.isFinite(ms)), `A bot pauses for ${ms} ms.`);
        return ms;
      },
      move(sight) {
        chosen = game.bot.move(sight);
        if (chosen === null) return null;
        assert.ifError(game.move.safeParse(chosen).error);
        levels.add(sight.level);
        return chosen;
      },
    },
    play(round, seat, move, context) {
      const answer = game.play(round, seat, move, context);
      assert(answer.ok || move !== chosen, `A bot's move was refused: ${JSON.stringify([move, answer])}`);
      return answer;
    },
  };
}

function viaJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

/** The paths of the parts that were copied although nothing in them changed. */
function needlessCopies(before: unknown, after: unknown, path = 'round'): string[] {
  if (before === after || !(before instanceof Object && after instanceof Object)) return [];
  if (isDeepStrictEqual(before, after)) return [path];
  return Object.entries(after).flatMap(([key, part]) =>
    needlessCopies(Reflect.get(before, key), part, `${path}.${key}`),
  );
}

/** The words in a value's strings. A row of single letters counts as the word that it spells. */
function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value.toLowerCase(), ...value.toLowerCase().split(/\P{L}+/u)];
  if (typeof value !== 'object' || value === null) return [];
  const spelt = Array.isArray(value) && value.every((item) => typeof item === 'string') ? [value.join('')] : [];
  return [...spelt, ...Object.values(value)].flatMap(wordsIn);
}
