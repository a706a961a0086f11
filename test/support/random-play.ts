// Plays any game at random through the real room: people who move well, badly or not at all, beside real bots.

import type { Game } from '@parlor/server/game/game';
import { type Random, seededRandom } from '@parlor/server/game/random';
import { gameOf } from '@parlor/server/room/world';
import { BOT_LEVELS } from '@parlor/shared/game';
import { matchTime } from '@parlor/shared/room';
import { LIST, profileOf } from './game-profiles.ts';
import { must, Table } from './table.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const NONSENSE = [null, 7, 'pass', [], {}, { type: 'guess' }, { word: 1, guess: 1, row: '1' }];
const MAX_STEPS = 5000;

export class RandomPlay {
  readonly table: Table;
  readonly random;
  readonly #game: Game;
  /** Makes a person's move. Replace it to watch the answers. */
  send = (id: string, move: unknown) => this.table.move(id, move);

  /** The seed also settles how many play, from one person alone to four with two bots. */
  constructor(game: Game, settings: object, seed: number) {
    this.#game = game;
    this.random = seededRandom(`${game.info.id} ${JSON.stringify(settings)} ${seed}`);
    const people = NAMES.slice(0, 1 + (seed % NAMES.length));
    const bots = Array.from({ length: seed % 3 }, () => this.random.pick(BOT_LEVELS));
    this.table = new Table({
      games: [game],
      game: game.info.id,
      settings,
      people,
      bots,
      list: LIST,
      clues: profileOf(game.info.id).clues,
      seed: this.random.id(8),
    });
    const handicap = { longerWords: this.random.int(2), extraTries: this.random.int(3) };
    must(this.table.send('Ann', { type: 'setHandicap', member: people.at(-1)!, handicap }));
  }

  get people() {
    return this.table.room.members.filter((member) => !member.bot).map((member) => member.id);
  }

  get playing() {
    return this.table.room.match?.phase === 'playing';
  }

  get over() {
    return this.table.room.match?.finished ?? true;
  }

  step() {
    const { table, random } = this;
    if (!this.playing) return void table.step();
    const id = random.pick(this.people);
    const roll = random.next();
    if (roll < 0.55) {
      const move = soundMove(table, id, random);
      if (move !== null) this.send(id, move);
    } else if (roll < 0.75) {
      const { careless } = profileOf(this.#game.info.id);
      this.send(id, careless && roll < 0.72 ? careless(table.room.match!.round, random) : random.pick(NONSENSE));
    } else table.wait(random.int(roll < 0.98 ? 2500 : 20_000));
  }

  /** To the end of the match, calling `afterStep` on the way. */
  finish(afterStep = () => {}) {
    for (let steps = 0; !this.over; steps++) {
      if (steps === MAX_STEPS) throw new Error(`The match has not ended after ${MAX_STEPS} steps.`);
      this.step();
      afterStep();
    }
  }
}

/** What an easy or medium bot would do in a person's seat; null with nothing to do. */
export function soundMove(table: Table, id: string, random: Random) {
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
