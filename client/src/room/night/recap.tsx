import * as t from '@parlor/shared/messages/night';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../page/announce.ts';
import { Button } from '../../ui/button.tsx';
import { Standings } from '../../ui/standings.tsx';
import type { Leg } from './leads.ts';
import { leadNews, legTitle } from './retelling.ts';

/** One step of a night's retelling, on a phone or a laptop. */
export function Recap({ leg, youId, onSkip }: { leg: Leg; youId?: string; onSkip(): void }): VNode {
  const [title, news] = [legTitle(leg), leadNews(leg)];
  useEffect(() => announce(`${title}: ${news}.`), [title, news]);
  return (
    <>
      <div class="results-extras">
        <section class="finale">
          <p class="chip">{title}</p>
          <h2 key={leg.number}>{news}</h2>
        </section>
        <div class="card">
          <Standings label={t.soFar} places={leg.standings} youId={youId} />
        </div>
      </div>
      <div class="dock">
        <Button icon="next" onClick={onSkip}>
          {t.showChampion}
        </Button>
      </div>
    </>
  );
}
