import { deleteDocument } from '../documents/deletion.ts';
import type { Feature } from '../feature.ts';
import { storedMatchOf } from '../records/recording.ts';
import { eraseForerunners } from './erase.ts';
import { recordProgress, recordTry } from './recording.ts';
import { challengeRoutes } from './routes.ts';
import { keptSecretBy, secretUntil } from './secrecy.ts';
import { STORED_CHALLENGES } from './stored.ts';

export const challenges: Feature = {
  stored: STORED_CHALLENGES,
  routes: (parts) => [challengeRoutes(parts)],
  pages: ['/daily', '/challenges', '/c/:id', '/c/:id/report'],
  hostRoutes: [
    ['post', '/challenges'],
    ['post', '/recorded-rounds'],
  ],
  links: {
    async c(id, { context }) {
      const challenge = await context.ledger.get('challenge', id);
      if (!challenge) return null;
      const { kind, title, game, groupIds = [] } = challenge;
      const [teacher] = (await context.ledger.getAll('group', groupIds)).flatMap(({ owners }) => owners);
      return {
        kind: kind === 'homework' ? kind : 'challenge',
        title: title || (context.games.find((info) => info.id === game)?.name ?? game),
        ownerId: teacher?.id ?? challenge.ownerId,
        ownerName: teacher?.name,
        takeDown: kind === 'daily' ? null : () => deleteDocument(context, 'challenge', id),
      };
    },
  },

  async record(context, report) {
    if (report.kind === 'progress') await recordProgress(context, report);
    if (report.kind === 'match' && report.attempt)
      await recordTry(context, { ...report, attempt: report.attempt }, storedMatchOf(report));
  },

  matchRules: {
    // Whoever has set homework opens every attempt at it.
    async admits({ ledger }, { attemptAt }, readerId) {
      const challenge = attemptAt ? await ledger.get('challenge', attemptAt) : null;
      return challenge?.kind === 'homework' && challenge.ownerId === readerId;
    },
    async secret(context, match, readerId) {
      const keeper = await keptSecretBy(context, match.challenges ?? [], readerId);
      return keeper
        ? { until: secretUntil(keeper), challenge: keeper.kind === 'homework' ? null : keeper.id }
        : undefined;
    },
    async erase(context, match) {
      if (!match.attemptAt) await eraseForerunners(context, match);
    },
  },
};
