// A player's own word lists, and the preview of a file.

import { type Answer, refuse, retryAfter } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/lists';
import { type ListSummary, MAX_LIST_NAME_LENGTH } from '@parlor/shared/word-list';
import { Router } from 'express';
import { z } from 'zod';
import { id } from '../http/json-route.ts';
import { pickSeparator } from '../http/page-language.ts';
import type { Limits } from '../limits.ts';
import { CSV_START, formatRows } from '../text/csv.ts';
import { type ListCall, type ListHandler, uploadAnswer } from './requests.ts';
import type { SavedLists } from './saved-lists.ts';

const details = z.object({
  name: z
    .string()
    .max(MAX_LIST_NAME_LENGTH)
    .transform((name) => name.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim())
    .optional(),
  language: z
    .string()
    .regex(/^[a-z]{2,3}$/, 'not a language tag such as "es"')
    .nullish(),
  revision: z.coerce.number().int().optional(),
});

export function listRoutes(lists: SavedLists, handle: ListHandler, limits: Limits): Router {
  async function preview({ read }: ListCall): Promise<Answer> {
    const sent = await read(z.object({}));
    if (!sent.ok) return sent;
    const { fields: _fields, ...list } = sent.list;
    return { ok: true, ...list };
  }

  async function get({ playerId, key, charge }: ListCall) {
    const found = await lists.get(playerId, key);
    if (found.ok) charge(found.list.entries);
    return found;
  }

  async function save({ playerId, address, read }: ListCall, listId: string): Promise<Answer<{ list: ListSummary }>> {
    if (!id.safeParse(listId).success) return refuse('bad-request', 'An id is 1 to 64 letters, digits, - and _.');
    const sent = await read(details);
    if (!sent.ok) return sent;
    // Anyone can be any number of guests, so it is the address that has a budget for what stays in the store.
    const wait = limits.savedListBytes.wait(address);
    if (wait > 0) return retryAfter(wait, refusals.slowDownSaving({ minutes: Math.ceil(wait / 60_000) }));
    const saved = await lists.save(playerId, listId, { ...sent.input, entries: sent.list.entries });
    if (!saved.ok) return saved;
    limits.savedListBytes.charge(address, saved.addedBytes);
    return { ...uploadAnswer(sent.list), list: saved.list };
  }

  async function download(call: ListCall): Promise<Answer | null> {
    const found = await get(call);
    if (!found.ok) return found;
    const { entries } = found.list;
    const width = entries.some(({ note }) => note) ? 3 : 2;
    const cells = entries.map(({ word, clue, note }) => [word, clue ?? '', note ?? '']);
    const rows = [['word', 'clue', 'note'], ...cells].map((row) => row.slice(0, width));
    call.res.attachment('word-list.csv').send(CSV_START + formatRows(rows, pickSeparator(call.res.req)));
    return null;
  }

  async function shared({ key, charge }: ListCall): Promise<Answer> {
    const found = await lists.shared(key);
    if (found.ok) charge(found.list.entries);
    return found;
  }

  const all = async ({ playerId }: ListCall) => ({ ok: true, lists: await lists.all(playerId) }) as const;
  const create = (call: ListCall) => save(call, lists.newId());
  const replace = (call: ListCall) => save(call, call.key);
  const remove = ({ playerId, key }: ListCall) => lists.remove(playerId, key);
  const share = ({ playerId, key }: ListCall) => lists.share(playerId, key, true);
  const withdraw = ({ playerId, key }: ListCall) => lists.share(playerId, key, false);
  return Router()
    .post('/list-preview', handle(preview))
    .get('/lists', handle(all))
    .post('/lists', handle(create))
    .get('/lists/:key', handle(get))
    .put('/lists/:key', handle(replace))
    .delete('/lists/:key', handle(remove))
    .get('/lists/:key/csv', handle(download))
    .put('/lists/:key/share', handle(share))
    .delete('/lists/:key/share', handle(withdraw))
    .get('/shared-lists/:key', handle(shared));
}
