import { announce, Button, type RoundProps, useEffect, useRef, useState, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { NimTable, NimTypes } from '../info.ts';
import { mover } from '../rules.ts';
import { OwnTable } from './seat.tsx';
import { Hall, headline, latestMove, Status, TvHall, Versus, WatchedBoard } from './table.tsx';
import { type Cast, describeRules } from './words.ts';

export function Round(props: RoundProps<NimTypes>): VNode {
  const { match, view, seat, own, tv } = props;
  const cast = { seats: match.seats, seat };
  const several = view.tables.length > 1;
  // Null shows every table.
  const [open, setOpen] = useState(own?.table ?? (several ? null : 0));
  const table = open === null ? undefined : view.tables[open];
  const root = useRef<HTMLDivElement>(null);
  useCommentary(table, cast);

  function show(index: number | null): void {
    setOpen(index);
    // The button that was pressed is about to go.
    root.current?.focus();
  }

  return (
    <div class="nim" ref={root} tabIndex={-1}>
      {!table ? (
        <div class="nim-overview">
          {tv ? (
            <TvHall {...view} cast={cast} clock={match.clock} />
          ) : (
            <Hall {...view} cast={cast} clock={match.clock} onOpen={show} />
          )}
          <p class="hint">{describeRules(match.settings)}</p>
        </div>
      ) : open === own?.table ? (
        <OwnTable {...props} table={table} onLookAround={() => show(null)} />
      ) : (
        <div class="nim-table">
          <Versus table={table} cast={cast} clock={match.clock} />
          <WatchedBoard table={table} layout={view.layout} />
          <Status table={table} cast={cast} />
          <div class="nim-controls">
            {several && (
              <Button icon="back" onClick={() => show(null)}>
                {t.allTables}
              </Button>
            )}
            <p class="hint">{describeRules(match.settings)}</p>
          </div>
        </div>
      )}
    </div>
  );
}

/** Tells a screen reader each move at the table in view, and the rows when it is the reader's turn. */
function useCommentary(table: NimTable | undefined, cast: Cast): void {
  const mine = table?.winner === null && mover(table.seats, table.turn) === cast.seat;
  const text =
    table &&
    `${latestMove(table, cast)} ${headline(table, cast)}${mine ? `. ${t.rowsNow({ rows: table.rows.join(', ') })}` : ''}`;
  useEffect(() => {
    if (text) announce(text.trim());
  }, [text, table?.turn]);
}
