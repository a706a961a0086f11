import { DEFAULT_LANGUAGE, isLanguage } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/challenges';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAME_INFOS } from '../page/game-infos.ts';
import { href, route } from '../page/router.ts';
import { Page } from '../ui/page.tsx';
import { Answered, RecordsNav } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { ChallengeParts, useChallenge } from './challenge-page.tsx';
import { titleOf } from './naming.ts';

const GAMES = GAME_INFOS.filter(({ challenges }) => challenges).map(({ id }) => id);

export default function DailyPage(): VNode {
  const { query } = route.value;
  const game = GAMES.find((id) => id === query.get('game')) ?? GAMES[0] ?? '';
  const language = [query.get('language'), LANGUAGE].find(isLanguage) ?? DEFAULT_LANGUAGE;
  const today = useAnswer<{ id: string }>(`daily/${game}?language=${language}`);
  return (
    <Page title={titleOf({ kind: 'daily', game, title: '' })} game={game}>
      <Answered {...today}>{(found) => <Challenge key={found.id} id={found.id} onOver={today.reload} />}</Answered>
      <a class="button" href={href('today')}>
        {t.otherDays}
      </a>
      <RecordsNav />
    </Page>
  );
}

/** `onOver` lets a tab that was left open overnight move on to the new day. */
function Challenge({ id, onOver }: { id: string; onOver(): void }): VNode {
  const fetched = useChallenge(id);
  const { answer } = fetched;
  useEffect(() => {
    if (answer?.ok && answer.closed) onOver();
  }, [answer]);
  return <Answered {...fetched}>{(page) => <ChallengeParts page={page} />}</Answered>;
}
