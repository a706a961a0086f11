import * as t from '@parlor/shared/messages/teams';
import type { MatchView } from '@parlor/shared/room';
import { isListed } from '@parlor/shared/teams';
import { formatNumber } from '@parlor/shared/wording';
import type { VNode } from 'preact';
import { PlayerName } from '../../ui/avatar.tsx';

/** Beside a reveal of each player's points. Until the round is `scored`, it shows how things stood before. */
export function TeamTotals({ match, scored }: { match: MatchView; scored: boolean }): VNode {
  const teams = match.seats
    .filter((seat) => isListed(seat, true))
    .map((team) => ({ team, points: team.points - (scored ? 0 : (team.lastPoints ?? 0)) }));
  return (
    <ul class="team-totals" aria-label={t.averages}>
      {teams.map(({ team, points }) => (
        <li key={team.id}>
          <PlayerName person={team} /> <b key={points}>{formatNumber(points, { maximumFractionDigits: 1 })}</b>
        </li>
      ))}
      <li class="hint">{t.averages}</li>
    </ul>
  );
}
