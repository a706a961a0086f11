// A night's page, put together from its table and its matches.

import type { Answer } from '@parlor/shared/answer';
import { type Highlight, withName } from '@parlor/shared/game';
import { REMOVED_NAME } from '@parlor/shared/name';
import type { NightGame, NightHighlight, NightPage } from '@parlor/shared/night';
import type { MatchPage } from '@parlor/shared/records';
import { unknownLinkNight } from '@parlor/shared/refusals/night';
import type { RoundResult, SeatView } from '@parlor/shared/room';
import { hasTeams, isListed } from '@parlor/shared/teams';
import type { LedgerContext } from '../documents/context.ts';
import type { FeatureParts } from '../feature.ts';
import type { Game } from '../game/game.ts';
import type { Preview } from '../http/page.ts';
import { Records } from '../records/records.ts';
import { personOf } from '../room/state.ts';
import type { StoredNight } from './documents.ts';

/** Of one match. */
const MOST = { highlights: 6, roundsRead: 30 };
const PODIUM = 3;

export async function findNight({ ledger, clock, matchMs }: LedgerContext, id: string): Promise<StoredNight | null> {
  const night = await ledger.get('nightPage', id);
  return night && night.finishedAt + matchMs > clock.now() ? night : null;
}

export async function nightPage(id: string, parts: FeatureParts): Promise<Answer<{ night: NightPage }>> {
  const night = await findNight(parts.context, id);
  if (!night) return unknownLinkNight;
  const records = new Records(parts.context, parts.isRude);
  const games: NightGame[] = [];
  for (const matchId of night.matches) {
    // As a stranger would find it.
    const found = await records.match(matchId);
    if (!found.ok) continue;
    const { game, language } = found.match;
    const seats = found.match.seats.map(
      (seat): SeatView =>
        night.removed?.includes(seat.id) ? { ...seat, name: REMOVED_NAME, removed: true, points: 0 } : seat,
    );
    const rules = parts.games.find(({ info }) => info.id === game);
    const winners = seats.filter((seat) => isListed(seat, hasTeams(seats)) && seat.rank === 1 && seat.points > 0);
    const highlights = await highlightsOf({ ...found.match, seats }, rules, records);
    games.push({ id: matchId, game, language, winners: winners.map(personOf), highlights });
  }
  return { ok: true, night: { id, finishedAt: night.finishedAt, standings: night.standings, games } };
}

async function highlightsOf(match: MatchPage, game: Game | undefined, records: Records): Promise<NightHighlight[]> {
  if (!game?.highlights || match.secret) return [];
  const all: Highlight[] = [];
  for (let number = 1; number <= Math.min(match.rounds, MOST.roundsRead); number++) {
    const json = await records.roundJson(match.id, number);
    if (json) all.push(...game.highlights((JSON.parse(json) as RoundResult).review));
  }
  // Nothing is put on show for someone who was removed, or has deleted themselves.
  const makers = ({ seats }: Highlight) =>
    seats.flatMap((seat) => match.seats[seat] ?? []).filter(({ id, removed }) => id && !removed);
  return all
    .filter((each) => makers(each).some(({ bot }) => !bot))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, MOST.highlights)
    .map((each) => {
      const { caption, about, text, picture } = each;
      const named = about === undefined ? caption : withName(caption, match.seats[about]?.name ?? '');
      return { caption: named, text, picture, by: makers(each).map(personOf) };
    });
}

export async function previewOf(id: string, { context }: FeatureParts): Promise<Preview | null> {
  const night = await findNight(context, id);
  const podium = night?.standings.slice(0, PODIUM) ?? [];
  if (!night || podium.length === 0) return null;
  const winners = podium.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const names = new Intl.ListFormat(night.language).format(winners);
  const places = podium.map(({ rank, name, points }) => `${rank}. ${name} (${points})`).join(', ');
  return {
    language: night.language,
    words: (texts) => ({
      title: texts.nightTitle.replace('{names}', () => names),
      description: texts.nightDescription.replace('{places}', () => places),
    }),
  };
}
