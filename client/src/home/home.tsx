import * as t from '@parlor/shared/messages/home';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useOpenings } from '../member/queue.ts';
import { GAME_INFOS } from '../page/game-infos.ts';
import { href } from '../page/router.ts';
import { savedName, storedToken } from '../page/session.ts';
import { mayHost, site } from '../page/site.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { LanguageSwitch } from '../ui/language.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Heading, Logo, useTitle } from '../ui/page.tsx';
import { SignInToHost, SiteLinks } from '../ui/site-links.tsx';
import { Games } from './games.tsx';
import { JoinForm } from './join-form.tsx';
import { useMine } from './use-mine.ts';
import { useWays } from './ways.tsx';
import './home.css';

const Strangers = lazy(() => import('./strangers.tsx'));

const REFRESH_MS = 4000;

export function Home(): VNode {
  useTitle('');
  const saved = useMemo(savedName, [storedToken.value]);
  const [name, setName] = useState(saved);
  // Or a guest would play on under the name of whoever has been signed out.
  useLayoutEffect(() => setName(saved), [saved]);
  const [game, setGame] = useState(GAME_INFOS[0]?.id ?? '');
  const openings = useOpenings(REFRESH_MS);
  const mine = useMine();
  const ways = useWays(name, game, mine.beaten);
  const { streak, puzzles = [] } = mine.today ?? {};
  const done = puzzles.filter(({ state }) => state === 'done').length;

  return (
    <div class="home">
      <header>
        <Heading>
          <Logo />
        </Heading>
        <p>{site.siteName ?? t.tagline}</p>
      </header>
      <main aria-busy={ways.busy}>
        <div class="stack home-ways">
          {mine.first}
          <JoinForm name={name} setName={setName} ways={ways} />
          <div class="home-start">
            {mayHost.value ? (
              <>
                <Button kind="primary" big icon="play" onClick={() => ways.playComputer()}>
                  {t.playNow}
                </Button>
                <Button big icon="plus" onClick={ways.host}>
                  {t.createRoom}
                </Button>
              </>
            ) : (
              <SignInToHost />
            )}
          </div>
          {ways.outcome('start')}
          <a class="card home-today" href={href('today')}>
            <Icon name="star" />
            <span>
              <b>{t.today}</b>
              <small>{done > 0 ? t.todayDone({ done, of: puzzles.length }) : t.todayNew}</small>
            </span>
            {streak?.days ? <span class="chip">{t.streak({ count: streak.days })}</span> : null}
          </a>
          {openings?.ok && openings.rooms.length + openings.waiting.length > 0 && (
            <Strangers {...openings} ways={ways} />
          )}
        </div>
        <Games game={game} onPick={setGame} beaten={mine.beaten} hasQueue={openings?.ok ?? false} ways={ways} />
        {mine.rest}
      </main>
      <footer>
        <a href={href('leaderboards')}>{t.leaderboards}</a>
        {mayHost.value && <a href={href('groups')}>{t.groups}</a>}
        {mayHost.value && <a href={href('teach')}>{t.forTeachers}</a>}
        <a href={href('account')}>{t.account}</a>
        <a href={href('licenses.txt')} target="_blank" rel="noreferrer">
          {t.licences}
        </a>
        <SiteLinks />
        <LanguageSwitch />
      </footer>
    </div>
  );
}
