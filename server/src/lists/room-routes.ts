// A room's word list, and the dictionary.

import { type Answer, refuse } from '@parlor/shared/answer';
import * as fileRefusals from '@parlor/shared/refusals/list-files';
import { Router } from 'express';
import { z } from 'zod';
import { id } from '../http/json-route.ts';
import { reply } from '../http/reply.ts';
import { type Limits, slowDown } from '../limits.ts';
import type { Directory } from '../runtime/room-directory.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { flag, type ListCall, type ListHandler, uploadAnswer } from './requests.ts';

const inPlay = z.object({ reversed: flag.optional(), listId: id.nullish() });

interface WordRouteParts {
  handle: ListHandler;
  rooms: Directory;
  lexicon: Lexicon;
  limits: Limits;
}

export function wordRoutes({ handle, rooms, lexicon, limits }: WordRouteParts): Router {
  async function get({ key, playerId, charge }: ListCall) {
    const current = await rooms.wordList(key, playerId);
    if (!current.ok) return current;
    charge(current.entries);
    return { ...current, words: current.entries.map(({ word }) => word) };
  }

  async function set(call: ListCall, adding: boolean): Promise<Answer> {
    // Nobody's upload is read before the room has said that they are its host.
    const current = await get(call);
    if (!current.ok) return current;
    const sent = await call.read(inPlay, adding ? current.entries : undefined);
    if (!sent.ok) return sent;
    const { reversed = adding && current.reversed, listId = null } = sent.input;
    const saved = await rooms.setWordList(call.key, call.playerId, { entries: sent.list.entries, reversed, listId });
    return saved.ok ? uploadAnswer(sent.list) : saved;
  }

  async function fit(call: ListCall): Promise<Answer> {
    const current = await get(call);
    return current.ok ? rooms.listFit(call.key, call.playerId) : current;
  }

  async function openRoom({ address, playerId, read }: ListCall): Promise<Answer> {
    const sent = await read(inPlay.extend({ private: flag.optional() }));
    if (!sent.ok) return sent;
    const { entries } = sent.list;
    if (entries.length === 0) return fileRefusals.noWordsInFile;
    const wait = limits.rooms.take(address);
    if (wait > 0) return slowDown('rooms', wait);
    const { reversed = false, listId = null } = sent.input;
    const created = await rooms.createWithList(playerId, { entries, reversed, listId }, sent.input.private);
    return created.ok ? { ...uploadAnswer(sent.list), ...created } : created;
  }

  return Router()
    .post('/rooms', handle(openRoom))
    .get('/rooms/:key/words', handle(get))
    .put(
      '/rooms/:key/words',
      handle((call) => set(call, false)),
    )
    .post(
      '/rooms/:key/words',
      handle((call) => set(call, true)),
    )
    .get('/rooms/:key/words/fit', handle(fit))
    .get('/definitions/:word', (req, res) => {
      const { word } = req.params;
      if (!/^[a-z]{1,64}$/.test(word)) return reply(res, refuse('bad-request', 'A word has 1 to 64 letters, a to z.'));
      res.set('Cache-Control', 'public, max-age=86400').json({ ok: true, definition: lexicon.define(word) });
    });
}
