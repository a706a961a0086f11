import * as figures from '@parlor/shared/messages/figures';
import * as t from '@parlor/shared/messages/results';
import * as teams from '@parlor/shared/messages/teams';
import * as together from '@parlor/shared/messages/together';
import type { MatchView } from '@parlor/shared/room';
import { hasTeams, isListed, peopleIn } from '@parlor/shared/teams';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { gameChunk } from '../../games/index.ts';
import { isOver, type MatchProps } from '../../member/viewer.ts';
import { announce } from '../../page/announce.ts';
import { listNames, ordinal } from '../../ui/format.ts';
import { vibrate } from '../../ui/haptics.ts';
import { Podium, STEPS } from '../../ui/podium.tsx';
import { sound } from '../../ui/sound.ts';
import type { Place } from '../../ui/standings.tsx';
import './finale.css';

/** In characters. More would push the podium off a TV. */
const LONGEST_LIST = 24;

export function matchPlaces({ seats }: MatchView, ofTeams: boolean = hasTeams(seats)): Place[] {
  return seats.filter((seat) => isListed(seat, ofTeams)).sort((a, b) => a.rank - b.rank);
}

/** `count` includes those whom a private room leaves out of `places`. */
function headline(places: Place[], count: number, winners: Place[], champion: boolean): string {
  const listed = listNames(winners.map(({ name }) => name));
  const names =
    winners.length > STEPS || (winners.length > 1 && listed.length > LONGEST_LIST)
      ? (winners[0]?.isTeam ? teams.several : figures.players)({ count: winners.length })
      : listed;
  if (places.every(({ points }) => points === 0)) return t.nobodyScored;
  if (champion) return t.champion({ names, count: winners.length });
  if (places[0] && count === 1) return t.soloScore(places[0]);
  if (winners.length === count || winners.length === 0) return t.draw;
  return t.winner({ names, count: winners.length });
}

/** The podium of the match, or of the whole night once its last game is over. */
export function Finale({ viewer: { room, sideId, tv }, match }: MatchProps): VNode {
  const night = room.night && isOver(room.night) ? room.night : null;
  const places: Place[] = night?.standings ?? matchPlaces(match);
  const hidden = night
    ? (night.hidden ?? 0)
    : hasTeams(match.seats)
      ? 0
      : peopleIn(match).filter((seat) => seat.hidden).length;
  const count = places.length + hidden;
  const winners = places.filter(({ rank }) => rank === 1);
  const own = places.find(({ id }) => id === sideId);
  const shared = match.cooperative && !night && match.result;
  const cheer = shared
    ? shared.scores.some(({ outcome }) => outcome === 'won')
    : winners.some(({ points }) => points > 0);
  const screens = gameChunk(match.game).use();
  const joint = places.some((other) => other !== own && other.rank === own?.rank);
  const placed =
    own &&
    cheer &&
    count > 1 &&
    !shared &&
    (own.isTeam ? teams.came : t.youCame)({ joint, place: ordinal(own.rank), points: own.points });
  const won = cheer && own?.rank === 1;
  const title = shared
    ? together.heading({ points: winners[0]?.points ?? 0 })
    : headline(places, count, winners, night !== null);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!document.querySelector('dialog[open]')) heading.current?.focus({ preventScroll: true });
    if (placed) announce(placed);
    if (cheer) sound('win');
    if (won) vibrate('win');
  }, [placed, cheer, won]);

  return (
    <section class="finale">
      {night && <p class="chip">{t.nightOver}</p>}
      {placed && <p class="finale-own">{placed}</p>}
      <h2 ref={heading} tabIndex={-1} style={{ '--letters': title.length }}>
        {title}
      </h2>
      {shared && screens?.sharedResult && <p class="finale-own">{screens.sharedResult(shared.review)}</p>}
      {(count > 1 || tv) && <Podium places={places} count={count} cheer={cheer} />}
    </section>
  );
}
