import * as t from '@parlor/shared/messages/teams';
import type { VNode } from 'preact';
import type { MatchProps } from '../../member/viewer.ts';
import { shownTeam } from '../../page/given-names.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { listNames } from '../../ui/format.ts';

/** The reader's team and, where teammates take turns, who makes its next move. */
export default function TeamNote({ viewer: { me, tv }, match }: MatchProps): VNode | null {
  const movers = match.movers.flatMap((seat) => match.seats[seat] ?? []);
  if (tv) {
    const names = listNames(
      movers.map(({ name }) => name),
      6,
    );
    return movers.length > 0 ? <p class="tv-movers">{t.movers({ names })}</p> : null;
  }
  if (me?.team === undefined) return null;
  const team = shownTeam(me.team);
  const mover = movers.find((each) => each.team === me.team);
  const names = { team: team.name, name: mover?.name ?? '' };
  return (
    <p class="watching-note" role="status">
      <Avatar person={team} /> {!mover ? t.yours(names) : mover.id === me.id ? t.youMove(names) : t.mateMoves(names)}
    </p>
  );
}
