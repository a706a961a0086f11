// The parts that show one table, whether it is being played, watched or replayed.

import { common, type MatchClock, type Seat, type SeatView } from 'parlor/game';
import { Avatar, Clock, Icon, PlayerGrid, PlayerName, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { NimTable } from '../info.ts';
import { mover, sticksLeft } from '../rules.ts';
import { Board, Thumbnail } from './board.tsx';
import { handFor, placesOf } from './hand.ts';
import {
  briefly,
  type Cast,
  describeMishaps,
  describeMove,
  describeOutcome,
  forfeiterAt,
  playerOf,
  scorerAt,
} from './words.ts';
import './tables.css';

interface TableProps {
  table: NimTable;
  cast: Cast;
  /** Absent once the round is over. */
  clock?: MatchClock;
}

function Side({ table, cast, who, total }: TableProps & { who: Seat; total?: number }): VNode {
  const toMove = table.winner === null && mover(table.seats, table.turn) === who;
  const won = scorerAt(table) === who;
  return (
    <span class="nim-side" data-state={won ? 'won' : toMove ? 'to-move' : undefined}>
      <PlayerName person={cast.seats[who] as SeatView} you={who === cast.seat} />
      {forfeiterAt(table) === who && <span class="nim-mishap">{t.timedOut}</span>}
      {(won || toMove) && (
        <span class="nim-mark" role="img" aria-label={won ? t.wonMark : t.toMoveMark}>
          <Icon name={won ? 'crown' : 'play'} />
        </span>
      )}
      {total !== undefined && <b>{total}</b>}
    </span>
  );
}

/** Both players, the reader first, and the turn's clock between them. */
export function Versus(props: TableProps): VNode {
  const { table, cast, clock } = props;
  const [one, other] = table.seats[1] === cast.seat ? [table.seats[1], table.seats[0]] : table.seats;
  return (
    <div class="nim-versus">
      <Side {...props} who={one} />
      {clock && table.deadline !== null ? (
        <Clock clock={clock} until={table.deadline} label={t.turnClock} />
      ) : (
        <span class="muted">{t.versus}</span>
      )}
      <Side {...props} who={other} />
    </div>
  );
}

/** The latest move, or the departure or forfeit that has come since. */
export function latestMove(table: NimTable, cast: Cast): string {
  const { turn, last, departures } = table;
  const justLeft = departures?.some((departure) => (departure.turn ?? turn) === turn);
  if (justLeft || forfeiterAt(table) !== null) return describeMishaps(table, cast);
  return last ? describeMove(table, turn - 1, last, cast) : '';
}

export function headline(table: NimTable, cast: Cast): string {
  if (table.winner !== null) return describeOutcome(table, cast);
  const next = playerOf(table, table.turn, cast);
  return next.you ? common.yourTurn : t.toMove(next);
}

/** `problem` replaces the latest move, and `prompt` stands in before the first. */
export function Status({ table, cast, problem, prompt }: TableProps & { problem?: string; prompt?: string }): VNode {
  const brief = briefly(cast);
  return (
    <div class="nim-status">
      <p class="nim-headline" key={table.turn}>
        {headline(table, brief)}
      </p>
      <p class={problem ? 'nim-note error' : 'nim-note muted'}>{problem ?? (latestMove(table, brief) || prompt)}</p>
    </div>
  );
}

export function WatchedBoard({ table: { rows, last }, layout }: { table: NimTable; layout: readonly number[] }): VNode {
  const before = last && rows.map((size, index) => (index === last.row - 1 ? size + last.take : size));
  return <Board layout={layout} standing={placesOf(rows)} burnt={last && before && handFor(before, last)} />;
}

interface HallProps extends Omit<TableProps, 'table'> {
  tables: readonly NimTable[];
  layout: readonly number[];
}

/** Thirty players. */
const TV_TABLES = 15;
/** With more tables than this, their cards have no room for clocks. */
const CLOCKED_TABLES = 6;

/** Every table on a TV, each with one player above its sticks and the other below. `totals` are by seat. */
export function TvHall({ tables, layout, cast, clock, totals }: HallProps & { totals?: readonly number[] }): VNode {
  const cells = tables.map((table, index) => {
    const [above, below] = table.seats.map((who) => (
      <Side key={who} table={table} cast={cast} who={who} total={totals?.[who]} />
    ));
    const winner = cast.seats[scorerAt(table) ?? -1];
    const content = (
      <div class="player-card nim-tv-table">
        {above}
        <WatchedBoard table={table} layout={layout} />
        {below}
        {winner && <Avatar person={winner} />}
        {clock && table.deadline !== null && tables.length <= CLOCKED_TABLES && (
          <Clock clock={clock} until={table.deadline} label={t.tableClock({ table: index + 1 })} />
        )}
      </div>
    );
    return { key: index, content };
  });
  return <PlayerGrid label={t.tables} cells={cells} shape={1.25} most={TV_TABLES} />;
}

/** Every table, to choose one to watch. */
export function Hall({ tables, layout, cast, clock, onOpen }: HallProps & { onOpen(index: number): void }): VNode {
  return (
    <ul class="nim-hall" aria-label={t.tables}>
      {tables.map((table, index) => (
        <li key={index} class="nim-card" data-done={table.winner !== null}>
          {table.seats.map((who) => (
            <Side key={who} table={table} cast={cast} who={who} />
          ))}
          <Thumbnail layout={layout} rows={table.rows} />
          <span class="nim-card-foot">
            {table.winner === null ? t.sticks({ count: sticksLeft(table.rows) }) : t.finished}
            {clock && table.deadline !== null && tables.length <= CLOCKED_TABLES && (
              <Clock clock={clock} until={table.deadline} label={t.tableClock({ table: index + 1 })} />
            )}
          </span>
          <button type="button" aria-label={t.watchTable({ table: index + 1 })} onClick={() => onOpen(index)} />
        </li>
      ))}
    </ul>
  );
}
