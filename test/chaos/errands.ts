// What people do over HTTP while the faults strike. Each errand checks what it reads against what it was told before.

import { newToken } from '@parlor/client/api/token';
import { totalFor } from '../../games/boggle/rules.ts';
import { SCRIPTS } from './games.ts';
import { Ledger } from './ledger.ts';
import { Player, type Stage } from './player.ts';

export interface Errand {
  /** One step, which any fault may cut short. */
  run(): Promise<void>;
  stop?(): void;
}

/** On any node. Null when no answer came, and then a write may or may not have happened. */
async function call({ nodes, random }: Stage, token: string, method: string, path: string, body?: object) {
  const answer = await fetch(`http://127.0.0.1:${random.pick(nodes).server.port}/api/${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', connection: 'close' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(3000),
  })
    .then((response) => response.json())
    .catch(() => null);
  return answer?.code === 'unavailable' || answer?.code === 'slow-down' ? null : answer;
}

/** A teacher who saves one list again and again, with a clue that counts the saves. */
export function listKeeper(stage: Stage): Errand {
  const [token, id] = [newToken(), newToken().slice(0, 12)];
  let told = 0;
  return {
    async run() {
      const { ledger } = stage;
      const read = await call(stage, token, 'GET', `lists/${id}`);
      if (!read) return;
      const [revision, saves] = read.ok ? [read.list.revision, Number(read.list.entries[0].clue)] : [0, 0];
      if (saves < told) ledger.lost.push(`A list that was saved ${told} times has ${saves} saves`);
      if (saves !== revision) ledger.doubled.push(`A list with ${saves} saves is at revision ${revision}`);
      const entries = [{ word: 'otter', clue: String(saves + 1) }];
      const saved = await call(stage, token, 'PUT', `lists/${id}`, {
        name: 'Animals',
        language: 'en',
        revision,
        entries,
      });
      if (saved?.ok) {
        told = saves + 1;
        ledger.errands++;
      } else if (saved && saved.code !== 'list-changed') stage.problems.push(`Saving a list: ${saved.message}`);
    },
  };
}

/** People who play one Boggle challenge, one after another, each asking for their attempt again and again. */
export function challengers(stage: Stage): Errand {
  const owner = newToken();
  const deal = { game: 'boggle', settings: { seconds: 600 } };
  let id: string | undefined;
  let turn: { player: Player; code?: string; words: string[] } | undefined;
  let finished = 0;

  async function play({ player, words }: NonNullable<typeof turn>) {
    const { room, you } = player.client.state;
    const match = room?.match;
    if (!match?.view || !you?.own) return;
    const [word] = SCRIPTS[0]!.options(match.view, you.own, 0);
    if (words.length === 3 || !word) await player.send({ type: 'endRound', round: match.round });
    else if ((await player.send({ type: 'move', round: match.round, move: { word } }))?.ok) words.push(word);
  }

  return {
    stop: () => turn?.player.close(),
    async run() {
      id ??= (await call(stage, owner, 'POST', 'challenges', deal))?.id;
      if (!id) return;
      turn ??= {
        player: await new Player({ ...stage, ledger: new Ledger() }, SCRIPTS[0]!, stage.nodes[0]!).connect(),
        words: [],
      };
      const { player, words } = turn;
      const { ledger } = stage;
      if (player.client.state.room?.match?.finished) {
        const page = await call(stage, player.token, 'GET', `challenges/${id}`);
        if (!page?.you?.result) return;
        finished++;
        ledger.errands += 1 + words.length;
        if (page.you.result.points !== totalFor(words))
          ledger.lost.push(`An attempt with ${words} got ${page.you.result.points}`);
        if (page.finished !== finished)
          ledger.doubled.push(`${finished} finished a challenge, which counts ${page.finished}`);
        player.close();
        turn = undefined;
        return;
      }
      const { code } = (await call(stage, player.token, 'POST', `challenges/${id}/attempt`, {})) ?? {};
      if (code && turn.code && code !== turn.code) ledger.doubled.push(`One player was given ${turn.code} and ${code}`);
      turn.code ??= code;
      const isOut = ['idle', 'closed'].includes(player.client.state.status);
      if (turn.code && isOut) await player.client.join({ code: turn.code, as: 'player', name: 'Pat' });
      await play(turn);
    },
  };
}
