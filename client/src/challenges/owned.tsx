// The challenges that a player has made, and who has answered them.

import type { ChallengeSummary } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import type { VNode } from 'preact';
import { shownName } from '../page/given-names.ts';
import { href } from '../page/router.ts';
import { day } from '../ui/record-parts.tsx';
import { titleOf } from './naming.ts';
import './challenge.css';

const MOST_AT_HOME = 3;

export function OwnedList({ rows }: { rows: ChallengeSummary[] }): VNode {
  return (
    <ul class="challenge-list">
      {rows.map((row) => (
        <li key={row.id}>
          <a class="challenge-row-link" href={href(`c/${row.id}`)}>
            {row.title ? <bdi>{row.title}</bdi> : titleOf(row)}
          </a>
          <p class="muted">
            {day(row.createdAt)} · {t.answers({ count: row.answers })}
          </p>
          {row.latest.length > 0 && (
            <p class="row">
              {row.yourPoints !== null && (
                <span class="chip">
                  {t.you} {row.yourPoints}
                </span>
              )}
              {row.latest.map((each) => (
                <span class="chip" key={each.id}>
                  <bdi>{shownName(each)}</bdi>
                  {`\u00a0${each.points}`}
                </span>
              ))}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

/** For the home page: those with the latest news. */
export default function Answers({ rows }: { rows: ChallengeSummary[] }): VNode {
  const newsAt = ({ latest, createdAt }: ChallengeSummary): number => Math.max(createdAt, latest[0]?.finishedAt ?? 0);
  return (
    <section class="card stack home-challenges">
      <h2>{t.yourChallenges}</h2>
      <OwnedList rows={[...rows].sort((a, b) => newsAt(b) - newsAt(a)).slice(0, MOST_AT_HOME)} />
      {rows.length > MOST_AT_HOME && (
        <a class="button" href={href('challenges')}>
          {t.showAll}
        </a>
      )}
    </section>
  );
}
