import * as t from '@parlor/shared/messages/results';
import type { Award, Person } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { gameInfo } from '../page/game-infos.ts';
import { PlayerName } from './avatar.tsx';
import { describeBest } from './format.ts';
import { Icon } from './icon.tsx';
import './awards.css';

/** A match in a room, or on its own page. */
interface Awarded {
  game: string;
  awards: readonly Award[];
  seats: readonly Pick<Person, 'name' | 'look'>[];
}

export function Awards({ match }: { match: Awarded }): VNode | null {
  if (match.awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={t.awards}>
      {match.awards.map(({ key, seat, best }) => {
        const kind = gameInfo(match.game)?.bests[key];
        const person = match.seats[seat];
        return (
          <li key={key}>
            <b>
              <Icon name="star" /> {kind?.label ?? t.comeback}
            </b>
            {person && <PlayerName person={{ ...person, bot: null, left: false, registered: false }} />}
            <span>{kind ? describeBest(best, kind) : t.placesUp({ count: best.value })}</span>
          </li>
        );
      })}
    </ul>
  );
}
