// In an attempt's room, what takes the place of the podium and of "Play again".

import type { ChallengePage } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Comparison } from '../../challenges/comparison.tsx';
import { Outcome } from '../../challenges/outcome.tsx';
import { forget } from '../../member/entry.ts';
import type { MatchProps } from '../../member/viewer.ts';
import { href } from '../../page/router.ts';
import MissedWords from '../../reports/missed-words.tsx';
import { Loading } from '../../ui/page.tsx';
import { Answered } from '../../ui/record-parts.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { Reveal } from './reveal.tsx';

const ASK_AGAIN_MS = 700;

export default function AttemptEnd({ viewer, match }: MatchProps): VNode {
  const { code, challenge } = viewer.room;
  const fetched = useAnswer<ChallengePage>(`challenges/${challenge}`);
  const { answer, reload } = fetched;
  // Results are shown first and recorded afterwards.
  useEffect(() => {
    const timer = answer?.ok && answer.you.playing ? setTimeout(reload, ASK_AGAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [answer]);
  // There is nothing here for the home page to lead back to.
  useEffect(() => forget(code), [code]);
  const kind = answer?.ok ? answer.challenge.kind : undefined;
  const group = answer?.ok && answer.classes?.[0];
  return (
    <>
      <div class="stack challenge-end">
        <Answered {...fetched}>
          {(page) =>
            page.you.playing ? (
              <Loading />
            ) : (
              <>
                <Outcome page={page} />
                {page.you.result && <Comparison page={page} you={page.you.result} />}
              </>
            )
          }
        </Answered>
      </div>
      {'source' in match.settings && (
        <div class="results-extras">
          <MissedWords key={match.id} matchId={match.id} />
        </div>
      )}
      <section class="review-frame">
        <Reveal viewer={viewer} match={match} />
      </section>
      <div class="dock">
        <a
          class="button primary big"
          href={href(group ? `g/${group.id}` : kind === 'practice' ? '' : `c/${challenge}`)}
        >
          {kind === 'homework' || kind === 'practice' ? t.done : t.toRanking}
        </a>
      </div>
    </>
  );
}
