import type { Game } from '@parlor/server/game/game';
import type { BotLevel } from '@parlor/shared/game';
import type { Language } from '@parlor/shared/language';
import { must, Table } from '../support/table.ts';

/** Plays two bots against each other, each match in a new room. They swap seats, and so the first move, every match. */
export function duel(
  game: Game,
  level: BotLevel,
  rival: BotLevel,
  matches: number,
  seed: string,
  language: Language = 'en',
) {
  const tally = { won: 0, lost: 0, drawn: 0 };
  for (let index = 0; index < matches; index++) {
    const bots = index % 2 === 0 ? [level, rival] : [rival, level];
    const table = new Table({ game: game.info.id, bots, seed: `${seed} ${level} ${index}` });
    must(table.send(table.host, { type: 'setOptions', options: { language } }));
    must(table.send(table.host, { type: 'setPlaying', playing: false }));
    table.start().waitFor(() => table.match.finished);
    const rankOf = (bot: BotLevel) => table.match.seats.find((seat) => seat.bot === bot)!.rank;
    const lead = rankOf(rival) - rankOf(level);
    tally[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn']++;
  }
  return tally;
}
