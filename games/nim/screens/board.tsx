import type { ComponentChildren, VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Hand, Places } from './hand.ts';
import './board.css';

export interface BoardProps {
  layout: readonly number[];
  standing: Places;
  /** Lifted, ready to be taken. */
  hand?: Hand | null;
  /** Taken by the latest move. */
  burnt?: Hand | null;
}

/** Fills the box that it is given, whatever the number of rows and sticks. */
export function BoardFrame({ layout, children }: { layout: readonly number[]; children: ComponentChildren }): VNode {
  return (
    <div class="nim-board" style={{ '--rows': layout.length, '--widest': Math.max(...layout) }}>
      <div class="nim-rows">{children}</div>
    </div>
  );
}

export function rowLabel(standing: Places, row: number): string {
  const left = standing[row]?.length ?? 0;
  return t.rowHolds({ row: row + 1, count: left });
}

export function RowOfSticks({ layout, standing, hand, burnt, row }: BoardProps & { row: number }): VNode {
  const places = standing[row] ?? [];
  const stateAt = (place: number): string => {
    if (places.includes(place)) return hand?.row === row && hand.places.includes(place) ? 'held' : 'standing';
    return burnt?.row === row && burnt.places.includes(place) ? 'burnt' : 'gone';
  };
  return (
    <>
      <span class="nim-row-number">{row + 1}</span>
      <span class="nim-sticks">
        {Array.from({ length: layout[row] ?? 0 }, (_, place) => (
          <span key={place} class="nim-stick" data-state={stateAt(place)} />
        ))}
      </span>
      <span class="nim-row-count">×{places.length}</span>
    </>
  );
}

/** A board to look at. */
export function Board(props: BoardProps): VNode {
  return (
    <BoardFrame layout={props.layout}>
      {props.layout.map((_, row) => (
        <div key={row} class="nim-row" role="img" aria-label={rowLabel(props.standing, row)}>
          <RowOfSticks {...props} row={row} />
        </div>
      ))}
    </BoardFrame>
  );
}

/** A board in three paths, light enough for fifty at once. */
export function Thumbnail({ layout, rows }: { layout: readonly number[]; rows: readonly number[] }): VNode {
  const widest = Math.max(...layout);
  const strokes = (sizes: readonly number[], length: number): string =>
    sizes
      .flatMap((size, row) => {
        const indent = (widest - (layout[row] ?? 0)) / 2;
        return Array.from({ length: size }, (_, place) => `M${(indent + place) * 6 + 3} ${row * 14 + 3}v${length}`);
      })
      .join('');
  return (
    <svg class="nim-thumbnail" viewBox={`0 0 ${widest * 6} ${layout.length * 14}`} aria-hidden="true">
      <path class="dealt" d={strokes(layout, 9)} />
      <path class="wood" d={strokes(rows, 9)} />
      <path class="heads" d={strokes(rows, 1)} />
    </svg>
  );
}
