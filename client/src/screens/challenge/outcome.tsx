// How a finished attempt went: the score, the place, a line to share, and the words beside those of others.

import type { ChallengePage, Rival } from '@parlor/shared/challenge';
import { gameInfo } from '@parlor/shared/games/index';
import * as t from '@parlor/shared/messages/challenges';
import * as figures from '@parlor/shared/messages/figures';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { copy } from '../lobby/copy-link.tsx';
import { Figures } from '../records/parts.tsx';
import { Comparison } from './comparison.tsx';
import { dayName, linkTo, titleOf } from './naming.ts';
import './challenge.css';

export function Outcome({ page }: { page: ChallengePage }): VNode | null {
  const { challenge, you, finished } = page;
  const { result, streak } = you;
  if (!result) return null;
  const isPosition = gameInfo(challenge.game)?.challenges === 'position';
  const score = isPosition ? t.positionResult({ won: result.points > 0 }) : figures.points({ count: result.points });
  const shown = {
    ...(result.place !== null && finished > 1 && { [t.place]: t.placeOf({ place: result.place, of: finished }) }),
    ...(streak && { [t.streak]: streak.days, [t.bestStreak]: streak.best }),
  };
  return (
    <>
      <section class="card stack challenge-outcome">
        <h2>{you.triesLeft < challenge.retries ? t.bestTry({ score }) : score}</h2>
        {challenge.kind === 'homework' && <p>{t.handedIn}</p>}
        {Object.keys(shown).length > 0 && <Figures figures={shown} />}
        {challenge.day && result.place === null && <p class="hint">{t.unranked}</p>}
        {challenge.day && <ShareLine page={page} result={result} score={score} />}
      </section>
      <Comparison page={page} you={result} />
    </>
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
