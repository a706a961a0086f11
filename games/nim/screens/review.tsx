import type { Seat } from 'parlor/game';
import {
  Avatar,
  announce,
  type ReplayProps,
  type ReviewProps,
  Select,
  useEffect,
  useState,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { NimReview, NimTable, NimTypes, ReviewedTable } from '../info.ts';
import { mover } from '../rules.ts';
import { Board } from './board.tsx';
import { handFor, placesOf } from './hand.ts';
import { tableAfter } from './history.ts';
import { PlayOn } from './play-on.tsx';
import { Show } from './show.tsx';
import { latestMove, Versus, WatchedBoard } from './table.tsx';
import {
  about,
  type Cast,
  describeMishaps,
  describeMove,
  describeOutcome,
  describeTake,
  nameOf,
  playerOf,
} from './words.ts';
import './review.css';

/** The game is run through quickly in this much of the reveal, and its turning point has the rest. */
const RERUN_SHARE = 0.4;

export function Review(props: ReviewProps<NimTypes>): VNode {
  return props.tv ? <Show {...props} /> : <Analysis {...props} />;
}

function Analysis({ settings, seats, result: { review }, seat, progress }: ReviewProps<NimTypes>): VNode {
  const cast = { seats, seat };
  const [table, picker] = useTable(review, cast);
  const [chosen, setChosen] = useState<{ table: ReviewedTable; turn: number } | null>(null);
  const rerun = (of: ReviewedTable): NimTable =>
    tableAfter(review, of, Math.floor(Math.min(1, progress / RERUN_SHARE) * of.moves.length));

  const outcome = describeOutcome(table, cast);
  const end = tableAfter(review, table, table.moves.length);
  const mishaps = describeMishaps(end, cast);
  // The move that ends a round is never seen in play, so it is told here.
  useEffect(() => {
    if (progress < 1) announce(`${mishaps || latestMove(end, cast)} ${outcome}`.trim());
  }, []);

  const decisive = turningPoint(table);
  const turn = progress < RERUN_SHARE ? -1 : chosen?.table === table ? chosen.turn : decisive;
  const move = table.moves[turn];
  const { rows } = tableAfter(review, table, Math.max(0, turn));
  return (
    <div class="nim-review">
      {picker}
      <h2>{outcome}</h2>
      {mishaps && <p class="hint">{mishaps}</p>}
      {move ? (
        <Board layout={review.layout} standing={placesOf(rows)} hand={handFor(rows, move.better ?? move)} />
      ) : (
        <WatchedBoard table={rerun(table)} layout={review.layout} />
      )}
      <p class="nim-verdict" aria-live={chosen ? 'polite' : undefined}>
        {progress >= RERUN_SHARE && (move ? <Comment table={table} turn={turn} cast={cast} /> : verdict(table, cast))}
      </p>
      <MoveList table={table} cast={cast} current={turn} onChoose={(next) => setChosen({ table, turn: next })} />
      {progress === 1 && move?.better && <PlayOn rows={rows} rules={settings} />}
    </div>
  );
}

export function Replay({ seats, review, step }: ReplayProps<NimTypes>): VNode {
  const cast = { seats, seat: null };
  const [table, picker] = useTable(review, cast);
  const now = tableAfter(review, table, step);
  const better = table.moves[now.turn - 1]?.better;
  return (
    <div class="nim-review">
      {picker}
      <Versus table={now} cast={cast} />
      <WatchedBoard table={now} layout={review.layout} />
      <p class="nim-verdict" aria-live="polite">
        {latestMove(now, cast) || t.movesFirst(about(cast, table.seats[0]))}
        {better && <strong> {t.wouldHaveWon({ take: describeTake(better) })}</strong>}
      </p>
    </div>
  );
}

/** The table in view, the reader's own at first, and a field to choose another. */
function useTable({ tables }: NimReview, cast: Cast): [ReviewedTable, VNode | null] {
  const [index, setIndex] = useState<number | null>(null);
  const own = tables.findIndex((table) => table.seats.includes(cast.seat as Seat));
  const value = Math.min(index ?? Math.max(0, own), tables.length - 1);
  const options = tables.map(({ seats }, at) => ({
    value: at,
    label: `${at + 1}. ${seats.map((who) => nameOf(cast, who)).join(` ${t.versus} `)}`,
  }));
  const picker = <Select label={t.table} value={value} options={options} onChange={setIndex} />;
  return [tables[value] as ReviewedTable, tables.length > 1 ? picker : null];
}

/** The last move with which someone other than the winner threw the game away, or -1. */
function turningPoint({ seats, moves, winner }: ReviewedTable): number {
  return moves.findLastIndex((move, turn) => move.better && mover(seats, turn) !== winner);
}

function verdict({ seats, moves, winner }: ReviewedTable, cast: Cast): string {
  if (winner === null) return moves.length > 0 ? t.noSlips : t.noMoves;
  return t.neverSlipped(about(cast, seats[0] === winner ? seats[1] : seats[0]));
}

function Comment({ table, turn, cast }: { table: ReviewedTable; turn: number; cast: Cast }): VNode | null {
  const move = table.moves[turn];
  if (!move) return null;
  return (
    <>
      {t.moveNumber({ number: turn + 1, move: describeMove(table, turn, move, cast) })}
      {move.better && <strong> {t.thrownAway({ take: describeTake(move.better) })}</strong>}
    </>
  );
}

interface MoveListProps {
  table: ReviewedTable;
  cast: Cast;
  current: number;
  onChoose(turn: number): void;
}

function MoveList({ table, cast, current, onChoose }: MoveListProps): VNode {
  return (
    <ol class="nim-moves" aria-label={t.moves}>
      {table.moves.map((move, turn) => {
        const who = mover(table.seats, turn);
        const person = cast.seats[who];
        return (
          <li key={turn}>
            <button type="button" aria-current={turn === current} onClick={() => onChoose(turn)}>
              {person && <Avatar person={person} />}
              <span class="visually-hidden">{who === cast.seat ? t.you : playerOf(table, turn, cast).name}: </span>
              {describeTake(move)}
              {move.better && <b class="nim-slip"> {t.slip}</b>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
