import * as t from '@parlor/shared/messages/records';
import type { GameRecord, Profile } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useMe, useProfile } from '../accounts/identity.ts';
import { gameInfo } from '../page/game-infos.ts';
import { shownName } from '../page/given-names.ts';
import { href } from '../page/router.ts';
import { Avatar } from '../ui/avatar.tsx';
import { describeBest, ordinal } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { bold } from '../ui/markup.tsx';
import { Page } from '../ui/page.tsx';
import {
  Answered,
  day,
  gameName,
  languageNote,
  percentWon,
  personOf,
  RatingChange,
  RecordsNav,
  Stats,
  tallyStats,
} from '../ui/record-parts.tsx';
import { FormChart } from './form-chart.tsx';
import { ShareChart } from './share-chart.tsx';
import { WinsByRival } from './wins.tsx';
import './profile.css';

export default function ProfilePage({ id }: { id: string }): VNode {
  const fetched = useProfile(id);
  const me = useMe().answer;
  const yours = me?.ok === true && me.id === id;
  const profile = fetched.answer?.ok ? fetched.answer.profile : undefined;
  const unplayed = fetched.answer?.ok === false && fetched.answer.code === 'unknown-player';
  const heading = profile && (
    <span class="profile-name">
      <Avatar person={personOf(profile)} /> <bdi>{shownName(profile)}</bdi>
    </span>
  );

  return (
    <Page title={profile ? shownName(profile) : t.player} heading={heading}>
      {unplayed ? (
        <p class="card records-empty">{yours ? t.noRecordYours : t.noRecord}</p>
      ) : (
        <Answered {...fetched}>{({ profile }) => <WholeRecord profile={profile} yours={yours} />}</Answered>
      )}
      <RecordsNav />
    </Page>
  );
}

function WholeRecord({ profile, yours }: { profile: Profile; yours: boolean }): VNode {
  const { status, overall, recent } = profile;
  const games = Object.entries(profile.games).sort(([, a], [, b]) => b.rounds - a.rounds);
  return (
    <>
      <p class="row muted">
        <span class="chip">
          {status === 'registered' && <Icon name="check" />}
          {t.status[status]}
        </span>
        {t.since({ day: day(profile.since) })}
        {yours && status === 'guest' && <a href={href('account')}>{t.keepRecord}</a>}
      </p>
      <section class="card stack" aria-label={t.allGames}>
        <h2>{t.allGames}</h2>
        <Stats stats={tallyStats(overall)} />
        <WinsByRival records={Object.values(profile.games)} />
        <Facts facts={{ [t.winRate]: percentWon(overall), ...streakFacts(overall) }} />
        {recent.length > 1 && <FormChart recent={recent} />}
      </section>
      <div class="profile-games">
        {games.map(([game, record]) => (
          <GameCard key={game} game={game} record={record} />
        ))}
      </div>
      {recent.length > 0 && (
        <section class="card stack">
          <h2>{t.recent}</h2>
          <ul class="profile-recent">
            {recent.map((match) => (
              <RecentRow key={match.id} match={match} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function GameCard({ game, record }: { game: string; record: GameRecord }): VNode {
  const facts = streakFacts(record);
  const shareLabel = gameInfo(game)?.shareLabel;
  for (const [key, info] of Object.entries(gameInfo(game)?.bests ?? {})) {
    const best = record.bests[key];
    if (best) facts[info.label] = [describeBest(best, info), ...languageNote(game, best.language)].join(' · ');
  }
  return (
    <section class="card stack" data-game={game} aria-label={gameName(game)}>
      <div class="profile-game">
        <h2>{gameName(game)}</h2>
        {record.rating !== null && (
          <a class="chip" href={href(`leaderboards?game=${game}`)}>
            <span>{t.ratingOf({ b: bold, rating: record.rating })}</span>
          </a>
        )}
      </div>
      <Stats stats={tallyStats(record)} />
      <WinsByRival records={[record]} />
      <Facts facts={facts} />
      {shareLabel && record.shares && <ShareChart label={shareLabel} shares={record.shares} />}
    </section>
  );
}

function streakFacts({ streak, bestStreak }: Profile['overall']): Record<string, string> {
  return { [t.streak]: t.wins({ count: streak }), [t.bestStreak]: t.wins({ count: bestStreak }) };
}

function Facts({ facts }: { facts: Record<string, string> }): VNode {
  return (
    <dl class="profile-facts">
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function RecentRow({ match }: { match: Profile['recent'][number] }): VNode {
  const { game, rank, players, rating } = match;
  const row = (
    <>
      <span class="profile-match">
        <b>{gameName(game)}</b> {t.finish({ players, place: ordinal(rank), points: match.points })}
        <small>
          {day(match.at)} · {t.wonOf(match)}
        </small>
      </span>
      {rating && <RatingChange change={rating.change} />}
    </>
  );
  return (
    <li data-game={game}>
      {match.kept ? (
        <a href={href(`m/${match.id}`)}>
          {row}
          <Icon name="next" />
        </a>
      ) : (
        <div>{row}</div>
      )}
    </li>
  );
}
