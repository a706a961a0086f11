// How moves and tables are put into words, on screen and for screen readers.

import type { Seat, SeatView } from 'parlor/game';
import * as t from '../generated/messages.ts';
import type { Departure, NimRules, NimTable, Played, Take } from '../info.ts';
import { mover, sticksLeft } from '../rules.ts';

/** Who is at the tables, and which of them is reading. */
export interface Cast {
  seats: SeatView[];
  seat: Seat | null;
}

export function nameOf({ seats, seat }: Cast, who: Seat): string {
  return who === seat ? t.you : (seats[who]?.name ?? '');
}

/** For a sentence about a player, which reads differently if they are the reader. */
export function about({ seats, seat }: Cast, who: Seat): { name: string; you: boolean } {
  return { name: seats[who]?.name ?? '', you: who === seat };
}

type Table = Pick<NimTable, 'seats' | 'winner' | 'departures'>;

function departureOf({ departures }: Table, who: Seat | null): Departure | undefined {
  return departures?.find(({ seat }) => seat === who);
}

/** Null for a winner who has left, since their win does not count. */
export function scorerAt(table: Table): Seat | null {
  return departureOf(table, table.winner) ? null : table.winner;
}

/** Whoever let the clock run out too often, if that ended the table. */
export function forfeiterAt({ seats, winner, turn, rows }: NimTable): Seat | null {
  return winner !== null && sticksLeft(rows) > 0 ? mover(seats, turn) : null;
}

/** Whose turn this is or was: a player, or the bot that took over from them. */
export function playerOf(table: Table, turn: number, cast: Cast): { name: string; you: boolean } {
  const who = mover(table.seats, turn);
  const player = about(cast, who);
  return turn >= (departureOf(table, who)?.turn ?? Infinity) ? { name: t.botFor(player), you: false } : player;
}

/** With long names cut short, so that a line under the board does not wrap and move the sticks. */
export function briefly({ seats, seat }: Cast): Cast {
  const cut = (name: string): string => name.replace(/^((?:\P{M}\p{M}*){10})(?:\P{M}\p{M}*){3,}$/u, '$1…');
  return { seats: seats.map((each) => ({ ...each, name: cut(each.name) })), seat };
}

export function describeTake({ row, take }: Take): string {
  return t.take({ row, take });
}

export function describeMove(table: Table, turn: number, move: Played, cast: Cast): string {
  return (move.late ? t.tookLate : t.took)({ ...playerOf(table, turn, cast), take: describeTake(move) });
}

export function describeOutcome(table: Table, cast: Cast): string {
  if (table.winner === null) return t.noWinner;
  const departure = departureOf(table, table.winner);
  if (departure) return departure.turn === null ? t.winLapsed : t.botWon;
  return t.winner(about(cast, table.winner));
}

/** Who left the table or forfeited it. Empty for an ordinary game. */
export function describeMishaps(table: NimTable, cast: Cast): string {
  const forfeiter = forfeiterAt(table);
  const departures = (table.departures ?? []).map(({ seat, turn }) =>
    (turn === null ? t.leftAfter : t.replaced)(about(cast, seat)),
  );
  return [...departures, ...(forfeiter === null ? [] : [t.forfeited(about(cast, forfeiter))])].join(' ');
}

export function describeRules({ limit, lastStick }: NimRules): string {
  return `${t.takeRule({ limit: limit ?? 0 })} · ${t.lastStickRules[lastStick]}`;
}
