// Everyone at once, as large as the box allows, and page by page when they are too many.

import * as t from '@parlor/shared/messages/ui';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes } from './classes.ts';
import { glide } from './motion.ts';
import { useTicks } from './use-ticks.ts';
import './player-grid.css';

/** A whole class. */
export const CLASS_SIZE = 30;
const PAGE_MS = 5000;

export interface Cell {
  key: string | number;
  /** It fills the cell, and can size itself in `cqw` and `cqh`. */
  content: ComponentChildren;
}

interface PlayerGridProps {
  label: string;
  cells: readonly Cell[];
  /** The width over the height at which a cell looks best. */
  shape: number;
  /** Cells on a page. */
  most?: number;
  /** For cells that must keep a width. */
  mostColumns?: number;
  /** `Infinity` holds the first page. */
  pageMs?: number;
  /** Reads down the columns, as a ranking does. */
  down?: boolean;
}

/** Give it a box with a height. `--tallest` and `--widest-cell` limit a cell. */
export function PlayerGrid({
  label,
  cells,
  shape,
  most = CLASS_SIZE,
  mostColumns = Infinity,
  pageMs = PAGE_MS,
  down,
}: PlayerGridProps): VNode {
  const pages = Math.max(1, Math.ceil(cells.length / most));
  const perPage = Math.max(1, Math.ceil(cells.length / pages));
  const first = (useTicks(pages > 1 ? pageMs : Infinity) % pages) * perPage;
  const shown = cells.slice(first, first + perPage);

  const box = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const columns = Math.min(mostColumns, bestColumns(perPage, useShape(box) / shape));
  useGlide(list, shown.map(({ key }) => key).join(), columns);
  return (
    <div class="player-grid" ref={box}>
      <ul
        ref={list}
        class={classes('player-cells', down && 'down')}
        aria-label={label}
        style={{ '--columns': columns, '--lines': Math.ceil(perPage / columns) }}
      >
        {shown.map(({ key, content }) => (
          <li key={key}>{content}</li>
        ))}
      </ul>
      {pages > 1 && (
        <p class="player-pages">{t.range({ first: first + 1, last: first + shown.length, count: cells.length })}</p>
      )}
    </div>
  );
}

/** The number of columns that makes square cells largest, in a box that is `width` times as wide as high. */
function bestColumns(count: number, width: number): number {
  const sides = Array.from({ length: count }, (_, at) => Math.min(width / (at + 1), 1 / Math.ceil(count / (at + 1))));
  return sides.indexOf(Math.max(...sides)) + 1;
}

function useShape(box: RefObject<HTMLElement | null>): number {
  const [shape, setShape] = useState(1);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => setShape(element.clientWidth / Math.max(1, element.clientHeight));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return shape;
}

/** When the order changes, each cell slides from where it was. */
function useGlide(list: RefObject<HTMLElement | null>, order: string, columns: number): void {
  const last = useRef({ columns, places: new Map<HTMLElement, [number, number]>() });
  useLayoutEffect(() => {
    const places = new Map<HTMLElement, [number, number]>();
    for (const cell of list.current?.querySelectorAll<HTMLElement>(':scope > li') ?? []) {
      const { offsetLeft: x, offsetTop: y } = cell;
      const [fromX, fromY] = last.current.places.get(cell) ?? [x, y];
      if (columns === last.current.columns && (fromX !== x || fromY !== y)) glide(cell, fromX - x, fromY - y);
      places.set(cell, [x, y]);
    }
    last.current = { columns, places };
  }, [order, columns]);
}
