import { ANY_LINE_UP, defineGame, type Game, z } from 'parlor/game';
import { type BoggleTypes, info } from '../info.ts';
import { MAX_SECONDS, MIN_SECONDS } from '../limits.ts';
import { MAX_TYPED_LENGTH } from '../rules.ts';
import { bot } from './bot.ts';
import { challenge } from './challenge.ts';
import { addSolveCommand } from './command.ts';
import { finish } from './finish.ts';
import { privacy } from './privacy.ts';
import { deal, join, leave, own, play, type Round, view } from './round.ts';

const LENGTH_ERROR = `A round lasts ${MIN_SECONDS} to ${MAX_SECONDS} seconds.`;

const boggle: Game<BoggleTypes, Round, null> = defineGame<BoggleTypes, Round, null>({
  info,
  settings: z.strictObject({
    size: z.literal([4, 5], 'The size of the board is 4 or 5.'),
    seconds: z.int(LENGTH_ERROR).min(MIN_SECONDS, LENGTH_ERROR).max(MAX_SECONDS, LENGTH_ERROR),
    words: z.enum(['all', 'everyday'], 'The words allowed are "all" or "everyday".'),
    scoring: z.enum(['auto', 'classic', 'party', 'together'], 'Scoring is "auto", "classic", "party" or "together".'),
  }),
  move: z.object({
    word: z.string('A move is a word.').max(MAX_TYPED_LENGTH, 'That is too long to be a word.'),
  }),
  rounds: () => 1,
  deal,
  roundMs: (_round, { settings }) => settings.seconds * 1000,
  play,
  isOver: () => false,
  view,
  own,
  finish,
  bot,

  lineUp: { ...ANY_LINE_UP, isCooperative: ({ scoring }) => scoring === 'together' },
  race: { isOn: () => true, join },
  progress: { isFinished: () => false, leave },
  partOf: ({ board, sheets }, seat) => ({ board, ...sheets.find((sheet) => sheet.seat === seat) }),
  privacy,
  challenge,
  command: addSolveCommand,
});

export default boggle;
