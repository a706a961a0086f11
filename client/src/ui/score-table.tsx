import { TABLE_PAGE } from '@parlor/shared/games/callouts';
import * as t from '@parlor/shared/messages/ui';
import { formatNumber } from '@parlor/shared/wording';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { colourOf, PlayerName, type Someone } from './avatar.tsx';
import { ordinal } from './format.ts';
import { PlayerGrid } from './player-grid.tsx';
import { PraiseOnly } from './praise.ts';
import './score-table.css';

const ROW_SHAPE = 7;
const MOST_PRAISED = 5;

export interface ScoreRow {
  person: Someone & { id: string; isTeam?: true };
  points: number;
  /** Leave it out where the points are no score, or nobody has any yet. */
  rank?: number;
  gained?: number;
  /** Shown where the row is wide enough. */
  note?: string;
  /** The player whom the screen is talking about. */
  lit?: boolean;
}

interface ScoreTableProps {
  label: string;
  /** Best first. */
  rows: readonly ScoreRow[];
  /** The points that fill a bar. */
  full?: number;
  /** What a screen reader says after the number. */
  unit?: string;
  most?: number;
  pageMs?: number;
}

/** Best first, with a shared rank for equal points and none for no points. */
export function ranked(rows: readonly ScoreRow[]): ScoreRow[] {
  const sorted = rows.toSorted((a, b) => b.points - a.points);
  const rankOf = (points: number): number => sorted.findIndex((other) => other.points === points) + 1;
  return sorted.map((row) => ({ ...row, rank: row.points > 0 ? rankOf(row.points) : undefined }));
}

/** The leaders, and no word of how their latest round went. A team is nobody's name. */
function praised(rows: readonly ScoreRow[]): ScoreRow[] {
  return rows
    .filter(({ person, points }, at) => person.isTeam || (points > 0 && at < MOST_PRAISED))
    .map(({ note: _note, gained: _gained, ...row }) => row);
}

/** A race of bars for the TV, with a row for everyone. */
export function ScoreTable({ rows: all, full, unit, most = TABLE_PAGE, ...grid }: ScoreTableProps): VNode {
  const rows = useContext(PraiseOnly) ? praised(all) : all;
  const longest = Math.max(1, full ?? 0, ...rows.map(({ points }) => points));
  const ranks = rows.some(({ rank }) => rank);
  const cells = rows.map(({ person, points, rank, gained, note, lit }) => ({
    key: person.id,
    content: (
      <div class="score-row" data-lit={lit} style={{ '--share': points / longest, '--colour': colourOf(person) }}>
        {ranks && (
          <span class="score-rank" data-rank={points > 0 ? rank : undefined}>
            {rank && ordinal(rank)}
          </span>
        )}
        <PlayerName person={person} />
        {note && <span class="score-note">{note}</span>}
        {!!gained && <span class="score-gain">+{gained}</span>}
        <b key={points}>
          {formatNumber(points)}
          <span class="visually-hidden"> {unit ?? t.points({ count: points })}</span>
        </b>
      </div>
    ),
  }));
  return (
    <div class="score-table">
      <PlayerGrid {...grid} cells={cells} shape={ROW_SHAPE} most={most} down />
    </div>
  );
}
