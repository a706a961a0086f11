import {
  ANY_LINE_UP,
  clockMs,
  clockSetting,
  defineGame,
  type Game,
  MAX_TYPED,
  strikeAction,
  voteAction,
  z,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { info, type Prompt, type QuipsTypes } from '../info.ts';
import { MAX_ROUNDS, MIN_PLAYERS, quipsIn, SECONDS, WRITING_SECONDS } from '../rules.ts';
import { bot } from './bot.ts';
import { deal, promptsIn, stockIn } from './deal.ts';
import { finish, highlights } from './finish.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import { ballotOf, handOf, isDone, isVoting, newEntry, newHand, promptOf, type Round } from './round.ts';
import { advance, openDuels, verdictOn } from './voting.ts';

const ROUNDS_ERROR = `A match has 1 to ${MAX_ROUNDS} rounds.`;

const quips: Game<QuipsTypes, Round, null> = defineGame<QuipsTypes, Round, null>({
  info,
  settings: z.strictObject({
    rounds: z.int(ROUNDS_ERROR).min(1, ROUNDS_ERROR).max(MAX_ROUNDS, ROUNDS_ERROR),
    clock: clockSetting(WRITING_SECONDS.min, WRITING_SECONDS.max),
  }),
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('write'), prompt: z.int(), text: z.string().max(MAX_TYPED) }),
    z.object({ type: z.literal('borrow'), prompt: z.int() }),
    z.object({ type: z.literal('vote'), item: z.int() }),
  ]),

  lineUp: {
    ...ANY_LINE_UP,
    check: ({ lexicon }) => (promptsIn(lexicon).length > 0 ? null : refusals.noPrompts),
    extraBots: (_, players) => Math.max(0, MIN_PLAYERS - players),
  },
  suggestions: { usedIn: ({ prompts }) => prompts.map(({ text }) => text) },
  rounds: (settings) => settings.rounds,
  deal,

  roundMs(round, { settings, players }) {
    const ms = clockMs(settings.clock, WRITING_SECONDS.usual, players);
    if (round.stage === 0 || ms === null) return ms;
    return isVoting(round) ? 1000 * (round.last ? SECONDS.last : SECONDS.duel) : null;
  },

  turns: {
    deadline: (round) => round.heldUntil,
    expire(round) {
      round.heldUntil = null;
    },
    extend(round, ms) {
      if (round.heldUntil !== null && !isVoting(round)) round.heldUntil += ms;
    },
  },

  stages: {
    current: (round) => round.stage,
    advance,
    excuse(round, seat) {
      const hand = handOf(round, seat);
      if (round.stage > 0 || isDone(round, hand)) hand.gone = true;
      return hand.gone;
    },
  },

  play,

  actions: {
    strike: strikeAction(strike, quipsIn, ({ seat }) => [seat]),
    vote: voteAction<Round>((round, item) => openDuels(round).some((duel) => duel.some((each) => each.item === item))),
  },

  race: {
    isOn: () => true,
    // The duels are made up. Whoever is too late for them votes as a spectator.
    join({ last, stage, hands, entries }, player, { lexicon, random }) {
      if (!last || stage > 0 || hands.some(({ seat }) => seat === player.seat)) return false;
      hands.push(newHand(player));
      entries.push(newEntry({ prompt: 0, duel: 0, seat: player.seat }, random.pick(stockIn(lexicon))));
      return true;
    },
  },

  progress: {
    leave(round, seat) {
      Object.assign(handOf(round, seat), { gone: true, vote: null });
      for (const [item, entry] of round.entries.entries()) {
        if (entry.seat !== seat) continue;
        if (round.stage === 0) entry.text = null;
        else withdraw(round, item);
      }
      return 'out';
    },
    isFinished: (round, seat) => isDone(round, handOf(round, seat)),
  },

  isOver: (round) => round.heldUntil === null && round.hands.every((hand) => isDone(round, hand)),

  view(round) {
    const { stage, last, prompts } = round;
    const present = round.hands.filter(({ gone }) => !gone);
    const voters = present.filter((hand) => ballotOf(round, hand).length > 0);
    return {
      stage,
      last,
      prompt: prompts[last ? 0 : promptOf(round)] ?? null,
      prompts: prompts.length,
      writers: stage === 0 ? present.map((hand) => ({ seat: hand.seat, done: isDone(round, hand) })) : [],
      duels: openDuels(round).map((duel) => duel.map(({ item, text }) => ({ item, text }))),
      voters: {
        done: voters.filter(({ vote }) => vote !== null).length,
        all: voters.length,
        spectators: Object.keys(round.votes).length,
      },
      verdict: stage > 0 && !isVoting(round) ? verdictOn(round, promptOf(round)) : [],
    };
  },

  own(round, seat) {
    const hand = handOf(round, seat);
    const tasks = round.entries
      .filter((entry) => entry.seat === seat)
      .map(({ prompt, text, struck }) => ({
        number: prompt,
        prompt: round.prompts[prompt] as Prompt,
        text: struck ? null : text,
      }));
    return { tasks: tasks.sort((a, b) => a.number - b.number), ballot: ballotOf(round, hand), vote: hand.vote };
  },

  finish,
  highlights,
  partOf: ({ prompts }, seat) => ({
    answers: prompts.flatMap(({ prompt, quips }) =>
      quips
        .filter((quip) => quip.seat === seat)
        .map(({ text, borrowed, votes }) => ({ prompt: prompt.text, text, borrowed, votes })),
    ),
  }),
  privacy,
  bot,
});

/** Only what has been on show. */
function strike(round: Round, item: number): boolean {
  const entry = round.entries[item];
  if (!entry || entry.text === null || entry.prompt > promptOf(round)) return false;
  withdraw(round, item);
  return true;
}

function withdraw(round: Round, item: number): void {
  const { entries, hands, votes } = round;
  Object.assign(entries[item] as object, { struck: true });
  for (const hand of hands) if (hand.vote === item) hand.vote = null;
  for (const [voter, vote] of Object.entries(votes)) if (vote === item) delete votes[voter];
  // Nothing is left for spectators to vote on.
  if (isVoting(round) && openDuels(round).length === 0) round.heldUntil = null;
}

export default quips;
