import { ANY_LINE_UP, clockMs, defineGame, type Game, MAX_PLAYERS } from 'parlor/game';
import { type HangmanTypes, info } from '../info.ts';
import { MAX_TURNS_PLAYERS, rulesOf, USUAL_RACE_SECONDS } from '../rules.ts';
import { bot, warmUp } from './bot.ts';
import { challenge } from './challenge.ts';
import { check, deal, join, type Memory, playReserve, setWord, whyUnfitEntry } from './deal.ts';
import { finish } from './finish.ts';
import { guess, leave } from './play.ts';
import { privacy } from './privacy.ts';
import { mark } from './review.ts';
import { isFinished, isOver, own, type Round, view } from './round.ts';
import { moveSchema, settingsSchema } from './settings.ts';
import { lapse } from './turns.ts';

const hangman: Game<HangmanTypes, Round, Memory> = defineGame<HangmanTypes, Round, Memory>({
  info,
  settings: settingsSchema,
  move: moveSchema,
  memory: { lead: -1 },

  lineUp: {
    ...ANY_LINE_UP,
    check,
    maxPlayers: ({ mode }) => (mode === 'turns' ? MAX_TURNS_PLAYERS : MAX_PLAYERS),
    isCooperative: ({ together }) => together ?? false,
    extraBots: ({ source }, players) => (source === 'player' && players === 1 ? 1 : 0),
  },
  sharedSeats: { turnsTaken: () => null },
  wordList: {
    whyUnfit: (entry, { settings, lexicon }) => whyUnfitEntry(entry, rulesOf(settings, lexicon.language)),
    markOf: (review, { mode }) => mark(review, review.guesses, mode === 'turns'),
  },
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
  race: { isOn: (round) => round.stage === 'guessing' && !round.shared, join },
  progress: { isFinished, leave },
  isOver,

  view,
  own,
  finish,
  partOf: ({ word, setter, guesses }, seat) => ({
    word,
    setIt: setter === seat,
    guesses: guesses.filter((guess) => guess.seat === seat).map(({ text, hit, at }) => ({ text, hit, at })),
  }),
  privacy,
  bot: { ...bot, warmUp },
  challenge,
});

export default hangman;
