import { type ReviewProps, StagedReveal, sound, useEffect, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { NimTypes } from '../info.ts';
import { tableAfter } from './history.ts';
import { latestMove, TvHall, WatchedBoard } from './table.tsx';
import { briefly, describeMishaps, describeOutcome, scorerAt } from './words.ts';

/** The endings are played again in this much of the reveal, and the winners have the rest. */
const RERUN_SHARE = 0.6;
const LAST_MOVES = 4;

/** The reveal on a TV: the last moves again, and then who won. */
export function Show({ seats, result, progress }: ReviewProps<NimTypes>): VNode {
  const { review } = result;
  const cast = briefly({ seats, seat: null });
  const toGo = Math.max(0, LAST_MOVES - Math.floor((progress / RERUN_SHARE) * LAST_MOVES));
  const tables = review.tables.map((table) => tableAfter(review, table, Math.max(0, table.moves.length - toGo)));
  const over = toGo === 0;
  useEffect(() => sound(toGo === 0 ? 'accept' : 'tap'), [toGo]);

  const [table] = tables;
  const winners = tables.flatMap((each) => scorerAt(each) ?? []);
  const telling =
    tables.find((each) => scorerAt(each) !== null) ?? tables.find(({ winner }) => winner !== null) ?? table;
  const verdict = winners.length > 1 ? t.winners({ count: winners.length }) : telling && describeOutcome(telling, cast);
  const heading = <h2 key={over}>{over ? verdict : t.howItEnded}</h2>;
  if (!table || tables.length > 1) {
    const due = new Map(result.scores.map(({ seat, points }) => [seat, over ? 0 : points]));
    const totals = seats.map(({ points }, seat) => points - (due.get(seat) ?? 0));
    return (
      <div class="nim-show">
        <div class="staged-caption">{heading}</div>
        <TvHall tables={tables} layout={review.layout} cast={{ seats, seat: null }} totals={totals} />
      </div>
    );
  }
  return (
    <StagedReveal
      seats={seats}
      result={result}
      piece={<WatchedBoard table={table} layout={review.layout} />}
      caption={
        <>
          {heading}
          <p class="staged-meaning">{(over && describeMishaps(table, cast)) || latestMove(table, cast)}</p>
        </>
      }
      landed={over ? result.scores : []}
      lit={scorerAt(table) ?? undefined}
    />
  );
}
