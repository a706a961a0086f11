// Pieces that the record pages share.

import type { Accepted, Answer } from '@parlor/shared/answer';
import type { Tally } from '@parlor/shared/game';
import { DEFAULT_LANGUAGE, LANGUAGE_NAMES, type Language } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/records';
import type { PlayerSummary } from '@parlor/shared/records';
import { formatDate, formatNumber } from '@parlor/shared/wording';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameInfo } from '../page/game-infos.ts';
import { shownName } from '../page/given-names.ts';
import { href, keepForBack, route } from '../page/router.ts';
import { PlayerName, type Someone } from './avatar.tsx';
import { Button } from './button.tsx';
import { Loading } from './page.tsx';
import { SiteLinks } from './site-links.tsx';
import type { Fetched } from './use-answer.ts';
import './record-parts.css';

/** Failures that asking again may mend. */
export function isPassing(answer: Answer | undefined): boolean {
  return answer?.ok === false && ['offline', 'unavailable', 'slow-down'].includes(answer.code);
}

export function count(value: number): string {
  return formatNumber(value);
}

export function day(time: number): string {
  return formatDate(time, { day: 'numeric', month: 'short', year: 'numeric' });
}

export function dayAndTime(time: number): string {
  return formatDate(time, { dateStyle: 'medium', timeStyle: 'short' });
}

export function gameName(id: string): string {
  return gameInfo(id)?.name ?? id;
}

export function percentWon({ won, rounds }: Tally): string {
  return rounds === 0 ? '–' : formatNumber(won / rounds, { style: 'percent' });
}

/** Outside a room nobody is dealt a look, so it comes from the id until they pick one. */
export function personOf({ id, name, look, status }: PlayerSummary): Someone {
  const fromId = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 100, 0);
  return { name: shownName({ name }), look: look ?? fromId, registered: status === 'registered' };
}

export function PlayerLink({ player, you, note }: { player: PlayerSummary; you?: boolean; note?: string }): VNode {
  const marks = [you && t.you, player.status === 'guest' && t.guestMark, note].filter(Boolean);
  return (
    <a class="records-player" href={href(`p/${player.id}`)}>
      <PlayerName person={personOf(player)} />
      {marks.length > 0 && <small> {marks.join(', ')}</small>}
    </a>
  );
}

/** A rank, as a medal for the first three. */
export function Place({ rank }: { rank: number }): VNode {
  return (
    <span class="records-place" data-rank={rank}>
      {count(rank)}
    </span>
  );
}

export function RatingChange({ change }: { change: number }): VNode {
  return (
    <span class="records-change" data-sign={Math.sign(change)}>
      <span class="visually-hidden">{t.ratingMark} </span>
      {change < 0 ? '−' : change > 0 ? '+' : '±'}
      {Math.abs(change)}
    </span>
  );
}

export function Stats({ stats }: { stats: Record<string, number | string> }): VNode {
  return (
    <dl class="records-figures">
      {Object.entries(stats).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === 'number' ? count(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function tallyStats({ rounds, won, lost, drawn }: Tally): Record<string, number> {
  return { [t.rounds]: rounds, [t.won]: won, [t.lost]: lost, [t.drawn]: drawn };
}

interface AnsweredProps<T extends object> extends Fetched<T> {
  children(answer: Accepted<T>): ComponentChildren;
}

/** The wait for an answer, its refusal, or what `children` makes of it. */
export function Answered<T extends object>({ answer, reload, children }: AnsweredProps<T>): VNode {
  // After Back, the browser tries to scroll while the page is still empty.
  useLayoutEffect(() => {
    if (!answer?.ok || !history.state?.back?.scrollY) return;
    scrollTo(0, history.state.back.scrollY);
    keepForBack({ scrollY: 0 });
  }, [answer?.ok]);
  if (!answer) return <Loading />;
  if (answer.ok) return <>{children(answer)}</>;
  return (
    <div class="card stack records-empty" role="alert">
      <p>{answer.message}</p>
      {isPassing(answer) && <Button onClick={reload}>{t.tryAgain}</Button>}
    </div>
  );
}

export function RecordsNav(): VNode {
  const links = { '': t.play, leaderboards: t.leaderboards, account: t.yourAccount };
  return (
    <nav class="records-nav" aria-label="Parlor">
      {Object.entries(links)
        .filter(([path]) => path !== route.value.path)
        .map(([path, label]) => (
          <a key={path} href={href(path)}>
            {label}
          </a>
        ))}
      <SiteLinks />
    </nav>
  );
}

/** Names the language of a game's words. English goes without saying on an English page. */
export function languageNote(game: string, language: Language = DEFAULT_LANGUAGE): string[] {
  const isPlain = language === DEFAULT_LANGUAGE && LANGUAGE === language;
  return gameInfo(game)?.usesWords && !isPlain ? [LANGUAGE_NAMES[language]] : [];
}
