// The frame of a reveal on the TV: the game's own scene, and a table of everyone on which the round's points land.

import type { GameTypes, Score, Seat } from '@parlor/shared/game';
import { ANSWER_MS, planCallouts } from '@parlor/shared/games/callouts';
import * as t from '@parlor/shared/messages/games';
import { isListed } from '@parlor/shared/teams';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { PlayerName } from '../ui/avatar.tsx';
import { ranked, ScoreTable } from '../ui/score-table.tsx';
import { sound } from '../ui/sound.ts';
import type { ReviewProps } from './screens.ts';
import './staged-reveal.css';

/** A reveal is short, so its pages turn quickly. */
const PAGE_MS = 2700;
const NARROW_PAGE = 12;

type Round = Pick<ReviewProps<GameTypes>, 'seats' | 'result'>;

interface StagedRevealProps extends Round {
  /** The board or the word. */
  piece: ComponentChildren;
  caption?: ComponentChildren;
  /** Gives the piece most of the width, and the table one narrow column. */
  roomy?: boolean;
  /** Puts the piece above the table, not beside it. */
  wide?: boolean;
  /** The round's points so far. */
  landed: readonly Pick<Score, 'seat' | 'points'>[];
  noteOn?(seat: Seat): string;
  lit?: Seat;
  /** Keeps the leaders in view. */
  held?: boolean;
}

export function StagedReveal(props: StagedRevealProps): VNode {
  const { seats, result, piece, caption, wide, roomy, landed, noteOn, lit, held } = props;
  const due = new Map(result.scores.map(({ seat, points }) => [seat, points]));
  const given = new Map(landed.map(({ seat, points }) => [seat, points]));
  const ofTeams = result.scores.some(({ seat }) => seats[seat]?.isTeam);
  const carried = seats.some((person, seat) => isListed(person, ofTeams) && person.points > (due.get(seat) ?? 0));
  const rows = seats
    .map((person, seat) => ({
      person,
      points: person.points - (due.get(seat) ?? 0) + (given.get(seat) ?? 0),
      gained: carried ? given.get(seat) : undefined,
      rank: person.points > 0 ? person.rank : undefined,
      note: noteOn?.(seat),
      lit: seat === lit,
    }))
    .filter(({ person }) => isListed(person, ofTeams));
  // Once all is in, the server's ranks stand: they know how equal points are parted.
  const settled = rows.every(({ person, points }) => points === person.points) && landed.length > 0;
  return (
    <div class="staged-reveal" data-wide={wide} data-roomy={roomy}>
      <div class="staged-piece">{piece}</div>
      {caption !== undefined && <div class="staged-caption">{caption}</div>}
      <ScoreTable
        label={t.scores}
        rows={settled ? rows.toSorted((a, b) => a.person.rank - b.person.rank) : ranked(rows)}
        full={Math.max(...seats.map(({ points }) => points))}
        most={roomy ? NARROW_PAGE : undefined}
        pageMs={held ? Infinity : PAGE_MS}
      />
    </div>
  );
}

interface WordRevealProps extends Round {
  progress: number;
  /** The word, as its scene runs from 0 to 1. */
  answer(part: number): ComponentChildren;
  /** Such as "6 of 10 found it." */
  verdict: string;
  meaning: ComponentChildren;
  /** Something out of the ordinary that happened in the round. */
  notice?: string;
  /** How a seat did, in a few words. */
  noteOn(seat: Seat): string;
}

/** The part of the answer's scene in which the word appears. The remainder is for its meaning. */
const SPELLING = 0.65;

/** One word, and then its scorers, with the best last. */
export function WordReveal(props: WordRevealProps): VNode {
  const { seats, result, progress, answer, verdict, meaning, notice, noteOn } = props;
  const { calls, tableAt, ms } = useMemo(() => planCallouts(result.scores), [result.scores]);
  const now = progress * ms;
  const part = Math.min(1, now / ANSWER_MS / SPELLING);
  const made = calls.filter(({ at }) => at <= now);
  const landed = made.flatMap(({ scores }) => scores);
  const latest = made.at(-1)?.scores ?? [];
  const named = latest.length === 1 ? latest[0] : undefined;
  const person = named && seats[named.seat];
  useEffect(() => {
    if (made.length > 0) sound('accept');
  }, [made.length]);

  const piece = (
    <>
      <h2 key={part === 1}>{part === 1 ? verdict : t.wordWasComing}</h2>
      {answer(part)}
      <p class="staged-meaning">{part === 1 && meaning}</p>
      {notice && <p class="staged-meaning">{notice}</p>}
    </>
  );
  const caption = latest.length > 0 && (
    <p class="staged-callout" key={made.length}>
      {person ? (
        <>
          <PlayerName person={person} /> <span class="muted">{noteOn(named.seat)}</span> <b>+{named.points}</b>
        </>
      ) : (
        t.pointsForCrowd({ count: latest.length })
      )}
    </p>
  );
  const told = (seat: Seat): boolean => now >= tableAt || landed.some((score) => score.seat === seat);
  return (
    <StagedReveal
      {...{ seats, result, piece, caption, landed }}
      wide
      noteOn={(seat) => (told(seat) ? noteOn(seat) : '')}
      lit={named?.seat}
      held={now < tableAt}
    />
  );
}
