import type { ChallengePage as Standings } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import { readName } from '@parlor/shared/name';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HowToPlay, Summary } from '../games/game-notes.tsx';
import { beginAttempt } from '../member/begin-attempt.ts';
import { gameInfo } from '../page/game-infos.ts';
import { shownName } from '../page/given-names.ts';
import { href, navigate } from '../page/router.ts';
import { request, savedName, saveName } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import MissedWords from '../reports/missed-words.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { isAboutName, NameField } from '../ui/name-field.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, gameName, languageNote, RecordsNav } from '../ui/record-parts.tsx';
import type { Fetched } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { ChallengeLink } from './challenge-link.tsx';
import { ChangeHomework } from './change-homework.tsx';
import { Comparison } from './comparison.tsx';
import { dayName, moment, titleOf } from './naming.ts';
import { Outcome } from './outcome.tsx';
import { Ranking } from './ranking.tsx';
import { useRefreshed } from './use-refreshed.ts';
import './challenge.css';

export function useChallenge(id: string): Fetched<Standings> {
  return useRefreshed(`challenges/${encodeURIComponent(id)}`);
}

export default function ChallengePage({ id }: { id: string }): VNode {
  const fetched = useChallenge(id);
  const challenge = fetched.answer?.ok ? fetched.answer.challenge : undefined;
  useEffect(() => {
    if (challenge?.allDay) navigate(`today/${id}`, { replace: true });
  }, [challenge?.allDay]);
  const title = challenge ? titleOf(challenge) : t.challenge;
  return (
    <Page title={title} heading={challenge?.title ? <bdi>{title}</bdi> : title} game={challenge?.game}>
      <Answered {...fetched}>{(page) => <ChallengeParts page={page} onChange={fetched.reload} />}</Answered>
      {challenge?.day && (
        <a class="button" href={href('today')}>
          {t.otherDays}
        </a>
      )}
      <RecordsNav />
    </Page>
  );
}

export function ChallengeParts({ page, onChange }: { page: Standings; onChange?(): void }): VNode {
  const { challenge, closed, owned, you, classes } = page;
  const isOutsider = classes && !you.pupil && !owned;
  const { id, kind, game, language, day, closesAt } = challenge;
  const setsHomework = kind === 'homework' && owned;
  const canPlay = you.triesLeft > 0 || you.playing;
  const ends = kind !== 'recorded' && kind !== 'practice' && !day;
  return (
    <>
      <p class="row muted challenge-terms">
        {day && dayName(day)}
        {ends && t.deadline({ state: closed ? 'closed' : kind, when: moment(closesAt) })}
        {challenge.title && <span class="chip">{gameName(game)}</span>}
        {languageNote(game, language).map((note) => (
          <span class="chip" key={note} lang={language}>
            {note}
          </span>
        ))}
        <Summary choice={challenge} />
      </p>
      {owned && !closed && kind !== 'practice' && (
        <section class="card stack">
          <h2>{t.sendLink}</h2>
          <ChallengeLink id={id} homework={setsHomework} />
        </section>
      )}
      {setsHomework && (
        <a class="button primary" href={href(`c/${id}/report`)}>
          {t.openReport}
        </a>
      )}
      {setsHomework && onChange && <ChangeHomework challenge={challenge} onChange={onChange} />}
      <Outcome page={page} />
      {canPlay && isOutsider && <p class="card">{t.signInFirst}</p>}
      {canPlay && !setsHomework && !isOutsider && <Start page={page} />}
      {classes?.map((group) => (
        <a class={isOutsider ? 'button primary' : 'button'} key={group.id} href={href(`g/${group.id}`)}>
          {t.toClass({ who: <bdi>{group.name}</bdi> })}
        </a>
      ))}
      {!canPlay && !you.result && !owned && <p class="card">{t.tooLate({ homework: kind === 'homework' })}</p>}
      {(kind !== 'homework' || (owned && !classes)) && kind !== 'practice' && <Ranking page={page} />}
      {you.result?.matchId && 'source' in challenge.settings && <MissedWords matchId={you.result.matchId} />}
      {you.result && <Comparison page={page} you={you.result} />}
      {you.result?.matchId && (
        <a class="button" href={href(`m/${you.result.matchId}`)}>
          {t.lookOver}
        </a>
      )}
      {owned && <Delete id={id} back={classes ? 'groups' : 'challenges'} />}
    </>
  );
}

function Start({ page }: { page: Standings }): VNode {
  const { challenge, owner, closed, you, rivals } = page;
  // A retry keeps its name, or the next pupil at this device would take over the row.
  const [name, setName] = useState(() => you.pupil ?? (you.result ?? you.unfinished)?.name ?? savedName());
  const { busy, refusal, attempt } = useAttempt();
  const rival = challenge.kind === 'recorded' ? rivals[0] : owner;
  const tries = challenge.retries > 0 ? t.triesLeft({ count: you.triesLeft }) : t.oneGo;
  const left = challenge.kind === 'homework' && you.unfinished;
  const begun = left ? t.goOn({ who: <bdi>{left.name}</bdi>, done: left.rounds, of: challenge.rounds }) : t.begun;
  const asksName = !(you.playing || you.result || you.pupil) || isAboutName(refusal);
  function start(event: Event): void {
    event.preventDefault();
    void attempt(async () => {
      if (you.pupil) return beginAttempt(challenge.id);
      // A teacher must be able to tell whose homework it is.
      const read = challenge.kind === 'homework' ? readName(name) : null;
      if (read?.ok === false) return read;
      saveName(name.trim());
      return beginAttempt(challenge.id, name);
    });
  }
  return (
    <form class="card stack" aria-label={t.play} aria-busy={busy} onSubmit={start}>
      {rival && <h2>{t.toBeat({ who: <bdi>{shownName(rival)}</bdi>, count: rival.points })}</h2>}
      {challenge.kind === 'recorded' && <p>{t.recordedNote}</p>}
      {gameInfo(challenge.game)?.challenges === 'position' && <h2>{t.winPosition}</h2>}
      {you.pupil && <h2>{t.forPupil({ who: <bdi>{you.pupil}</bdi> })}</h2>}
      <p>{you.playing ? begun : closed ? t.oldDaily : tries}</p>
      {you.streak && you.streak.days > 0 && !closed && <p>{t.keepStreak({ count: you.streak.days })}</p>}
      {asksName && <NameField value={name} onChange={setName} refusal={refusal} />}
      <Button kind="primary" big icon="play" type="submit">
        {you.playing ? t.carryOn : you.result ? t.tryAgain : t.play}
      </Button>
      {refusal && !isAboutName(refusal) && (
        <p class="error" role="alert">
          {refusal.message}
        </p>
      )}
      <HowToPlay game={challenge.game} />
    </form>
  );
}

function Delete({ id, back }: { id: string; back: string }): VNode {
  const [asking, setAsking] = useState(false);
  async function remove(): Promise<void> {
    const answer = await request(`challenges/${id}`, { method: 'DELETE' });
    if (answer.ok) navigate(back, { replace: true });
    else toast(answer.message);
  }
  return (
    <>
      <Button kind="quiet" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t.remove}
      </Button>
      {asking && (
        <Confirm title={t.removeTitle} action={t.remove} danger onConfirm={remove} onClose={() => setAsking(false)}>
          {t.removeWarning}
        </Confirm>
      )}
    </>
  );
}
