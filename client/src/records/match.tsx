import * as classReport from '@parlor/shared/messages/class-report';
import * as privacy from '@parlor/shared/messages/privacy';
import * as t from '@parlor/shared/messages/records';
import type { MatchPage } from '@parlor/shared/records';
import type { RoundResult } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useMe } from '../accounts/identity.ts';
import { MatchChallenge } from '../challenges/match-challenge.tsx';
import { gameChunk } from '../games/index.ts';
import type { GameScreens } from '../games/screens.ts';
import { guestAddress } from '../page/address.ts';
import { withShownNames } from '../page/given-names.ts';
import { href } from '../page/router.ts';
import MissedWords from '../reports/missed-words.tsx';
import { PlayerName } from '../ui/avatar.tsx';
import { Awards } from '../ui/awards.tsx';
import { classes } from '../ui/classes.ts';
import { Segmented, Stepper } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, count, day, gameName, languageNote, Place, RecordsNav } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { Replay } from './replay.tsx';
import { Share } from './share.tsx';
import './match.css';

const MODES = [
  { value: 'review', label: t.review },
  { value: 'replay', label: t.replay },
];

interface Reading {
  match: MatchPage;
  /** The reader's seat, if they played. */
  seat: number | null;
}

export default function Match({ id }: { id: string }): VNode {
  const fetched = useAnswer<{ match: MatchPage }>(`matches/${encodeURIComponent(id)}`);
  const me = useMe().answer;
  const game = fetched.answer?.ok ? fetched.answer.match.game : undefined;
  return (
    <Page title={game ? t.matchOf({ game: gameName(game) }) : t.match} game={game}>
      <Answered {...fetched}>
        {({ match }) => {
          const seat = match.seats.findIndex((it) => me?.ok && it.id === me.id);
          return <Story match={{ ...match, seats: withShownNames(match.seats) }} seat={seat < 0 ? null : seat} />;
        }}
      </Answered>
      <RecordsNav />
    </Page>
  );
}

function Story({ match, seat }: Reading): VNode {
  const chunk = gameChunk(match.game);
  const screens = chunk.use();
  const notes = [
    match.private ? privacy.isPrivate : match.rated && !match.seats[seat ?? -1]?.unrated ? t.rated : t.unrated,
    ...languageNote(match.game, match.language),
    ...(screens?.summary(match.settings) ?? []),
  ];
  return (
    <>
      <p class="row muted">
        {day(match.finishedAt)}
        {notes.map((note) => (
          <span class="chip" key={note}>
            {note}
          </span>
        ))}
      </p>
      {!match.private && <Share url={`${guestAddress()}m/${match.id}`} />}
      {match.hosted && (
        <a class="button" href={href(`m/${match.id}/report`)}>
          {classReport.report}
        </a>
      )}
      <Results match={match} seat={seat} />
      {seat !== null && 'source' in match.settings && <MissedWords matchId={match.id} />}
      {match.rounds === 0 && <p class="card records-empty">{t.endedEarly}</p>}
      <MatchChallenge match={match} took={seat !== null} />
      {match.rounds > 0 &&
        !match.secret &&
        (screens ? <Rounds match={match} seat={seat} screens={screens} /> : <chunk.Pending />)}
    </>
  );
}

function Results({ match, seat }: Reading): VNode {
  const ranked = [...match.seats.entries()]
    .filter(([, { removed, hidden }]) => !removed && !hidden)
    .sort(([, a], [, b]) => a.rank - b.rank || (a.team ?? 0) - (b.team ?? 0) || Number(!a.isTeam) - Number(!b.isTeam));
  const scored = ranked.some(([, { points }]) => points > 0);
  return (
    <section class="card stack">
      <h2>{t.results}</h2>
      <table class="records-table" aria-label={t.results}>
        <thead>
          <tr>
            <th class="place">
              <span class="visually-hidden">{t.place}</span>
            </th>
            <th class="who">{t.player}</th>
            <th class="spare">{t.roundsWon}</th>
            <th>{t.points}</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(([index, person]) => {
            const name = <PlayerName person={person} you={index === seat} />;
            return (
              <tr key={index} class={classes(index === seat && 'yours')}>
                <td class="place">
                  {person.team !== undefined && !person.isTeam ? '' : scored ? <Place rank={person.rank} /> : '–'}
                </td>
                <th class="who" scope="row">
                  {!match.private && person.id && !person.bot && !person.isTeam ? (
                    <a class="records-player" href={href(`p/${person.id}`)}>
                      {name}
                    </a>
                  ) : (
                    <span class="records-player">{name}</span>
                  )}
                </th>
                <td class="spare">
                  {person.tally.rounds > 0 && t.outOf({ part: person.tally.won, whole: person.tally.rounds })}
                </td>
                <td class="main">{count(person.points)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Awards match={match} />
    </section>
  );
}

function Rounds({ match, seat, screens }: Reading & { screens: GameScreens }): VNode {
  const [number, setNumber] = useState(1);
  const [mode, setMode] = useState('review');
  const fetched = useAnswer<{ result: RoundResult }>(`matches/${match.id}/rounds/${number}`);
  const { settings, seats, rounds } = match;
  // The results above would leave the board off a phone's screen. Changing the round scrolls nothing: it takes taps.
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (mode === 'replay') stage.current?.scrollIntoView({ block: 'nearest' });
  }, [mode]);
  return (
    <section class="stack">
      <h2 class="visually-hidden">{t.roundByRound}</h2>
      <div class="records-choices">
        <Segmented label={t.show} value={mode} options={MODES} onChange={setMode} />
        {rounds > 1 && (
          <Stepper
            label={t.round}
            value={number}
            min={1}
            max={rounds}
            format={(part) => t.outOf({ part, whole: rounds })}
            onChange={setNumber}
          />
        )}
      </div>
      <div class="match-stage" key={number} ref={stage}>
        <Answered {...fetched}>
          {({ result }) =>
            mode === 'review' ? (
              <screens.Review
                language={match.language}
                settings={settings}
                seats={seats}
                result={result}
                seat={seat}
                progress={1}
                tv={false}
              />
            ) : (
              <Replay
                language={match.language}
                screens={screens}
                settings={settings}
                seats={seats}
                review={result.review}
              />
            )
          }
        </Answered>
      </div>
    </section>
  );
}
