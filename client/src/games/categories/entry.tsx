import type { Entry } from '@parlor/shared/games/categories/index';
import * as t from '@parlor/shared/messages/categories';
import type { SeatView } from '@parlor/shared/room';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { PraiseOnly } from '../../ui/praise.ts';
import { Tile } from '../../ui/tile.tsx';
import { Names, WrittenText } from '../stage-parts.tsx';

/** For the `data-verdict` of whatever holds an entry. */
export function verdictOf({ points, seats }: Entry): 'out' | 'shared' | 'unique' {
  return points === 0 ? 'out' : seats.length > 1 ? 'shared' : 'unique';
}

/** What goes inside a `.categories-entry`. */
export function EntryParts({ entry, seats, most }: { entry: Entry; seats: SeatView[]; most?: number }): VNode {
  const { text, objections, needed, points } = entry;
  // Any answer may yet be voted out, so a TV that names nobody who failed names nobody here.
  const writers = useContext(PraiseOnly) ? [] : entry.seats;
  const against = points === 0 ? t.out : t.objections({ count: objections, needed });
  return (
    <>
      <span class="categories-text" style={{ '--length': text?.length ?? 12 }}>
        <WrittenText text={text} />
      </span>{' '}
      <b key={points}>+{points}</b> <Names of={writers} seats={seats} most={most} />
      {text !== null && objections > 0 && (
        <span class="categories-against" key={against}>
          {against}
        </span>
      )}
    </>
  );
}

export function LetterHeading({ letter, children }: { letter: string; children: ComponentChildren }): VNode {
  return (
    <h2 class="categories-heading" tabIndex={-1}>
      <Tile tone="selected">{letter}</Tile> <span>{children}</span>
    </h2>
  );
}
