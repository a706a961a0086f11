import { type SeatView, writing } from 'parlor/game';
import { type ComponentChildren, Icon, Names, PraiseOnly, Tile, useContext, type VNode, WrittenText } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Entry } from '../info.ts';

/** For the `data-verdict` of whatever holds an entry. */
export function verdictOf({ points, seats }: Entry): 'out' | 'shared' | 'unique' {
  return points === 0 ? 'out' : seats.length > 1 ? 'shared' : 'unique';
}

/** What goes inside a `.categories-entry`. */
export function EntryParts({ entry, seats, most }: { entry: Entry; seats: SeatView[]; most?: number }): VNode {
  const { text, objections, needed, points, stars } = entry;
  // Any answer may yet be voted out, so a TV that names nobody who failed names nobody here.
  const writers = useContext(PraiseOnly) ? [] : entry.seats;
  const against = points === 0 ? t.out : t.objections({ count: objections, needed });
  return (
    <>
      <span class="categories-text" style={{ '--length': text?.length ?? 12 }}>
        <WrittenText text={text} />
      </span>{' '}
      <b key={points}>+{points}</b> <Names of={writers} seats={seats} most={most} />
      {stars && (
        <span class="categories-stars" role="img" aria-label={writing.favourites({ count: stars })}>
          <Icon name="star" /> {stars}
        </span>
      )}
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
