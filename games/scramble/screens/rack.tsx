import { capital } from 'parlor/game';
import {
  keepFocus,
  prefersStillness,
  TileButton,
  useLayoutEffect,
  useRef,
  useWordLanguage,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Draft } from './draft.ts';
import { rowProps } from './tiles.tsx';

interface RackProps {
  letters: readonly string[];
  order: readonly number[];
  draft: Draft;
  onTap(tile: number): void;
}

export function Rack({ letters, order, draft, onTap }: RackProps): VNode {
  const language = useWordLanguage();
  const rack = useRef<HTMLFieldSetElement>(null);
  const spots = useRef(new Map<Element, { x: number; y: number }>());

  // After a shuffle, each tile flies from where it was.
  useLayoutEffect(() => {
    for (const tile of rack.current?.querySelectorAll<HTMLElement>('.tile') ?? []) {
      const from = spots.current.get(tile);
      const to = { x: tile.offsetLeft, y: tile.offsetTop };
      spots.current.set(tile, to);
      if (!from || prefersStillness()) continue;
      tile.animate(
        { translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'] },
        { duration: 260, easing: 'ease-out' },
      );
    }
  }, [order]);

  return (
    <fieldset class="scramble-rack" aria-label={t.tiles} ref={rack} {...rowProps(letters)}>
      {order.map((tile) => (
        <TileButton
          key={tile}
          lang={language}
          tone={draft.tiles.includes(tile) ? 'used' : 'plain'}
          aria-pressed={draft.tiles.includes(tile)}
          onMouseDown={keepFocus}
          onClick={() => onTap(tile)}
        >
          {capital(letters[tile] ?? '')}
        </TileButton>
      ))}
    </fieldset>
  );
}

interface SlotsProps {
  letters: readonly string[];
  gaps?: readonly string[];
  draft: Draft;
  /** The draft's letters, for those that have no tile. */
  written: readonly string[];
  /** By position: a letter that an earlier guess had in the right place. */
  known: readonly (string | undefined)[];
  onTakeBack(position: number): void;
}

/** The guess so far, for eyes and fingers. The text box tells a screen reader the same. */
export function Slots({ letters, gaps, draft, written, known, onTakeBack }: SlotsProps): VNode {
  return (
    <div class="scramble-tiles slots" aria-hidden="true" {...rowProps(letters, gaps)}>
      {letters.map((_, position) => {
        const tile = draft.tiles[position];
        const letter = tile === undefined ? known[position] : (letters[tile] ?? written[position]);
        return (
          <TileButton
            key={position}
            tone={tile === undefined ? 'empty' : tile < 0 ? 'bad' : 'selected'}
            data-gap={gaps?.[position] || undefined}
            tabIndex={-1}
            onMouseDown={keepFocus}
            onClick={() => onTakeBack(position)}
          >
            {capital(letter ?? '')}
          </TileButton>
        );
      })}
    </div>
  );
}
