// The end of a match on the TV, and the end of a night.

import * as teams from '@parlor/shared/messages/teams';
import * as t from '@parlor/shared/messages/tv';
import type { NightView } from '@parlor/shared/room';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isOver, type MatchProps, waitingFor } from '../member/viewer.ts';
import { LeadChanges } from '../room/night/lead-changes.tsx';
import { LeadChart } from '../room/night/lead-chart.tsx';
import { leadNews, legTitle, useRetelling } from '../room/night/retelling.ts';
import { nightTitle } from '../room/night/scoreboard.tsx';
import { ScoringNotes, tiebreakNote } from '../room/night/scoring-notes.tsx';
import { Finale, matchPlaces } from '../room/results/finale.tsx';
import { isAveraged } from '../room/results/reveal.tsx';
import { Awards } from '../ui/awards.tsx';
import { ScoreTable } from '../ui/score-table.tsx';
import { sound } from '../ui/sound.ts';
import type { Place } from '../ui/standings.tsx';
import './endings.css';

/** Rows that fit in one column. */
const ONE_COLUMN = 8;

export function Ending({ viewer, match }: MatchProps): VNode {
  const { night } = viewer.room;
  if (night && isOver(night)) return <NightEnding viewer={viewer} match={match} night={night} />;
  const tiebreak = tiebreakNote(match) ?? (isAveraged(match) && teams.fair);
  return (
    <Frame
      title={night ? nightTitle(night) : t.finalScores}
      label={night ? t.scoreboard : t.finalScores}
      places={night?.standings ?? matchPlaces(match)}
      tallies={match.rounds !== 1}
      note={night ? <ScoringNotes night={night} match={match} /> : tiebreak && <p class="hint">{tiebreak}</p>}
      foot={<Awards match={match} />}
      hint={waitingFor(viewer)}
    >
      <Finale viewer={viewer} match={match} />
    </Frame>
  );
}

/** The night is retold game by game, and then its champion is crowned. */
function NightEnding({ viewer, match, night }: MatchProps & { night: NightView }): VNode {
  const { legs, step, leg } = useRetelling(match, night);
  const cue = leg && (leg.changed ? 'join' : 'tap');
  useEffect(() => {
    if (cue) sound(cue);
  }, [cue, step]);

  if (leg) {
    const news = leadNews(leg);
    return (
      <Frame
        title={legTitle(leg)}
        label={t.soFar}
        places={leg.standings}
        full={night.standings[0]?.points}
        held
        foot={<Awards match={match} />}
        hint={t.leadChanges}
      >
        <h2 key={step} style={{ '--letters': news.length }}>
          {news}
        </h2>
        <LeadChart legs={legs} shown={step + 1} />
      </Frame>
    );
  }
  return (
    <Frame
      title={nightTitle(night)}
      label={t.scoreboard}
      places={night.standings}
      foot={<LeadChanges night={night} />}
      hint={waitingFor(viewer)}
    >
      <Finale viewer={viewer} match={match} />
    </Frame>
  );
}

interface FrameProps {
  title: string;
  label: string;
  places: readonly Place[];
  tallies?: boolean;
  full?: number;
  /** Keeps the leaders in view. */
  held?: boolean;
  /** Under the table. */
  note?: ComponentChildren;
  foot: ComponentChildren;
  hint: string;
  /** What stands beside the table. */
  children: ComponentChildren;
}

function Frame({ title, label, places, tallies, full, held, note, foot, hint, children }: FrameProps): VNode {
  const scored = places.some(({ points }) => points > 0);
  const rows = places.map((person) => {
    const { points, gained, tally } = person;
    const rank = scored ? person.rank : undefined;
    return { person, rank, points, gained, note: tallies && tally ? t.wonOf(tally) : undefined };
  });
  return (
    <main class="tv-ending" data-many={places.length > ONE_COLUMN}>
      <div class="tv-podium">{children}</div>
      <section class="tv-table">
        <h2>{title}</h2>
        <ScoreTable label={label} rows={rows} full={full} pageMs={held ? Infinity : undefined} />
        {note}
        <p class="hint">{hint}</p>
      </section>
      {foot}
    </main>
  );
}
