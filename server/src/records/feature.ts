import { deleteDocument } from '../documents/deletion.ts';
import type { Feature } from '../feature.ts';
import { record } from './recording.ts';
import { recordRoutes } from './routes.ts';
import { STORED_MATCHES } from './stored.ts';

export const records: Feature = {
  stored: STORED_MATCHES,
  routes: (parts) => [recordRoutes(parts)],
  pages: ['/m/:id', '/p/:id', '/leaderboards'],
  links: {
    async m(id, { context }) {
      const match = await context.ledger.get('match', id);
      if (!match) return null;
      const owner = match.seats.find((seat) =>
        match.hostId ? seat.id === match.hostId : match.attemptAt && !seat.bot,
      );
      const game = context.games.find((info) => info.id === match.game)?.name ?? match.game;
      return {
        kind: 'match',
        title: `${game}, ${new Date(match.finishedAt).toLocaleDateString('sv')}`,
        ownerId: match.hostId ?? (owner?.id || null),
        ownerName: owner?.name,
        takeDown: () => deleteDocument(context, 'match', id),
      };
    },
    async p(id, { context }) {
      const player = await context.ledger.get('player', id);
      return player && { kind: 'player', title: player.name, ownerId: id, takeDown: null };
    },
  },
  record,
};
