import type { Tally } from '@parlor/shared/game';
import * as ui from '@parlor/shared/messages/ui';
import type { Person } from '@parlor/shared/room';
import { formatNumber } from '@parlor/shared/wording';
import type { VNode } from 'preact';
import { PlayerName } from './avatar.tsx';
import { classes } from './classes.ts';
import { formatTally, ordinal } from './format.ts';
import './standings.css';

/** A seat in a match, or a standing in a night. */
export interface Place extends Person {
  rank: number;
  points: number;
  gained?: number;
  left?: boolean;
  tally?: Tally;
}

interface StandingsProps {
  label: string;
  /** Best first. */
  places: Place[];
  youId?: string;
  /** Shows each player's rounds, wins and losses. */
  tallies?: boolean;
}

export function Standings({ label, places, youId, tallies }: StandingsProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, so the keyboard must reach it
    <ol class="standings" aria-label={label} tabIndex={0}>
      {places.map((place) => (
        <li key={place.id} class={classes(place.id === youId && 'you')}>
          <span class="standing-rank" data-rank={place.rank}>
            {ordinal(place.rank)}
          </span>
          <span class="standing-who">
            <PlayerName person={place} you={place.id === youId} />
            {tallies && !!place.tally?.rounds && <span class="hint"> {formatTally(place.tally)} </span>}
          </span>
          {!!place.gained && <span class="chip">+{place.gained}</span>}
          <b>
            {formatNumber(place.points)}
            <span class="visually-hidden"> {ui.points({ count: place.points })}</span>
          </b>
        </li>
      ))}
    </ol>
  );
}
