import {
  ANY_LINE_UP,
  type Context,
  clockMs,
  clockSetting,
  copyWith,
  defineGame,
  type Game,
  notYourTurn,
  type Seat,
  z,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { info, type NimSettings, type NimTable, type NimTypes, type Played } from '../info.ts';
import { afterTake, checkSetup, checkTake, mover, sticksLeft, TURN_SECONDS } from '../rules.ts';
import { bot } from './bot.ts';
import { challengeRules } from './challenge.ts';
import { privacy } from './privacy.ts';
import { reviewTable } from './review.ts';
import { pairPlayers, type Seating } from './seating.ts';
import { isLost, smallestTake } from './theory.ts';

export interface NimRound {
  layout: number[];
  turnMs: number | null;
  tables: NimTable[];
  /** By table. */
  moves: Played[][];
}

/** Letting the clock run out this many turns running forfeits the table, so that nobody waits on an empty chair. */
const LATE_TURNS_TO_FORFEIT = 3;
const REVEAL_MS = 7000;

const nim: Game<NimTypes, NimRound, Seating> = defineGame<NimTypes, NimRound, Seating>({
  info,
  // Only shapes here: `check` gives numbers that make no game a refusal of their own.
  settings: z.strictObject({
    rows: z.union([z.literal('random'), z.array(z.number()).max(100)], 'Rows are a list of numbers, or "random".'),
    limit: z.number('The most that may be taken is a number, or null for no limit.').nullable(),
    lastStick: z.enum(['loses', 'wins'], 'The last stick either "loses" or "wins".'),
    bestOf: z.literal([1, 3, 5], 'A match is the best of 1, 3 or 5.'),
    turnClock: clockSetting(TURN_SECONDS.min, TURN_SECONDS.max),
  }),
  move: z.object({ row: z.number(), take: z.number(), turn: z.int().optional() }),
  memory: { lineUp: '', starts: {} },

  lineUp: {
    ...ANY_LINE_UP,
    check: ({ settings }) => checkSetup(settings),
    extraBots: (_, players) => players % 2,
  },
  sharedSeats: {
    turnsTaken(round, seat) {
      const table = round.tables[tableOf(round, seat)];
      return table ? Math.floor((table.turn + (table.seats[0] === seat ? 1 : 0)) / 2) : 0;
    },
  },
  rounds: (settings) => settings.bestOf,

  deal(context, seating) {
    const { settings, players, number, now } = context;
    const layout = settings.rows === 'random' ? randomLayout(context) : [...settings.rows];
    const turnMs = clockMs(settings.turnClock, TURN_SECONDS.usual, players);
    const deadline = turnMs === null ? null : now + turnMs;
    const tables = pairPlayers(seating, players, number).map(
      (seats): NimTable => ({ seats, rows: [...layout], turn: 0, last: null, deadline, winner: null }),
    );
    return { layout, turnMs, tables, moves: tables.map(() => []) };
  },

  roundMs: () => null,

  turns: {
    deadline(round) {
      const running = round.tables.flatMap((table) => table.deadline ?? []);
      return running.length > 0 ? Math.min(...running) : null;
    },
    expire(round, context) {
      for (const [index, table] of round.tables.entries()) {
        if (table.deadline !== null && table.deadline <= context.now) moveForLatePlayer(round, index, context);
      }
    },
    extend(round, ms) {
      for (const table of round.tables) if (table.deadline !== null) table.deadline += ms;
    },
  },

  play(round, seat, { row, take, turn }, context) {
    const index = tableOf(round, seat);
    const table = round.tables[index] as NimTable;
    if (table.winner !== null) return refusals.gameOverTable;
    if (mover(table.seats, table.turn) !== seat) return notYourTurn;
    if (turn !== undefined && turn !== table.turn) return refusals.staleTurnNim;
    const refusal = checkTake(table.rows, context.settings.limit, { row, take });
    if (refusal) return refusal;
    const move = { row, take, late: false };
    const next = tableAfter(table, move, round.turnMs, context);
    const tables = round.tables.with(index, next);
    const moves = round.moves.with(index, [...(round.moves[index] ?? []), move]);
    return { ok: true, round: copyWith(round, { tables, moves }), reply: { rows: next.rows } };
  },

  progress: {
    leave(round, seat) {
      const table = round.tables[tableOf(round, seat)] as NimTable;
      const playing = table.winner === null;
      table.departures = [...(table.departures ?? []), { seat, turn: playing ? table.turn : null }];
      return playing ? 'bot' : 'out';
    },
    isFinished: (round, seat) => round.tables[tableOf(round, seat)]?.winner !== null,
  },
  isOver: (round) => round.tables.every((table) => table.winner !== null),
  view: ({ layout, tables }) => ({ layout, tables }),
  own: (round, seat) => ({ table: tableOf(round, seat) }),

  finish(round, { settings, players }) {
    const { layout, tables, moves } = round;
    const reviewed = tables.map((table, index) => reviewTable(table, moves[index] ?? [], layout, settings));
    return {
      scores: reviewed.flatMap(({ scores }) => scores),
      review: { layout, tables: reviewed.map(({ review }) => review) },
      revealMs: REVEAL_MS,
      rivalsOf: (seat) => tables[tableOf(round, seat)]?.seats.filter((each) => each !== seat) ?? [],
      // In a fuller room the later rounds still settle the lower places.
      decides: (points) => players.length <= 2 && points.some((won) => won > settings.bestOf / 2),
    };
  },

  partOf: ({ layout, tables }, seat) => ({
    layout,
    moves: tables.flatMap(({ seats, moves }) => moves.filter((_, turn) => seats[turn % 2] === seat)),
  }),
  privacy,
  bot,
  challenge: challengeRules((context) => nim.deal(context, { lineUp: '', starts: {} }, { used: '', earlier: '' })),
});

function tableOf(round: NimRound, seat: Seat): number {
  return round.tables.findIndex(({ seats }) => seats[0] === seat || seats[1] === seat);
}

/** Always one that the first player can win, so that even the hard bot can be beaten. */
function randomLayout({ random, settings }: Context<NimSettings>): number[] {
  for (;;) {
    const rows = Array.from({ length: 3 + random.int(3) }, () => 2 + random.int(8));
    if (!isLost(rows, settings)) return rows.sort((a, b) => a - b);
  }
}

function tableAfter(table: NimTable, move: Played, turnMs: number | null, context: Context<NimSettings>): NimTable {
  const rows = afterTake(table.rows, move);
  const deadline = turnMs === null ? null : context.now + turnMs;
  const next = copyWith(table, { rows, last: { ...move }, turn: table.turn + 1, deadline });
  if (sticksLeft(rows) === 0) endTable(next, context.settings.lastStick === 'wins' ? table.turn : next.turn);
  return next;
}

function moveForLatePlayer(round: NimRound, index: number, context: Context<NimSettings>): void {
  const table = round.tables[index] as NimTable;
  const moves = round.moves[index] ?? [];
  let lateTurns = 1;
  while (moves[table.turn - 2 * lateTurns]?.late) lateTurns += 1;
  if (lateTurns >= LATE_TURNS_TO_FORFEIT) {
    endTable(table, table.turn + 1);
    return;
  }
  const move = { ...smallestTake(table.rows), late: true };
  moves.push(move);
  Object.assign(table, tableAfter(table, move, round.turnMs, context));
}

/** The winner is whoever has the given turn. */
function endTable(table: NimTable, winningTurn: number): void {
  table.winner = mover(table.seats, winningTurn);
  table.deadline = null;
}

export default nim;
