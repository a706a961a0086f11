import * as t from '@parlor/shared/messages/records';
import type { RecentMatch } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { gameName } from '../ui/record-parts.tsx';

/** A bar for each recent match, oldest first: rounds won rise from the line, and rounds lost hang below it. */
export function FormChart({ recent }: { recent: RecentMatch[] }): VNode {
  const matches = recent.toReversed();
  const good = matches.filter(({ won, lost }) => won > lost).length;
  const label = t.form({ good, count: matches.length });
  return (
    <figure class="form-chart">
      <div role="img" aria-label={label}>
        {matches.map(({ id, game, won, lost, rounds }) => (
          <span
            key={id}
            title={t.formBar({ game: gameName(game), won, lost })}
            style={{ '--won': won / rounds, '--lost': lost / rounds }}
          />
        ))}
      </div>
      <figcaption class="hint">{t.formCaption}</figcaption>
    </figure>
  );
}
