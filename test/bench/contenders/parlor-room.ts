// A room on Parlor, in which every move is a real one.

import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import type { Answer } from '@parlor/shared/answer';
import type { RoomView } from '@parlor/shared/room';
import { wordsOn } from '../boards.ts';
import { inParallel } from '../waiting.ts';
import type { Client, Room, RoomPlan } from './contender.ts';
import { fullGuest, type Guest, lightGuest } from './parlor-clients.ts';

export async function accepted<T extends object>(pending: Promise<Answer<T>>) {
  const answer = await pending;
  if (!answer.ok) throw new Error(`${answer.code}: ${answer.message}`);
  return answer;
}

const GAMES = {
  boggle: {
    settings: { seconds: 600 },
    handicap: null,
    choices: (view) => wordsOn(view.board),
    move: (word: string) => ({ word }),
    steps: () => 1,
    progress: (view) => view.counts,
    moves: (own) => own.words,
  },
  // With eleven misses allowed and no vowel asked for, everyone is still guessing a built-in word after ten letters.
  hangman: {
    settings: { rounds: 1, roundClock: 600 },
    handicap: { extraTries: 5 },
    choices: () => [...'rntslcdpmg'],
    move: (text: string) => ({ type: 'guess', text }),
    steps: (reply) => reply.found || 1,
    progress: (view) => view.progress.map(({ allowed, left, hidden }) => allowed - left + view.shape.length - hidden),
    moves: (own) => own.board.guesses.map(({ text }) => text),
  },
};

export interface ParlorRoom extends Room {
  code: string;
  /** Players by seat, then spectators. The first is the host. */
  guests: Guest[];
  /** Starts a match, and resolves with the room once its round is dealt. */
  start(): Promise<RoomView>;
}

/** Spreads its clients evenly over `urls`. */
export async function openRoom(urls: string[], plan: RoomPlan): Promise<ParlorRoom> {
  const { players, spectators = 0, game: id = 'boggle' } = plan;
  const game = GAMES[id];
  const connect = (index: number): Promise<Guest> => {
    const url = urls[index % urls.length]!;
    return plan.isFull?.(index) ? fullGuest(url) : lightGuest(url);
  };
  const host = await connect(0);
  const { code } = await accepted<{ code: string }>(host.create());
  const enter = async (index: number) => {
    const guest = index === 0 ? host : await connect(index);
    const as = index < players ? 'player' : 'watcher';
    const { you } = await accepted<any>(guest.join({ code, as, name: `Guest ${index + 1}` }));
    if (you && game.handicap)
      await accepted(host.send({ type: 'setHandicap', member: you.id, handicap: game.handicap }));
    return guest;
  };
  // Players one by one, since seats go in order of arrival.
  const seated = await inParallel(players, enter, 1);
  const guests = [...seated, ...(await inParallel(spectators, (index) => enter(players + index)))];
  await accepted(host.send({ type: 'choose', game: id, settings: { ...game.settings, ...plan.settings } }));

  let round = 0;
  async function start() {
    await accepted(host.send({ type: 'start' }));
    for (await sleep(COUNTDOWN_MS); ; await sleep(200)) {
      const room = await host.view();
      round = room.match!.round;
      if (room.match!.view) return room;
    }
  }

  const asClient = ({ send, close, library }: Guest): Client => ({
    close,
    play: async (move) => game.steps((await accepted<any>(send({ type: 'move', round, move: game.move(move) }))).reply),
    ...(library && {
      onProgress: (listen) =>
        library.subscribe(({ room }) => room?.match?.view && listen(game.progress(room.match.view))),
      moves: () => game.moves(library.state.you!.own),
    }),
  });

  return {
    code,
    guests,
    clients: guests.map(asClient),
    start,
    deal: async () => game.choices((await start()).match!.view),
    progress: async () => game.progress((await host.view()).match!.view),
  };
}
