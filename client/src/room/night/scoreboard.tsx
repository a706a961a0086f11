import * as t from '@parlor/shared/messages/night';
import type { MatchView, NightView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { isOver } from '../../member/viewer.ts';
import { href } from '../../page/router.ts';
import { Standings } from '../../ui/standings.tsx';
import { ScoringNotes } from './scoring-notes.tsx';

export function nightTitle(night: NightView): string {
  return isOver(night) ? t.finalTable : t.progress({ played: night.played, games: night.games.length });
}

export function Scoreboard({ night, match, youId }: { night: NightView; match?: MatchView; youId?: string }): VNode {
  return (
    <>
      <h2>{nightTitle(night)}</h2>
      <Standings label={t.scoreboard} places={night.standings} youId={youId} />
      <ScoringNotes night={night} match={match} />
      {night.page && (
        <a class="button" href={href(`n/${night.page}`)}>
          {t.openPage}
        </a>
      )}
    </>
  );
}
