import type { ChallengePage, Standing } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import * as records from '@parlor/shared/messages/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { PlayerName } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { count, Place } from '../ui/record-parts.tsx';
import { someoneOf } from './naming.ts';

const MOST_BARS = 8;

export function Ranking({ page }: { page: ChallengePage }): VNode {
  const { challenge, finished, spread, you } = page;
  const [longer, setLonger] = useState<Pick<ChallengePage, 'standings' | 'next'>>();
  const { standings, next } = longer ?? page;
  async function showMore(): Promise<void> {
    const more = await request<ChallengePage>(`challenges/${challenge.id}?after=${next}`);
    if (more.ok) setLonger({ standings: [...standings, ...more.standings], next: more.next });
    else toast(more.message);
  }
  const own = you.result?.place ? you.result : null;
  const rows = [...new Map([...standings, ...(own ? [own] : [])].map((row) => [row.id, row])).values()];
  return (
    <section class="card stack">
      <h2>{t.ranking}</h2>
      <p class="muted">{t.finished({ count: finished })}</p>
      {challenge.day && spread.length > 1 && <Spread spread={spread} own={own?.points} />}
      {rows.length > 0 && <Table rows={rows} youId={own?.id} words={challenge.rounds} />}
      {next && <Button onClick={showMore}>{t.showMore}</Button>}
      {challenge.day && <p class="hint">{t.guestsRetry}</p>}
    </section>
  );
}

/** Homework goes by words right, and has no places. */
function Table({ rows, youId, words }: { rows: Standing[]; youId?: string; words: number }): VNode {
  const byWords = rows.some(({ solved }) => solved !== undefined);
  return (
    <table class="records-table" aria-label={t.ranking}>
      <thead>
        <tr>
          {!byWords && (
            <th class="place">
              <span class="visually-hidden">{records.place}</span>
            </th>
          )}
          <th class="who">{records.player}</th>
          <th>{byWords ? t.rightWords : records.points}</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => (b.solved ?? 0) - (a.solved ?? 0))
          .map((row) => (
            <tr key={row.id} class={classes(row.id === youId && 'yours')}>
              {!byWords && <td class="place">{row.place && row.points > 0 ? <Place rank={row.place} /> : '–'}</td>}
              <th class="who" scope="row">
                <span class="records-player">
                  <PlayerName person={someoneOf(row)} you={row.id === youId} />
                </span>
              </th>
              <td class="main">
                {byWords ? records.outOf({ part: row.solved ?? 0, whole: words }) : count(row.points)}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** How many scored what, in a few bands of equal width. */
function Spread({ spread, own }: { spread: ChallengePage['spread']; own?: number }): VNode {
  const top = spread[0]?.[0] ?? 0;
  const widths = [1, 10, 100].flatMap((power) => [1, 2, 5].map((step) => step * power));
  const width = widths.find((each) => top / each < MOST_BARS) ?? 1000;
  const bands = Array.from({ length: Math.floor(top / width) + 1 }, (_, band) => {
    const holds = (points = -1): boolean => Math.floor(points / width) === band;
    const players = spread.reduce((sum, [points, each]) => sum + (holds(points) ? each : 0), 0);
    return { from: band * width, players, yours: holds(own) };
  }).reverse();
  const most = Math.max(...bands.map(({ players }) => players));
  return (
    <table class="challenge-spread">
      <caption>{t.spread}</caption>
      <tbody>
        {bands.map(({ from, players, yours }) => (
          <tr key={from} class={classes(yours && 'yours')}>
            <th scope="row">{width === 1 ? from : `${from}–${from + width - 1}`}</th>
            <td>
              <span class="challenge-bar" style={{ width: `${(60 * players) / most}%` }} /> {count(players)}
              {yours && <small> {records.you}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
