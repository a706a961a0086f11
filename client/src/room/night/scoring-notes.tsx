// Why a night's points are what they are, where the places of its last game do not show it.

import * as t from '@parlor/shared/messages/night';
import { type MatchView, type NightView, PLACE_POINTS } from '@parlor/shared/room';
import { hasTeams, isListed } from '@parlor/shared/teams';
import { formatList } from '@parlor/shared/wording';
import type { VNode } from 'preact';

export function tiebreakNote({ seats }: MatchView): string | null {
  const stayed = seats.filter((seat) => isListed(seat, hasTeams(seats)) && !seat.left && seat.points > 0);
  const parted = stayed.flatMap((a) =>
    stayed.filter((b) => a.points === b.points && a.rank < b.rank).map((b) => [a, b]),
  );
  if (parted.length === 0) return null;
  return parted.some(([a, b]) => a?.tally.rounds && b?.tally.rounds && a.tally.rounds !== b.tally.rounds)
    ? t.tiebreakRounds
    : t.tiebreak;
}

function notesOn(night: NightView, match: MatchView): (string | false | null)[] {
  const gains = night.history.at(-1) ?? {};
  const counted = match.seats.filter(({ id, left }) => id in gains && !left);
  const ranks = counted.filter(({ points }) => points > 0).map(({ rank }) => rank);
  return [
    tiebreakNote(match),
    new Set(ranks).size < ranks.length && t.jointPlaces,
    match.seats.some(({ id, bot, left, team }) => bot && !left && team === undefined && !(id in gains)) && t.fillerBot,
    ranks.length < counted.length && t.scoringNothing,
    match.seats.some(({ id, left }) => left && id in gains) && t.leaving,
  ];
}

export function ScoringNotes({ night, match }: { night: NightView; match?: MatchView | null }): VNode {
  const prizes = formatList(PLACE_POINTS.slice(0, -1).map(String));
  const notes = [t.prizes({ prizes }), ...(match ? notesOn(night, match) : [])];
  return <p class="hint scoring-notes">{notes.filter(Boolean).join(' ')}</p>;
}
