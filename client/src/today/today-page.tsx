import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@parlor/shared/language';
import * as challenges from '@parlor/shared/messages/challenges';
import * as t from '@parlor/shared/messages/today';
import type { Puzzle, Today } from '@parlor/shared/today';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dayName } from '../challenges/naming.ts';
import { useRefreshed } from '../challenges/use-refreshed.ts';
import { GameArt } from '../games/game-art.tsx';
import { infoOf } from '../member/viewer.ts';
import { guestAddress } from '../page/address.ts';
import { href, navigate, route } from '../page/router.ts';
import { offline } from '../page/session.ts';
import { remember } from '../page/storage.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { copy } from '../ui/copy-link.tsx';
import { Select } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, RecordsNav } from '../ui/record-parts.tsx';
import { Calendar } from './calendar.tsx';
import { findsOf, keepTodaysBoards, keptBoards, wordLanguage } from './kept-boards.ts';
import { rankOf } from './rank.tsx';
import './today.css';

const CHOICES = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

export default function TodayPage(): VNode {
  const [language, setLanguage] = useState(wordLanguage);
  const day = route.value.query.get('day');
  function choose(next: Language): void {
    remember('puzzleLanguage', next);
    setLanguage(next);
  }
  return (
    <Page title={day && Date.parse(day) ? dayName(day) : t.today} width="wide">
      <Day key={`${day} ${language}`} {...{ day, language }} />
      {!offline.value && (
        <div class="today-language">
          <Select label={challenges.wordsIn} value={language} options={CHOICES} onChange={choose} />
        </div>
      )}
      <RecordsNav />
    </Page>
  );
}

function Day({ day, language }: { day: string | null; language: Language }): VNode {
  const fetched = useRefreshed<Today>(`today?${new URLSearchParams({ language, ...(day && { day }) })}`);
  const { answer } = fetched;
  useEffect(() => void keepTodaysBoards().then(fetched.reload), [offline.value]);
  const skipsTo = answer?.ok && route.value.query.has('next') && nextOf(answer);
  useEffect(() => {
    if (skipsTo && answer?.ok) navigate(pathOf(skipsTo, answer, language), { replace: true });
  }, [skipsTo]);

  const kept = keptBoards().find(({ board }) => board.language === language);
  if (answer?.ok === false && kept) {
    const { id, game, common } = kept.board;
    const words = { found: findsOf(kept).common.length, of: common.length };
    return (
      <ul class="today-cards">
        <Card
          puzzle={{ id, game, allDay: true, state: 'begun', points: null, share: '', words }}
          path={`today/${game}`}
        />
      </ul>
    );
  }
  return <Answered {...fetched}>{(today) => <Puzzles today={today} language={language} />}</Answered>;
}

/** The all-day board last, as it can take all day. */
function nextOf({ puzzles }: Today): Puzzle | undefined {
  const left = puzzles.filter(({ state }) => state !== 'done');
  return left.find(({ allDay }) => !allDay) ?? left[0];
}

function pathOf({ id, game, allDay }: Puzzle, { day, today }: Today, language: Language): string {
  if (day !== today) return allDay ? `today/${id}` : `c/${id}`;
  return allDay ? `today/${game}` : `daily?game=${game}&language=${language}`;
}

function nameOf({ game, allDay }: Puzzle): string {
  return allDay ? t.allDay({ game: infoOf(game).name }) : infoOf(game).name;
}

function resultOf({ game, points, words }: Puzzle): string | null {
  if (words) return `${rankOf(words)} · ${t.wordsFound(words)}`;
  if (points === null) return null;
  return infoOf(game).challenges === 'position'
    ? challenges.positionResult({ won: points > 0 })
    : t.points({ count: points });
}

function Puzzles({ today, language }: { today: Today; language: Language }): VNode {
  const { puzzles, streak, day } = today;
  const next = nextOf(today);
  const minutes = Math.ceil(today.leftMs / 60_000);
  return (
    <div class="today">
      <div class="stack">
        <p class="today-streak">
          <b>{t.streak({ count: streak.days })}</b>
          <span class="muted">
            {streak.days > 0 && !streak.playedToday
              ? t.keepStreak
              : streak.best > 0
                ? t.best({ count: streak.best })
                : t.startStreak}
          </span>
        </p>
        {day !== today.today && <p class="hint">{puzzles.length > 0 ? challenges.oldDaily : t.noPuzzles}</p>}
        <ul class="today-cards">
          {puzzles.map((puzzle) => (
            <Card key={puzzle.id} puzzle={puzzle} path={pathOf(puzzle, today, language)} />
          ))}
        </ul>
        <div class="today-actions">
          {next && (
            <a class="button primary" href={href(pathOf(next, today, language))}>
              {challenges.nextPuzzle}
            </a>
          )}
          {puzzles.some(resultOf) && <Share today={today} />}
        </div>
        <p class="hint">{t.nextDay({ hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</p>
      </div>
      <Calendar today={today.today} shown={day} language={language} />
    </div>
  );
}

function Card({ puzzle, path }: { puzzle: Puzzle; path: string }): VNode {
  const { game, state, allDay } = puzzle;
  return (
    <li data-game={game}>
      <a class="card" href={href(path)}>
        <GameArt game={infoOf(game)} />
        <span>
          <b>{nameOf(puzzle)}</b>
          <small>{resultOf(puzzle) ?? (state === 'begun' ? t.begun : allDay ? t.noClock : infoOf(game).tagline)}</small>
        </span>
        {state === 'done' && (
          <span class="today-tick" role="img" aria-label={t.done}>
            <Icon name="check" />
          </span>
        )}
      </a>
    </li>
  );
}

function Share({ today: { day, today, streak, puzzles } }: { today: Today }): VNode {
  const address = guestAddress();
  async function share(button: HTMLElement): Promise<void> {
    const heading = ['Parlor', dayName(day), day === today && streak.days > 1 && `🔥 ${streak.days}`]
      .filter(Boolean)
      .join(' · ');
    const lines = puzzles.filter(resultOf).map((each) => `${nameOf(each)}: ${resultOf(each)} ${each.share}`.trim());
    const text = [heading, ...lines, `${address}today`].join('\n');
    // Closing the sheet is no failure.
    const isShared = await navigator.share?.({ text }).then(
      () => true,
      (error) => error.name === 'AbortError',
    );
    if (!isShared) toast((await copy(text, button.parentElement ?? button)) ? challenges.resultCopied : t.notCopied);
  }
  return (
    <Button icon="copy" onClick={(event) => share(event.currentTarget)}>
      {t.share}
    </Button>
  );
}
