import type { ArchivedDay } from '@parlor/shared/challenge';
import { DEFAULT_LANGUAGE, isLanguage, LANGUAGE_NAMES, LANGUAGES } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/challenges';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAME_INFOS, gameInfo } from '../page/game-infos.ts';
import { href, navigate, route } from '../page/router.ts';
import { Select } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Paged } from '../ui/paged.tsx';
import { Answered, count, RecordsNav } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { ChallengeParts, useChallenge } from './challenge-page.tsx';
import { dayName, titleOf } from './naming.ts';

const GAMES = GAME_INFOS.filter(({ challenges }) => challenges).map(({ id, name }) => ({ value: id, label: name }));

export default function DailyPage(): VNode {
  const { query } = route.value;
  const game = (GAMES.find(({ value }) => value === query.get('game')) ?? GAMES[0])?.value ?? '';
  const language = [query.get('language'), LANGUAGE].find(isLanguage) ?? DEFAULT_LANGUAGE;
  const today = useAnswer<{ id: string }>(`daily/${game}?language=${language}`);
  const show = (next: object) =>
    navigate(`daily?${new URLSearchParams({ game, language, ...next })}`, { replace: true });
  const choices = (
    <div class="records-choices">
      <Select label={t.game} value={game} options={GAMES} onChange={(next) => show({ game: next })} />
      {gameInfo(game)?.usesWords && (
        <Select
          label={t.wordsIn}
          value={language}
          options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          onChange={(next) => show({ language: next })}
        />
      )}
    </div>
  );
  const id = today.answer?.ok ? today.answer.id : null;
  return (
    <Page title={titleOf({ kind: 'daily', game, title: '' })} game={game}>
      {choices}
      <Answered {...today}>{(found) => <Challenge key={found.id} id={found.id} onOver={today.reload} />}</Answered>
      {id && <Archive key={id} game={game} language={language} today={id} />}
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

function Archive({ game, language, today }: { game: string; language: string; today: string }): VNode {
  return (
    <section class="card stack">
      <h2>{t.archive}</h2>
      <Paged<ArchivedDay> path={`daily/${game}/archive?language=${language}`} empty={t.noEarlierDays}>
        {(rows) =>
          rows.every(({ id }) => id === today) ? (
            <p class="muted">{t.noEarlierDays}</p>
          ) : (
            <table class="records-table" aria-label={t.archive}>
              <thead>
                <tr>
                  <th class="who">{t.day}</th>
                  <th>{t.players}</th>
                  <th>{t.you}</th>
                </tr>
              </thead>
              <tbody>
                {rows
                  .filter(({ id }) => id !== today)
                  .map(({ id, day, finished, yourPoints }) => (
                    <tr key={id}>
                      <th class="who" scope="row">
                        <a class="challenge-row-link" href={href(`c/${id}`)}>
                          {dayName(day)}
                        </a>
                      </th>
                      <td>{count(finished)}</td>
                      <td class="main">{yourPoints ?? '–'}</td>
                    </tr>
                  ))}
              </tbody>
            </table>
          )
        }
      </Paged>
    </section>
  );
}
