import {
  type Context,
  type DrawMemory,
  drawWord,
  isFiltered,
  type Lexicon,
  type Player,
  type Random,
  type Suggested,
} from 'parlor/game';
import { linesOf } from '../generated/content.ts';
import type { Prompt, QuipsSettings } from '../info.ts';
import { MAX_PROMPTS } from '../rules.ts';
import { type Entry, newEntry, newHand, type Round } from './round.ts';

type Place = Pick<Entry, 'prompt' | 'duel' | 'seat'>;

export function promptsIn({ language }: Lexicon): readonly string[] {
  return linesOf(`${language}.txt`);
}

export function stockIn({ language }: Lexicon): readonly string[] {
  return linesOf(`${language}-stock.txt`);
}

export function deal(context: Context<QuipsSettings> & Suggested, _memory: null, drawn: DrawMemory): Round {
  const { settings, number, players, lexicon, random } = context;
  const last = number >= settings.rounds;
  const places = last ? players.map(({ seat }) => ({ prompt: 0, duel: 0, seat })) : pairUp(players, random);
  const stock = random.shuffled(stockIn(lexicon));
  return {
    last,
    stage: 0,
    prompts: drawPrompts(Math.max(...places.map(({ prompt }) => prompt)) + 1, context, drawn),
    entries: places.map((place, at) => newEntry(place, stock[at % stock.length] as string)),
    hands: players.map(newHand),
    votes: {},
    heldUntil: null,
  };
}

/** In a small room each meets both neighbours in a ring. In a large one each meets one, and pairs share the prompts. */
function pairUp(players: readonly Player[], random: Random): Place[] {
  const ring = apartFromTeammates(random.shuffled(players)).map(({ seat }) => seat);
  const isSmall = ring.length <= MAX_PROMPTS;
  const count = isSmall ? ring.length : Math.floor(ring.length / 2);
  // Or one verdict would name an author of the next duel.
  const numbers = random.shuffled([...Array(count).keys()]);
  const at = (pair: number, seat: number): Place => {
    const duel = numbers[pair % count] as number;
    return { prompt: duel % MAX_PROMPTS, duel, seat };
  };
  // An odd one out makes the first pair a three.
  return ring.flatMap((seat, place) =>
    isSmall ? [at(place, seat), at(place + 1, seat)] : at(Math.floor(place / 2), seat),
  );
}

/** One of each team in turn. */
function apartFromTeammates(players: Player[]): Player[] {
  const turnOf = (player: Player): number => players.filter(({ team }) => team === player.team).indexOf(player);
  return players
    .map((player) => ({ player, turn: turnOf(player) }))
    .sort((a, b) => a.turn - b.turn || (a.player.team ?? 0) - (b.player.team ?? 0))
    .map(({ player }) => player);
}

/** Guests' prompts come first. */
function drawPrompts(count: number, context: Context<QuipsSettings> & Suggested, drawn: DrawMemory): Prompt[] {
  const { suggestions = [], players, lexicon, random } = context;
  // The filter may have been turned on since.
  const texts = random
    .shuffled(suggestions)
    .slice(0, count)
    .filter((text) => !isFiltered(text, context));
  const pool = { entries: promptsIn(lexicon), suits: (text: string) => !texts.includes(text) };
  while (texts.length < count) texts.push(drawWord(drawn, pool, random)?.word as string);
  const people = players.filter(({ bot }) => !bot);
  const named = random.shuffled(people.length > 0 ? people : players);
  let mentions = 0;
  return random
    .shuffled(texts)
    .map((text) =>
      text.includes('{name}') ? { text, about: (named[mentions++ % named.length] as Player).seat } : { text },
    );
}
