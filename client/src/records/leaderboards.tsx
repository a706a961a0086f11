import * as t from '@parlor/shared/messages/records';
import { type LeaderboardRow, OVERALL, type Ranking, type Totals } from '@parlor/shared/records';
import { formatNumber } from '@parlor/shared/wording';
import type { VNode } from 'preact';
import { useMe } from '../accounts/identity.ts';
import { GAME_INFOS, gameInfo } from '../page/game-infos.ts';
import { navigate, route } from '../page/router.ts';
import { classes } from '../ui/classes.ts';
import { Segmented } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Paged } from '../ui/paged.tsx';
import { count, Place, PlayerLink, percentWon, RecordsNav, Stats } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';

const GAMES = [{ value: OVERALL, label: t.all }, ...GAME_INFOS.map(({ id, name }) => ({ value: id, label: name }))];
const RANKINGS: { value: Ranking; label: string }[] = [
  { value: 'rating', label: t.rating },
  { value: 'won', label: t.roundsWon },
];
const HINTS: Record<Ranking, string> = {
  rating: t.ratingHint,
  won: t.wonHint,
};

export default function Leaderboards(): VNode {
  const { query } = route.value;
  const game = gameInfo(query.get('game') ?? '')?.id ?? OVERALL;
  const by: Ranking = game === OVERALL || query.get('by') === 'won' ? 'won' : 'rating';
  const show = (change: Record<string, string>) =>
    navigate(`leaderboards?${new URLSearchParams({ ...Object.fromEntries(query), ...change })}`, { replace: true });
  const me = useMe().answer;
  const empty = by === 'rating' ? t.noRatings : t.noRounds;

  return (
    <Page title={t.leaderboards} game={game}>
      <div class="records-choices">
        <Segmented label={t.game} value={game} options={GAMES} onChange={(game) => show({ game })} />
        {game !== OVERALL && (
          <Segmented label={t.rankedBy} value={by} options={RANKINGS} onChange={(by) => show({ by })} />
        )}
      </div>
      <Paged<LeaderboardRow> path={`leaderboards/${game}?by=${by}`} empty={empty}>
        {(rows) => <Board rows={rows} by={by} you={me?.ok ? me.id : null} />}
      </Paged>
      <p class="hint">{HINTS[by]}</p>
      <ServiceTotals />
      <RecordsNav />
    </Page>
  );
}

function Board({ rows, by, you }: { rows: LeaderboardRow[]; by: Ranking; you: string | null }): VNode {
  return (
    <div class="card">
      <table class="records-table" aria-label={t.leaderboard}>
        <thead>
          <tr>
            <th class="place">
              <span class="visually-hidden">{t.place}</span>
            </th>
            <th class="who">{t.player}</th>
            <th class="spare">{t.rounds}</th>
            <th class="spare">{t.winRate}</th>
            <th>{by === 'rating' ? t.rating : t.won}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} class={classes(row.id === you && 'yours')}>
              <td class="place">
                <Place rank={row.place} />
              </td>
              <th class="who" scope="row">
                <PlayerLink player={row} you={row.id === you} />
              </th>
              <td class="spare">{count(row.rounds)}</td>
              <td class="spare">{percentWon(row)}</td>
              <td class="main">{count(by === 'rating' ? (row.rating ?? 0) : row.won)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ServiceTotals(): VNode | null {
  const { answer } = useAnswer<{ totals: Totals }>('totals');
  if (!answer?.ok) return null;
  const { players, rounds, won, lost, percentWon } = answer.totals;
  return (
    <section class="card stack" aria-label={t.totals}>
      <h2>{t.everyone}</h2>
      <Stats
        stats={{
          [t.players]: players,
          [t.rounds]: rounds,
          [t.won]: won,
          [t.lost]: lost,
          [t.winRate]: formatNumber(percentWon / 100, { style: 'percent', maximumFractionDigits: 1 }),
        }}
      />
    </section>
  );
}
