import * as t from '@parlor/shared/messages/practice';
import type { DatedShare } from '@parlor/shared/records';
import { formatNumber } from '@parlor/shared/wording';
import type { VNode } from 'preact';
import { day } from '../ui/record-parts.tsx';
import './share-chart.css';

const percent = (share: number): string => formatNumber(share, { style: 'percent' });

/** A bar for each match, oldest first, and the same figures as a table. */
export function ShareChart({ label, shares }: { label: string; shares: DatedShare[] }): VNode {
  const values = shares.map(({ part, whole }) => part / whole);
  const best = Math.max(...values);
  // To the next tenth: against 100%, a beginner's progress would not show.
  const top = Math.max(1, Math.ceil(best * 10)) / 10;
  const summary = t.shareSummary({ count: values.length, first: values[0] ?? 0, latest: values.at(-1) ?? 0, best });
  return (
    <figure class="share-chart">
      <figcaption>
        <b>{label}</b> <span class="hint">{summary}</span>
      </figcaption>
      <div class="share-plot" aria-hidden="true">
        <small>{percent(top)}</small>
        <div>
          {values.map((value, index) => (
            <span key={index} title={percent(value)} style={{ '--share': value / top }} />
          ))}
        </div>
        <small>{percent(0)}</small>
      </div>
      <details>
        <summary>{t.asTable}</summary>
        <table class="records-table" aria-label={label}>
          <thead>
            <tr>
              <th>{t.day}</th>
              <th>{t.foundColumn}</th>
              <th>{t.shareColumn}</th>
            </tr>
          </thead>
          <tbody>
            {shares.map(({ at, part, whole }, index) => (
              <tr key={index}>
                <th scope="row">{day(at)}</th>
                <td>{`${part}/${whole}`}</td>
                <td>{percent(part / whole)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
