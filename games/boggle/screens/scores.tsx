import { common, type Seat, type SeatView } from 'parlor/game';
import { colourOf, ordinal, PlayerName, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Total } from './results.ts';
import './scores.css';

interface ScoresProps {
  /** Best first. */
  totals: readonly Total[];
  seats: readonly SeatView[];
  you?: Seat | null;
  /** The score that fills a bar. */
  full: number;
  most: number;
}

/** A race of bars: the leaders, and the reader wherever they stand. */
export function Scores({ totals: all, seats, you, full, most }: ScoresProps): VNode {
  const totals = all.filter(({ seat }) => !seats[seat]?.removed);
  const shown = totals.slice(0, most);
  const yours = totals.find(({ seat }) => seat === you);
  if (yours && !shown.includes(yours)) shown[most - 1] = yours;
  return (
    <div class="boggle-scores">
      <ul aria-label={common.scores} style={{ '--rows': shown.length }}>
        {/* In seat order and moved by CSS, since a row that moves in the document cannot glide. */}
        {shown
          .toSorted((a, b) => a.seat - b.seat)
          .map((total) => {
            const person = seats[total.seat];
            if (!person) return null;
            const style = {
              '--place': shown.indexOf(total),
              '--share': total.points / Math.max(1, full),
              '--colour': colourOf(person),
            };
            return (
              <li key={total.seat} style={style}>
                <span class="muted">{total.points > 0 && ordinal(total.rank)}</span>
                <PlayerName person={person} you={total.seat === you} />
                <b key={total.points}>{total.points}</b>
              </li>
            );
          })}
      </ul>
      {totals.length > most && <p class="hint">{t.morePlayers({ count: totals.length - most })}</p>}
    </div>
  );
}
