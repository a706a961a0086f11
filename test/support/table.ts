import type { Game } from '@parlor/server/game/game';
import { seededRandom } from '@parlor/server/game/random';
import { meetDeadlines, nextDeadline } from '@parlor/server/room/deadlines';
import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import { type Input, reduce } from '@parlor/server/room/reduce';
import { newRoom, type Room } from '@parlor/server/room/state';
import { type Reduced, type World, withDraft } from '@parlor/server/room/world';
import { decodeEntry, encodeEntry } from '@parlor/server/runtime/room-format';
import type { Lexicon } from '@parlor/server/words/lexicon';
import type { Answer } from '@parlor/shared/answer';
import type { BotLevel, GameTypes } from '@parlor/shared/game';
import { applyPatch, diff, type Patch } from '@parlor/shared/patch';
import type { Action, CommandAnswer, JoinRequest } from '@parlor/shared/protocol';
import type { MatchView, YouView } from '@parlor/shared/room';
import { GAMES } from '../../games/index.ts';
import { lexicons } from './lexicon.ts';
import { roomView, youView } from './views.ts';

interface TableOptions {
  game?: string;
  settings?: object;
  /** Their names are their ids too, and the first is the host. */
  people?: string[];
  bots?: BotLevel[];
  list?: string[];
  /** Of the list's words, in order. */
  clues?: string[];
  seed?: string | number;
  lexicon?: Lexicon;
  games?: readonly Game[];
}

export function must<T extends object>(answer: Answer<T>) {
  if (!answer.ok) throw new Error(`Refused with ${answer.code}: ${answer.message}`);
  return answer;
}

/** The real room and games, with no store or sockets, on a clock turned by hand. */
export class Table<T extends GameTypes = GameTypes> {
  /** Replace it to set up a position. */
  room: Room;
  world: World;
  /** What each change would have logged. */
  log: Patch[] = [];
  /** Called after every change. */
  onChange = () => {};
  #commands = 0;

  constructor({ game, settings, people = ['Ann'], bots = [], list, clues, seed = 1, ...parts }: TableOptions = {}) {
    const games = parts.games ?? GAMES;
    const own = parts.lexicon;
    this.world = {
      now: 1e12,
      random: seededRandom(String(seed)),
      lexicons: own ? { get: () => own } : lexicons,
      games,
    };
    this.room = newRoom('BCDF', games[0]!.info.id, this.world.now);
    for (const name of people) must(this.join(name));
    if (list)
      must(this.input({ type: 'setWordList', member: this.host, list: { words: list, ...(clues && { clues }) } }));
    if (game) must(this.send(this.host, { type: 'choose', game, settings }));
    for (const level of bots) must(this.send(this.host, { type: 'addBot', level }));
  }

  /** Sets up a position, on a draft. */
  change(change: (room: Room, world: World) => Answer) {
    const { room, answer } = withDraft(this.room, (draft) => change(draft, this.world));
    return this.#take({ room: meetDeadlines(room, this.world), answer });
  }

  input(input: Input): Answer<any> {
    return this.#take(reduce(this.room, input, this.world));
  }

  #take({ room, answer }: Reduced) {
    const patch = diff(this.room, room);
    this.room = room;
    if (patch.length > 0) {
      this.log.push(patch);
      this.onChange();
    }
    return answer;
  }

  /** Where the log leads another node's copy. */
  replayLog(start: Room) {
    return this.log.reduce((room, patch) => applyPatch(room, decodeEntry(encodeEntry(patch))!), start);
  }

  join(id: string, request: Partial<JoinRequest> = {}, connection = id, account: string | null = null) {
    const full = { code: this.room.code, as: 'player' as const, name: id, ...request };
    return this.input({ type: 'join', visitor: { id, account }, request: full, link: { node: 'node', connection } });
  }

  /** The guest comes in again as this account, whose name is its id. */
  signIn(guestId: string, id: string) {
    const request = { code: this.room.code, as: 'player' as const };
    const link = { node: 'node', connection: id };
    return this.input({ type: 'join', visitor: { id, account: id, guestId }, request, link });
  }

  disconnect(connection: string) {
    this.input({ type: 'disconnect', connections: [connection] });
  }

  send(id: string, action: Action, commandId = `c${this.#commands++}`, connection = id): CommandAnswer<T['reply']> {
    return this.input({ type: 'command', member: id, connection, command: { ...action, id: commandId } });
  }

  move(id: string, move: unknown) {
    return this.send(id, { type: 'move', round: this.room.round, move });
  }

  /** Starts a match and waits out its countdown. */
  start() {
    must(this.send(this.host, { type: 'start' }));
    this.wait(COUNTDOWN_MS);
    return this;
  }

  /** Goes to the next deadline or bot's move. False if there is none by `limit`. */
  step(limit = Infinity) {
    const at = nextDeadline(this.room, this.world);
    if (at === null || at > limit) return false;
    this.world.now = Math.max(this.world.now, at);
    this.input({ type: 'tick' });
    return true;
  }

  wait(ms: number) {
    const end = this.world.now + ms;
    while (this.step(end));
    this.world.now = end;
  }

  /** Lets clocks and bots run until something holds. */
  waitFor(done: () => boolean) {
    for (let steps = 0; !done(); steps++) {
      if (steps > 100_000 || !this.step()) throw new Error('The room stopped before the condition held.');
    }
  }

  get host() {
    return this.room.hostId!;
  }

  /** What everyone is sent. */
  get view() {
    return roomView(this.room, this.world.games);
  }

  get match() {
    return this.view.match as MatchView<T>;
  }

  /** What one member is sent besides. */
  you(id: string) {
    return youView(this.room, id, this.world.games) as YouView<T>;
  }
}
