import type { VNode } from 'preact';
import { infoOf } from '../../member/viewer.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { lookColour } from '../../ui/looks.ts';
import type { Leg } from './leads.ts';
import './lead-chart.css';

const PLACES = 5;
/** With more games, their names would not fit under them. */
const MOST_NAMED_GAMES = 5;

/** The top places after each of the first `shown` games, joined by a line for each player. Decoration for the table. */
export function LeadChart({ legs, shown }: { legs: readonly Leg[]; shown: number }): VNode {
  const places = Math.min(PLACES, legs[0]?.standings.length ?? 1);
  const drawn = legs.slice(0, shown);
  const lines = drawn.slice(1).flatMap(({ standings }, before) =>
    standings.flatMap(({ id, look }, to) => {
      const from = legs[before]?.standings.findIndex((each) => each.id === id) ?? to;
      if (from >= places && to >= places) return [];
      // Whoever is further down comes from, or goes to, just beyond the edge.
      const [start, end] = [from, to].map((place) => Math.min(place, places) + 0.5);
      const d = `M${before + 0.5} ${start}C${before + 1} ${start} ${before + 1} ${end} ${before + 1.5} ${end}`;
      return <path key={`${before} ${id}`} d={d} stroke={lookColour(look)} />;
    }),
  );
  return (
    <div class="lead-chart" aria-hidden="true" style={{ '--games': legs.length, '--places': places }}>
      <svg viewBox={`0 0 ${legs.length} ${places}`} preserveAspectRatio="none" aria-hidden="true">
        {lines}
      </svg>
      {legs.map(({ number, game, standings, leaders }, index) => (
        <div key={number} class="lead-leg" data-now={index === shown - 1}>
          {index < shown &&
            standings.slice(0, places).map((person) => (
              <span key={person.id} data-leads={leaders.includes(person)}>
                <Avatar person={person} />
              </span>
            ))}
          <b>{legs.length > MOST_NAMED_GAMES ? number : infoOf(game).name}</b>
        </div>
      ))}
    </div>
  );
}
