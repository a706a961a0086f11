import { type Answer, refuse } from '@parlor/shared/answer';
import { LIST_TOO_LARGE, MAX_LIST_BYTES } from '@parlor/shared/word-list';
import express, { type Request, type RequestHandler, type Response, Router } from 'express';
import { type Limits, slowDown } from '../limits.ts';
import type { Players } from '../players/players.ts';
import type { Directory } from '../runtime/room-directory.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { readBody } from './json-route.ts';
import { fewAtATimePerAddress } from './pacing.ts';
import { addressOf, bearer, reply } from './reply.ts';
import type { UploadReader } from './upload-reader.ts';

/** What any request for a list counts as, beside the bytes that it moves. */
const REQUEST_BYTES = 32 * 1024;
// JSON's quotes make the largest list larger than its file.
const readJson = express.raw({ type: () => true, limit: 2 * MAX_LIST_BYTES });
const readFile = express.raw({ type: () => true, limit: MAX_LIST_BYTES });

interface WordRouteParts {
  players: Players;
  rooms: Directory;
  lexicon: Lexicon;
  limits: Limits;
  uploads: UploadReader;
}

export function wordRoutes({ players, rooms, lexicon, limits, uploads }: WordRouteParts): Router {
  async function serve(req: Request<{ code: string }>, res: Response, playerId: string): Promise<Answer> {
    const { code } = req.params;
    const address = addressOf(req);
    const wait = limits.listBytes.take(address, REQUEST_BYTES);
    if (wait > 0) return slowDown('lists', wait);
    // Nobody's upload is read before the room has said that they are its host.
    const current = await rooms.wordList(code, playerId);
    if (!current.ok) return current;
    const words = current.entries.map(({ word }) => word);
    limits.listBytes.charge(address, Buffer.byteLength(words.join('\n')));
    if (req.method !== 'PUT' && req.method !== 'POST') return { ok: true, ...{ words } };

    const isJson = Boolean(req.is('json'));
    const body = await readBody(isJson ? readJson : readFile, req, res);
    limits.listBytes.charge(address, body.ok ? (req.body?.length ?? 0) : MAX_LIST_BYTES);
    if (!body.ok) return body.code === 'too-large' ? refuse('too-large', LIST_TOO_LARGE) : body;
    const addTo = req.method === 'POST' ? words : undefined;
    const list = await uploads.wordList({ bytes: req.body ?? new Uint8Array(), isJson, addTo });
    if (!list.ok) return list;
    const saved = await rooms.setWordList(code, playerId, {
      entries: list.words.map((word) => ({ word, clue: null })),
      reversed: false,
      listId: null,
    });
    return saved.ok ? list : saved;
  }

  const inTurn = fewAtATimePerAddress();
  const list: RequestHandler<{ code: string }> = async (req, res) => {
    const player = await players.identify(bearer(req));
    if (player.ok) reply(res, await serve(req, res, player.id));
    else reply(res, player, player.code === 'unavailable' ? undefined : 401);
  };

  const router = Router();
  router.route('/rooms/:code/words').all(inTurn).get(list).put(list).post(list);
  return router.get('/definitions/:word', (req, res) => {
    const { word } = req.params;
    if (!/^[a-z]{1,64}$/.test(word)) return reply(res, refuse('bad-request', 'A word has 1 to 64 letters, a to z.'));
    res.set('Cache-Control', 'public, max-age=86400').json({ ok: true, definition: lexicon.define(word) });
  });
}
