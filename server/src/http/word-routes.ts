import { type Answer, refuse } from '@parlor/shared/answer';
import { LIST_TOO_LARGE, MAX_LIST_BYTES, type SavedWordList, type WordList } from '@parlor/shared/word-list';
import express, { type Request, type RequestHandler, type Response, Router } from 'express';
import { z } from 'zod';
import type { Players } from '../players/players.ts';
import type { Directory } from '../runtime/room-directory.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { checkEntries, readWordList } from '../words/word-list.ts';
import { readBody } from './json-route.ts';
import { bearer, reply } from './reply.ts';

const MAX_SKIPPED_SENT = 200;
const wordsSchema = z.object({ words: z.array(z.string()) });
// JSON's quotes make the largest list larger than its file.
const parseJson = express.json({ limit: 2 * MAX_LIST_BYTES });
const parseFile = express.raw({ type: () => true, limit: MAX_LIST_BYTES });

export function wordRoutes(players: Players, rooms: Directory, lexicon: Lexicon): Router {
  /** Nobody's upload is read before the room has said that they are its host. */
  const asHost =
    (change?: (sent: WordList, current: string[]) => Answer<WordList>): RequestHandler<{ code: string }> =>
    async (req, res) => {
      res.set('Cache-Control', 'no-store');
      const { code } = req.params;
      const player = await players.identify(bearer(req));
      if (!player.ok) return reply(res, player, player.code === 'unavailable' ? undefined : 401);
      const current = await rooms.wordList(code, player.id);
      if (!current.ok || !change) return reply(res, current);

      const sent = await readSent(req, res);
      const list = sent.ok ? change(sent, current.words) : sent;
      reply(res, list.ok ? await save(code, player.id, list) : list);
    };

  async function save(code: string, playerId: string, { words, skipped }: WordList): Promise<Answer<SavedWordList>> {
    if (Buffer.byteLength(words.join('\n')) > MAX_LIST_BYTES) return refuse('too-large', LIST_TOO_LARGE);
    const saved = await rooms.setWordList(code, playerId, words);
    if (!saved.ok) return saved;
    return { ok: true, words, skipped: skipped.slice(0, MAX_SKIPPED_SENT), skippedCount: skipped.length };
  }

  return Router()
    .get('/rooms/:code/words', asHost())
    .put('/rooms/:code/words', asHost(replace))
    .post('/rooms/:code/words', asHost(add))
    .get('/definitions/:word', (req, res) => {
      const { word } = req.params;
      if (!/^[a-z]{1,64}$/.test(word)) return reply(res, refuse('bad-request', 'A word has 1 to 64 letters, a to z.'));
      res.set('Cache-Control', 'public, max-age=86400').json({ ok: true, definition: lexicon.define(word) });
    });
}

function replace(sent: WordList): Answer<WordList> {
  return { ok: true, ...sent };
}

function add(sent: WordList, current: string[]): Answer<WordList> {
  const merged = checkEntries([...current, ...sent.words]);
  return merged.ok ? { ...merged, skipped: [...sent.skipped, ...merged.skipped] } : merged;
}

async function readSent(req: Request, res: Response): Promise<Answer<WordList>> {
  const isJson = Boolean(req.is('json'));
  const body = await readBody(isJson ? parseJson : parseFile, req, res);
  if (!body.ok) return body.code === 'too-large' ? refuse('too-large', LIST_TOO_LARGE) : body;
  if (!isJson) return readWordList(req.body ?? new Uint8Array());
  const read = wordsSchema.safeParse(req.body);
  return read.success
    ? checkEntries(read.data.words)
    : refuse('bad-request', 'Send JSON such as {"words": ["apple"]}.');
}
