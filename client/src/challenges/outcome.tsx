// How a finished attempt went: the score, the place, and a line to share.

import type { ChallengePage, Rival } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import * as figures from '@parlor/shared/messages/figures';
import type { VNode } from 'preact';
import { gameInfo } from '../page/game-infos.ts';
import { shownName } from '../page/given-names.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { copy } from '../ui/copy-link.tsx';
import { Stats } from '../ui/record-parts.tsx';
import { dayName, linkTo, titleOf } from './naming.ts';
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
      {challenge.day && <ShareLine page={page} result={result} score={score} />}
    </section>
  );
}

function ShareLine({
  page: { challenge },
  result,
  score,
}: {
  page: ChallengePage;
  result: Rival;
  score: string;
}): VNode {
  const heading = `${titleOf(challenge)} · ${dayName(challenge.day ?? '')} · ${score}`;
  const squares = result.runs
    .map(({ share }) => share)
    .filter(Boolean)
    .join(' ');
  async function share(button: HTMLElement): Promise<void> {
    const text = [heading, squares, linkTo(challenge.id)].filter(Boolean).join('\n');
    toast((await copy(text, button.parentElement ?? button)) ? t.resultCopied : t.resultNotCopied);
  }
  return (
    <>
      <p class="challenge-share">
        {heading}
        <br />
        <span translate={false}>{squares}</span>
      </p>
      <Button icon="copy" onClick={(event) => share(event.currentTarget)}>
        {t.copyResult}
      </Button>
    </>
  );
}
