import type { Answer } from '@parlor/shared/answer';
import type { ChallengeSummary } from '@parlor/shared/challenge';
import { readCode } from '@parlor/shared/code';
import type { BotLevel } from '@parlor/shared/game';
import type { GroupSummary } from '@parlor/shared/group';
import * as classReport from '@parlor/shared/messages/class-report';
import * as t from '@parlor/shared/messages/home';
import { GUEST_NAME } from '@parlor/shared/name';
import type { Role } from '@parlor/shared/protocol';
import type { Page } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/home';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { act } from '../member/act.ts';
import { createRoom, enter, lastRoom } from '../member/entry.ts';
import { GAME_INFOS } from '../page/game-infos.ts';
import { href } from '../page/router.ts';
import { request, savedName, saveName } from '../page/session.ts';
import { mayHost, site } from '../page/site.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { LanguageSwitch } from '../ui/language.tsx';
import { lazy } from '../ui/lazy.tsx';
import { isAboutName, NameField, useFocusOn } from '../ui/name-field.tsx';
import { Heading, Logo, useTitle } from '../ui/page.tsx';
import { SignInToHost, SiteLinks } from '../ui/site-links.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { Waiting } from '../ui/waiting.tsx';
import { Games, OwnWords } from './games.tsx';
import { Strangers } from './strangers.tsx';
import './home.css';

const Answers = lazy(() => import('../challenges/owned.tsx'));

const MyGroups = lazy(() => import('../groups/my-groups.tsx'));

const FIRST_GAME = GAME_INFOS[0]?.id ?? '';

type Way = 'join' | 'host' | 'solo' | 'strangers';

async function join(typed: string, as: Role, name: string): Promise<Answer> {
  const code = readCode(typed);
  if (code) return enter(code, as, name);
  return typed.trim() ? refusals.badCodeTyped : refusals.badCodeEmpty;
}

async function host(game: string, name: string): Promise<Answer> {
  const created = await createRoom('player', name);
  return created.ok && game !== FIRST_GAME ? act({ type: 'choose', game }) : created;
}

async function playComputer(game: string, name: string, level: BotLevel, settings: object): Promise<Answer> {
  const created = await createRoom('player', name.trim() || GUEST_NAME);
  if (!created.ok) return created;
  // Commands keep their order, so they go together: the lobby shows for one round trip at most.
  const [, , started] = await Promise.all([
    act({ type: 'choose', game, settings }),
    act({ type: 'addBot', level }),
    act({ type: 'start' }),
  ]);
  return started;
}

export function Home(): VNode {
  useTitle('');
  const [name, setName] = useState(savedName);
  const [code, setCode] = useState('');
  const [game, setGame] = useState(FIRST_GAME);
  const [tried, setTried] = useState<Way>('join');
  const { busy, refusal, attempt } = useAttempt();
  const problem = isAboutName(refusal) ? null : refusal;
  const codeRefusal = tried === 'join' ? problem : null;
  const back = lastRoom();
  const [owned, setOwned] = useState<ChallengeSummary[]>([]);
  const [groups, setGroups] = useState<GroupSummary[]>([]);
  useEffect(() => {
    void request<Page<ChallengeSummary>>('challenges').then((page) => page.ok && setOwned(page.rows));
    void request<{ groups: GroupSummary[] }>('groups').then((mine) => mine.ok && setGroups(mine.groups));
  }, []);

  const run = (way: Way, task: () => Promise<Answer>) =>
    attempt(() => {
      saveName(name.trim());
      setTried(way);
      return task();
    });
  const joinAs = (as: Role) => run('join', () => join(code, as, name));
  // Beside the button that was pressed: on a phone the others are off the screen.
  const outcome = (way: Way) =>
    tried === way && (
      <>
        {busy && <Waiting />}
        {problem && !codeRefusal && (
          <p class="error" role="alert">
            {problem.message}
          </p>
        )}
      </>
    );

  return (
    <div class="home">
      <main aria-busy={busy}>
        <div class="home-hero">
          <Heading>
            <Logo />
          </Heading>
          <p>{site.siteName ?? t.tagline}</p>
          {back && (
            <a class="button" href={href(back)}>
              <Icon name="back" /> {t.backToRoom({ code: readCode(`/${back}`) ?? '' })}
            </a>
          )}
        </div>

        <form
          class="card stack"
          aria-label={t.withFriends}
          onSubmit={(event) => event.preventDefault()}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
            event.preventDefault();
            void joinAs('player');
          }}
        >
          <TextField
            label={t.roomCode}
            name="code"
            placeholder="BCDF"
            autocomplete="off"
            autocapitalize="characters"
            enterkeyhint="go"
            value={code}
            onChange={setCode}
            error={codeRefusal?.message}
            ref={useFocusOn(codeRefusal)}
          />
          <NameField value={name} onChange={setName} refusal={refusal} />
          <div class="home-join">
            <Button kind="primary" big onClick={() => joinAs('player')}>
              {t.join}
            </Button>
            <Button icon="eye" onClick={() => joinAs('watcher')}>
              {t.watch}
            </Button>
          </div>
          {outcome('join')}
          <p class="home-or">{t.orHost}</p>
          {mayHost.value ? (
            <Button icon="plus" onClick={() => run('host', () => host(game, name))}>
              {t.createRoom}
            </Button>
          ) : (
            <SignInToHost />
          )}
          <Button
            icon="tv"
            onClick={() => (code.trim() || !mayHost.value ? joinAs('tv') : run('host', () => createRoom('tv')))}
          >
            {t.useAsTv}
          </Button>
          {outcome('host')}
        </form>

        <Games
          game={game}
          onPick={setGame}
          onPlay={(level, settings) => run('solo', () => playComputer(game, name, level, settings))}
        >
          {outcome('solo')}
          <a class="button" href={href(`daily?game=${game}`)}>
            <Icon name="star" /> {t.daily}
          </a>
          <Strangers game={game} name={name} run={(task) => run('strangers', task)}>
            {outcome('strangers')}
          </Strangers>
        </Games>
        {groups.length > 0 && <MyGroups groups={groups} />}
        {owned.length > 0 && <Answers rows={owned} />}
        {mayHost.value && <OwnWords />}
      </main>
      <footer>
        <a href={href('leaderboards')}>{t.leaderboards}</a>
        {mayHost.value && <a href={href('groups')}>{t.groups}</a>}
        {mayHost.value && <a href={href('lists')}>{t.myLists}</a>}
        {mayHost.value && <a href={href('reports')}>{classReport.reports}</a>}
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
