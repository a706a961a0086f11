import * as t from '@parlor/shared/messages/results';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Avatar, absence } from './avatar.tsx';
import { ordinal } from './format.ts';
import { Icon } from './icon.tsx';
import { lookColour } from './looks.ts';
import { PraiseOnly } from './praise.ts';
import type { Place } from './standings.tsx';

import './podium.css';

export const STEPS = 3;
const CONFETTI = 28;
/** Names that fit on the podium, shared among its steps. A larger tie stands there by its faces. */
const MOST_NAMED = 18;
/** On a step that has the podium to itself, so many can stand in two rows. */
const MOST_STANDING = 8;

/** Standing with names beneath, listed with names beside, or faces alone. */
function sizeOfTie(tied: number, steps: number): 'few' | 'many' | 'crowd' {
  if (tied <= (steps === 1 ? MOST_STANDING : 2)) return 'few';
  return tied * steps <= MOST_NAMED ? 'many' : 'crowd';
}

/** A step for each of the top places, with all who tied for it. The standings beside it say the same in words. */
export function Podium({ places, count, cheer }: { places: readonly Place[]; count: number; cheer: boolean }): VNode {
  // Of a crowd who scored nothing, none deserves a spare step.
  const showsAll = !useContext(PraiseOnly) && places.length === count && (!cheer || count <= STEPS);
  const mounted = places.filter(({ rank, points }) => rank <= STEPS && (points > 0 || showsAll));
  const steps = [...new Set(mounted.map(({ rank }) => rank))];
  return (
    <div class="podium" aria-hidden="true">
      {steps.map((rank) => {
        const tied = mounted.filter((place) => place.rank === rank);
        const size = sizeOfTie(tied.length, steps.length);
        const across = tied.length <= STEPS ? tied.length : Math.ceil(tied.length / 2);
        return (
          <div key={rank} class="podium-place" data-rank={cheer ? rank : 'none'} style={{ '--across': across }}>
            {rank === 1 && cheer && <Icon name="crown" />}
            <div class="podium-people" data-size={size}>
              {tied.map((place) => (
                <span key={place.id}>
                  <Avatar person={place} />
                  {size !== 'crowd' && <bdi>{place.name}</bdi>}
                  {size !== 'crowd' && place.left && <small>{absence(place)}</small>}
                </span>
              ))}
            </div>
            <div class="podium-step">
              {cheer && <b>{ordinal(rank)}</b>}
              {t.podiumPoints({ count: tied[0]?.points ?? 0 })}
            </div>
          </div>
        );
      })}
      {cheer &&
        Array.from({ length: CONFETTI }, (_, index) => (
          <i key={index} style={{ '--x': (index * 37) % 100, '--n': index % 7, background: lookColour(index) }} />
        ))}
    </div>
  );
}
