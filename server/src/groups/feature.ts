import { deleteDocument } from '../documents/deletion.ts';
import type { Feature } from '../feature.ts';
import { isMember, isOwner } from './access.ts';
import { recordAgain, recordForGroups, recordTries } from './recording.ts';
import { resultKey } from './results.ts';
import { groupRoutes } from './routes.ts';
import { STORED_GROUPS } from './stored.ts';

export const groups: Feature = {
  stored: STORED_GROUPS,
  routes: (parts) => [groupRoutes(parts)],
  pages: ['/groups', '/g/:id', '/g/:id/cards', '/g/:id/pupil', '/g/:id/study', '/lists/:id/study', '/l/:secret/study'],
  hostRoutes: [
    ['post', '/groups'],
    ['post', '/groups/:id/room'],
    ['post', '/rosters'],
    ['post', '/rooms/:code/circle'],
  ],
  links: {
    async g(id, { context }) {
      const group = await context.ledger.get('group', id);
      if (!group) return null;
      const [owner] = group.owners;
      const takeDown = () => deleteDocument(context, 'group', id);
      return { kind: group.kind, title: group.name, ownerId: owner?.id ?? null, ownerName: owner?.name, takeDown };
    },
  },
  record: recordForGroups,

  matchRules: {
    async admits({ ledger }, { groupId, attemptAt, seats }, readerId) {
      // A try at a class's homework is for the teachers of that pupil, and not of every class that it was set for.
      const isHomework = attemptAt && (await ledger.get('challenge', attemptAt))?.groupIds;
      const id = isHomework ? (await ledger.get('pupil', seats[0]?.id ?? ''))?.group : groupId;
      const group = id ? await ledger.get('group', id) : null;
      return group !== null && (group.kind === 'class' ? isOwner : isMember)(group, readerId);
    },
    async erase({ ledger }, { id, groupId }) {
      if (groupId) await ledger.erase('groupResult', [resultKey(groupId, id)], ({ kind }) => kind === 'lesson');
    },
    marked: recordAgain,
    tried: recordTries,
  },
};
