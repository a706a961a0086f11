import { GAME_INFOS, gameInfo } from '@parlor/shared/games/index';
import { type LeaderboardRow, OVERALL, type Ranking, type Totals } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { navigate, route } from '../../router.ts';
import { classes } from '../../ui/classes.ts';
import { Segmented } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useMe } from './identity.ts';
import { Paged } from './paged.tsx';
import { count, Figures, Place, PlayerLink, percentWon, RecordsNav } from './parts.tsx';
import { useAnswer } from './use-answer.ts';

const GAMES = [{ value: OVERALL, label: 'All' }, ...GAME_INFOS.map(({ id, name }) => ({ value: id, label: name }))];
const RANKINGS: { value: Ranking; label: string }[] = [
  { value: 'rating', label: 'Rating' },
  { value: 'won', label: 'Rounds won' },
];
const HINTS: Record<Ranking, string> = {
  rating: 'Ratings start at 1,000. Only matches between people, played as set up, move them.',
  won: 'Of players with equal wins, whoever took fewer rounds is ahead.',
};

export default function Leaderboards(): VNode {
  const { query } = route.value;
  const game = gameInfo(query.get('game') ?? '')?.id ?? OVERALL;
  const by: Ranking = game === OVERALL || query.get('by') === 'won' ? 'won' : 'rating';
  const show = (change: Record<string, string>) =>
    navigate(`leaderboards?${new URLSearchParams({ ...Object.fromEntries(query), ...change })}`, { replace: true });
  const me = useMe().answer;
  const empty =
    by === 'rating'
      ? 'Nobody has a rating yet. Play a match against another person to get one.'
      : 'Nobody has finished a round yet. Be the first.';

  return (
    <Page title="Leaderboards" game={game}>
      <div class="records-choices">
        <Segmented label="Game" value={game} options={GAMES} onChange={(game) => show({ game })} />
        {game !== OVERALL && (
          <Segmented label="Ranked by" value={by} options={RANKINGS} onChange={(by) => show({ by })} />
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
      <table class="records-table" aria-label="Leaderboard">
        <thead>
          <tr>
            <th class="place">
              <span class="visually-hidden">Place</span>
            </th>
            <th class="who">Player</th>
            <th class="spare">Rounds</th>
            <th class="spare">Win rate</th>
            <th>{by === 'rating' ? 'Rating' : 'Won'}</th>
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
    <section class="card stack" aria-label="Totals">
      <h2>Everyone, in all games</h2>
      <Figures figures={{ Players: players, Rounds: rounds, Won: won, Lost: lost, 'Win rate': `${percentWon}%` }} />
    </section>
  );
}
