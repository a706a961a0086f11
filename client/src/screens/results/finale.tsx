import type { MatchView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/announce.ts';
import { listNames, ordinal, plural } from '../../ui/format.ts';
import { vibrate } from '../../ui/haptics.ts';
import { sound } from '../../ui/sound.ts';
import { isOver, type MatchProps } from '../room/viewer.ts';
import { Podium, STEPS } from './podium.tsx';
import type { Place } from './standings.tsx';
import './finale.css';

/** In characters. More would push the podium off a TV. */
const LONGEST_LIST = 24;

export function matchPlaces({ seats }: MatchView): Place[] {
  return seats.filter(({ removed }) => !removed).sort((a, b) => a.rank - b.rank);
}

function headline(places: Place[], winners: Place[], champion: boolean): string {
  const listed = listNames(winners.map(({ name }) => name));
  const names =
    winners.length > STEPS || (winners.length > 1 && listed.length > LONGEST_LIST)
      ? plural(winners.length, 'player')
      : listed;
  if (places.every(({ points }) => points === 0)) return 'Nobody scored this time';
  if (champion) return `${names} ${winners.length === 1 ? 'is the champion' : 'are the champions'}!`;
  if (places.length === 1) return `${plural(places[0]?.points ?? 0, 'point')} for ${places[0]?.name}`;
  if (winners.length === places.length || winners.length === 0) return 'It’s a draw!';
  return `${names} ${winners.length === 1 ? 'wins' : 'share the win'}!`;
}

/** The podium of the match, or of the whole night once its last game is over. */
export function Finale({ viewer: { room, you, tv }, match }: MatchProps): VNode {
  const night = room.night && isOver(room.night) ? room.night : null;
  const places: Place[] = night?.standings ?? matchPlaces(match);
  const winners = places.filter(({ rank, left }) => rank === 1 && !left);
  const own = places.find(({ id }) => id === you?.id);
  const cheer = winners.some(({ points }) => points > 0);
  const joint = places.some((other) => other !== own && other.rank === own?.rank) ? 'joint ' : '';
  const placed =
    own && cheer && places.length > 1 && `You came ${joint}${ordinal(own.rank)}, with ${plural(own.points, 'point')}.`;
  const won = cheer && own?.rank === 1;
  const title = headline(places, winners, night !== null);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!document.querySelector('dialog[open]')) heading.current?.focus({ preventScroll: true });
    if (placed) announce(placed);
    if (cheer) sound('win');
    if (won) vibrate('win');
  }, [placed, cheer, won]);

  return (
    <section class="finale">
      {night && <p class="chip">That was game night</p>}
      {placed && <p class="finale-own">{placed}</p>}
      <h2 ref={heading} tabIndex={-1} style={{ '--letters': title.length }}>
        {title}
      </h2>
      {(places.length > 1 || tv) && <Podium places={places} cheer={cheer} />}
    </section>
  );
}
