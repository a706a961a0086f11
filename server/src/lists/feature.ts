import type { Feature } from '../feature.ts';
import { findList } from './links.ts';
import { listHandler } from './requests.ts';
import { wordRoutes } from './room-routes.ts';
import { listRoutes } from './routes.ts';
import { SavedLists } from './saved-lists.ts';
import { STORED_LISTS } from './stored.ts';

export const lists: Feature = {
  stored: STORED_LISTS,
  routes(parts) {
    const handle = listHandler(parts);
    return [wordRoutes({ ...parts, handle }), listRoutes(new SavedLists(parts.context), handle, parts.limits)];
  },
  pages: ['/lists', '/lists/:id', '/l/:secret'],
  hostRoutes: [
    ['post', '/rooms'],
    ['post', '/lists'],
    ['put', '/lists/:key'],
    ['put', '/lists/:key/share'],
  ],
  links: { l: findList(({ share }) => share), lists: findList(({ id }) => id) },
};
