import { clockMs, type Game, MAX_PLAYERS } from 'parlor/game';
import { type HangmanTypes, info } from '../info.ts';
import { MAX_TURNS_PLAYERS, rulesOf, USUAL_RACE_SECONDS } from '../rules.ts';
import { bot, warmUp } from './bot.ts';
import { challenge } from './challenge.ts';
import { check, deal, join, type Memory, playReserve, remember, setWord, whyUnfitEntry } from './deal.ts';
import { finish } from './finish.ts';
import { guess, leave } from './play.ts';
import { privacy } from './privacy.ts';
import { mark } from './review.ts';
import { isFinished, isOver, own, type Round, view } from './round.ts';
import { moveSchema, settingsSchema } from './settings.ts';
import { lapse } from './turns.ts';

const hangman: Game<HangmanTypes, Round, Memory> = {
  info,
  settings: settingsSchema,
  move: moveSchema,
  memory: { lead: -1 },

  check,
  maxPlayers: ({ mode }) => (mode === 'turns' ? MAX_TURNS_PLAYERS : MAX_PLAYERS),
  extraBots: ({ source }, players) => (source === 'player' && players === 1 ? 1 : 0),
  teamsShareSeats: true,
  usesList: ({ source }) => source === 'list',
  whyUnfit: (entry, { settings, lexicon }) => whyUnfitEntry(entry, rulesOf(settings, lexicon.language)),
  rounds: ({ rounds }) => rounds,

  deal,
  roundMs(round, { settings: { roundClock }, players }) {
    // In Turns the turn clock keeps things moving, so the word has none unless the host asks.
    if (round.stage === 'setting' || (round.shared && roundClock === 'auto')) return null;
    return clockMs(roundClock, USUAL_RACE_SECONDS, players);
  },
  turns: {
    deadline: (round) => round.turn?.until ?? null,
    expire(round, context) {
      const { turn } = round;
      if (!turn || turn.until === null || context.now < turn.until) return;
      if (round.stage === 'setting') playReserve(round, context);
      else lapse(round, turn.seat, context);
    },
    extend({ turn }, ms) {
      if (turn && turn.until !== null) turn.until += ms;
    },
  },
  play: (round, seat, move, context) =>
    move.type === 'set' ? setWord(round, seat, move, context) : guess(round, seat, move, context),
  isRace: (round) => round.stage === 'guessing' && !round.shared,
  join,
  leave,
  isFinished,
  isOver,

  view,
  own,
  finish,
  remember,
  mark: (review, { mode }) => mark(review, review.guesses, mode === 'turns'),
  // Those at one gallows are on one side.
  rivals: ({ shared, setter }, seat) => (!shared || seat === setter ? null : setter === null ? [] : [setter]),
  privacy,
  bot,
  challenge,
  warmUp,
};

export default hangman;
