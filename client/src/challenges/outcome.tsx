// How a finished attempt went: the score, the place, and where to go next.

import type { ChallengePage } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import * as figures from '@parlor/shared/messages/figures';
import type { VNode } from 'preact';
import { gameInfo } from '../page/game-infos.ts';
import { shownName } from '../page/given-names.ts';
import { href } from '../page/router.ts';
import { Stats } from '../ui/record-parts.tsx';
import './challenge.css';

export function Outcome({ page }: { page: ChallengePage }): VNode | null {
  const { challenge, you, finished } = page;
  const { result, streak } = you;
  if (!result) return null;
  const isPosition = gameInfo(challenge.game)?.challenges === 'position';
  const points = isPosition ? t.positionResult({ won: result.points > 0 }) : figures.points({ count: result.points });
  const score = result.solved === undefined ? points : t.wordsRight({ solved: result.solved, of: challenge.rounds });
  const place = result.points > 0 && finished > 1 ? result.place : null;
  const shown = {
    ...(place !== null && { [t.place]: t.placeOf({ place, of: finished }) }),
    ...(streak && { [t.streak]: streak.days, [t.bestStreak]: streak.best }),
  };
  return (
    <section class="card stack challenge-outcome">
      <h2>{you.triesLeft < challenge.retries ? t.bestTry({ score }) : score}</h2>
      {score !== points && <p class="muted">{points}</p>}
      {challenge.kind === 'homework' && <p>{t.handedIn({ who: <bdi>{shownName(result)}</bdi> })}</p>}
      {challenge.kind === 'homework' && !you.pupil && <p class="hint">{t.notYou}</p>}
      {Object.keys(shown).length > 0 && <Stats stats={shown} />}
      {challenge.day && result.place === null && <p class="hint">{t.unranked}</p>}
      {challenge.day && (
        <>
          {!page.closed && (
            <a class="button primary" href={href('today?next')}>
              {t.nextPuzzle}
            </a>
          )}
          <a class="button" href={href(page.closed ? `today?day=${challenge.day}` : 'today')}>
            {t.dayResults}
          </a>
        </>
      )}
    </section>
  );
}
