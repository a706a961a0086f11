import { Router } from 'express';
import { z } from 'zod';
import { deleteDocument } from '../documents/deletion.ts';
import type { Feature } from '../feature.ts';
import { id, route } from '../http/json-route.ts';
import { fewAtATimePerAddress } from '../http/pacing.ts';
import { findNight, nightPage, previewOf } from './page.ts';
import { record } from './recording.ts';
import { eraseWithMatch, STORED_NIGHTS } from './stored.ts';

export const nights: Feature = {
  stored: STORED_NIGHTS,
  routes: (parts) => [
    Router().get(
      '/nights/:id',
      fewAtATimePerAddress(),
      route(z.object({ id }), ({ id }) => nightPage(id, parts)),
    ),
  ],
  pages: ['/n/:id'],
  previews: { '/n/:id': previewOf },
  links: {
    async n(key, { context }) {
      const night = await findNight(context, key);
      return (
        night && {
          kind: 'night',
          title: new Date(night.finishedAt).toLocaleDateString('sv'),
          ownerId: night.hostId ?? null,
          takeDown: () => deleteDocument(context, 'nightPage', key),
        }
      );
    },
  },
  matchRules: { erase: eraseWithMatch },
  record,
};
