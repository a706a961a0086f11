import type { Accepted, Answer } from '@parlor/shared/answer';
import type { BotLevel, GameTypes } from '@parlor/shared/game';
import { applyPatch, diff, type Patch } from '@parlor/shared/patch';
import type { Action, CommandAnswer, JoinRequest } from '@parlor/shared/protocol';
import type { MatchView, RoomView, YouView } from '@parlor/shared/room';
import type { Game } from '../game/game.ts';
import { seededRandom } from '../game/random.ts';
import { meetDeadlines, nextDeadline } from '../room/deadlines.ts';
import { COUNTDOWN_MS } from '../room/match/match.ts';
import { type Input, reduce } from '../room/reduce.ts';
import { newRoom, type Room } from '../room/state.ts';
import { migrationCounts } from '../room/stored-games.ts';
import { gameView, ownView, roomFrame, youFrame } from '../room/views/view.ts';
import { type Reduced, type World, withDraft } from '../room/world.ts';
import { decodeEntry, encodeEntry } from '../runtime/room-format.ts';
import { whole } from '../sync/view-diff.ts';

export interface TableOptions {
  game?: string;
  settings?: object;
  /** Their names are their ids too, and the first is the host. */
  people?: string[];
  bots?: BotLevel[];
  list?: string[];
  /** Of the list's words, in order. */
  clues?: string[];
  seed?: string | number;
  lexicons: World['lexicons'];
  games: readonly Game[];
}

export function must<T extends object>(answer: Answer<T>): Accepted<T> {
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
  onChange = (): void => {};
  #commands = 0;

  constructor({ game, settings, people = ['Ann'], bots = [], list, clues, seed = 1, games, lexicons }: TableOptions) {
    this.world = {
      now: 1e12,
      random: seededRandom(String(seed)),
      lexicons,
      games,
    };
    this.room = { ...newRoom('BCDF', games[0]?.info.id ?? '', this.world.now), ...migrationCounts(games) };
    for (const name of people) must(this.join(name));
    if (list)
      must(this.input({ type: 'setWordList', member: this.host, list: { words: list, ...(clues && { clues }) } }));
    if (game) must(this.send(this.host, { type: 'choose', game, settings }));
    for (const level of bots) must(this.send(this.host, { type: 'addBot', level }));
  }

  /** Sets up a position, on a draft. */
  change(change: (room: Room, world: World) => Answer): Answer {
    const { room, answer } = withDraft(this.room, (draft) => change(draft, this.world));
    return this.#take({ room: meetDeadlines(room, this.world), answer });
  }

  input(input: Input): Answer {
    return this.#take(reduce(this.room, input, this.world));
  }

  #take({ room, answer }: Reduced): Answer {
    const patch = diff(this.room, room);
    this.room = room;
    if (patch.length > 0) {
      this.log.push(patch);
      this.onChange();
    }
    return answer;
  }

  /** Where the log leads another node's copy. */
  replayLog(start: Room): Room {
    return this.log.reduce((room, patch) => applyPatch(room, decodeEntry(encodeEntry(patch)) ?? []), start);
  }

  join(id: string, request: Partial<JoinRequest> = {}, connection = id, account: string | null = null): Answer {
    const full = { code: this.room.code, as: 'player' as const, name: id, ...request };
    return this.input({ type: 'join', visitor: { id, account }, request: full, link: { node: 'node', connection } });
  }

  /** The guest comes in again as this account, whose name is its id. */
  signIn(guestId: string, id: string): Answer {
    const request = { code: this.room.code, as: 'player' as const };
    const link = { node: 'node', connection: id };
    return this.input({ type: 'join', visitor: { id, account: id, guestId }, request, link });
  }

  disconnect(connection: string): void {
    this.input({ type: 'disconnect', connections: [connection] });
  }

  send(id: string, action: Action, commandId = `c${this.#commands++}`, connection = id): CommandAnswer<T['reply']> {
    return this.input({ type: 'command', member: id, connection, command: { ...action, id: commandId } });
  }

  move(id: string, move: unknown): CommandAnswer<T['reply']> {
    return this.send(id, { type: 'move', round: this.room.round, move });
  }

  /** Starts a match and waits out its countdown. */
  start(): this {
    must(this.send(this.host, { type: 'start' }));
    this.wait(COUNTDOWN_MS);
    return this;
  }

  /** Goes to the next deadline or bot's move. False if there is none by `limit`. */
  step(limit = Infinity): boolean {
    const at = nextDeadline(this.room, this.world);
    if (at === null || at > limit) return false;
    this.world.now = Math.max(this.world.now, at);
    this.input({ type: 'tick' });
    return true;
  }

  wait(ms: number): void {
    const end = this.world.now + ms;
    while (this.step(end));
    this.world.now = end;
  }

  /** Lets clocks and bots run until something holds. */
  waitFor(done: () => boolean): void {
    for (let steps = 0; !done(); steps++) {
      if (steps > 100_000 || !this.step()) throw new Error('The room stopped before the condition held.');
    }
  }

  get host(): string {
    return this.room.hostId ?? '';
  }

  /** What everyone is sent. */
  get view(): RoomView {
    return roomView(this.room, this.world.games);
  }

  get match(): MatchView<T> {
    return this.view.match as MatchView<T>;
  }

  /** What one member is sent besides. */
  you(id: string): YouView<T> {
    return youView(this.room, id, this.world.games) as YouView<T>;
  }
}

/** What everyone is sent, in one piece. */
export function roomView(room: Room, games: readonly Game[]): RoomView {
  return whole({ room: roomFrame(room, games), game: gameView(room, games), you: null, own: null }).room;
}

export function youView(room: Room, id: string, games: readonly Game[]): YouView {
  const you = youFrame(room, id);
  return { ...you, own: ownView(room, you.seat, games) };
}
