// Plays any game at random through the real room: people who move well, badly or not at all, beside real bots.

import type { Answer } from '@parlor/shared/answer';
import { BOT_LEVELS, type Seat } from '@parlor/shared/game';
import { matchTime } from '@parlor/shared/room';
import type { Game } from '../game/game.ts';
import { type Random, seededRandom } from '../game/random.ts';
import { gameOf, type World } from '../room/world.ts';
import { must, Table } from './table.ts';

/** What the checks cannot know of a game. */
export interface Profile<Round = never> {
  /** Settings worth trying, each laid over the defaults. */
  variants?: object[];
  /** For the entries of `LIST`, where the game needs them. */
  clues?: string[];
  /** For a game that needs more than one person. */
  fewestPeople?: number;
  /** A sound move that only a person makes, such as drawing. With null, they play as a bot would. */
  personsMove?(round: Round, seat: Seat, random: Random): unknown;
  /** A move that a careless player might send. It may happen to be legal. */
  careless?(round: Round, random: Random): unknown;
  secrets?: {
    /** Words that must not appear in the answers to a seat's moves. */
    words(round: Round, seat: Seat | null): string[];
    /** Changes, in place, everything that the seat must not know, and nothing that it may. Null is a spectator. */
    rewrite(round: Round, seat: Seat | null): void;
  };
}

export interface Subject {
  game: Game;
  profile: Profile<unknown>;
  lexicons: World['lexicons'];
}

/** The host's list in every check. */
export const LIST: string[] = [
  'Crème',
  'listen',
  'silent',
  'Italy',
  'ice cream',
  'привет',
  'θάλασσα',
  'practice',
  'on',
  'aaa',
];

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const NONSENSE = [null, 7, 'pass', [], {}, { type: 'guess' }, { word: 1, guess: 1, row: '1' }];
const MAX_STEPS = 5000;

export class RandomPlay {
  readonly table: Table;
  readonly random: Random;
  readonly #profile: Profile<unknown>;
  /** Makes a person's move. Replace it to watch the answers. */
  send = (id: string, move: unknown): Answer<{ reply?: unknown }> => this.table.move(id, move);

  /** The seed also settles how many play, from one person alone to four with two bots. */
  constructor({ game, profile, lexicons }: Subject, settings: object, seed: number) {
    const { id, handicap } = game.info;
    this.#profile = profile;
    this.random = seededRandom(`${id} ${JSON.stringify(settings)} ${seed}`);
    const people = NAMES.slice(0, (profile.fewestPeople ?? 1) + (seed % NAMES.length));
    const bots = Array.from({ length: seed % 3 }, () => this.random.pick(BOT_LEVELS));
    const words = { list: LIST, clues: profile.clues };
    this.table = new Table({
      games: [game],
      lexicons,
      game: id,
      settings,
      people,
      bots,
      ...words,
      seed: this.random.id(8),
    });
    if (!handicap) return;
    const amount = { [handicap.key]: this.random.int(Math.min(3, handicap.steps.length + 1)) };
    must(this.table.send('Ann', { type: 'setHandicap', member: people.at(-1) as string, handicap: amount }));
  }

  get people(): string[] {
    return this.table.room.members.filter((member) => !member.bot).map((member) => member.id);
  }

  get playing(): boolean {
    return this.table.room.match?.phase === 'playing';
  }

  get over(): boolean {
    return this.table.room.match?.finished ?? true;
  }

  /** The game's own state. */
  get round(): unknown {
    return this.table.room.match?.round;
  }

  step(): void {
    const { table, random } = this;
    if (!this.playing) return void table.step();
    const id = random.pick(this.people);
    const roll = random.next();
    if (roll < 0.55) {
      const { seat } = table.you(id);
      const own = seat === null ? null : this.#profile.personsMove?.(this.round, seat, random);
      const move = own ?? soundMove(table, id, random);
      if (move !== null) this.send(id, move);
    } else if (roll < 0.75) {
      const { careless } = this.#profile;
      this.send(id, careless && roll < 0.72 ? careless(this.round, random) : random.pick(NONSENSE));
    } else table.wait(random.int(roll < 0.98 ? 2500 : 20_000));
  }

  /** To the end of the match, calling `afterStep` on the way. */
  finish(afterStep: () => unknown = () => {}): void {
    for (let steps = 0; !this.over; steps++) {
      if (steps === MAX_STEPS) throw new Error(`The match has not ended after ${MAX_STEPS} steps.`);
      this.step();
      afterStep();
    }
  }
}

/** Another text of the same shape, for `secrets.rewrite`. */
export function garbled(text: string): string {
  return text.replace(/\p{L}/gu, (letter) => (letter === 'z' ? 'x' : 'z'));
}

/** What an easy or medium bot would do in a person's seat; null with nothing to do. */
export function soundMove(table: Table, id: string, random: Random): unknown {
  const { match, world } = table;
  const { seat, own } = table.you(id);
  if (seat === null || !match.view) return null;
  const { bot } = gameOf(world.games, match.game);
  const { settings, view, until } = match;
  const level = random.pick(['easy', 'medium'] as const);
  const now = matchTime(match.clock, world.now);
  const sight = { settings, seat, level, view, own, now, until, lexicon: world.lexicons.get(match.language), random };
  return bot.pause(sight) === null ? null : bot.move(sight);
}
