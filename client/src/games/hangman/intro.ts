import type { HangmanTypes } from '@parlor/shared/games/hangman/index';
import type { GameIntro } from '../screens.ts';
import { HowToPlay } from './how-to-play.tsx';
import { minutes, Settings, summary } from './settings.tsx';

const intro: GameIntro<HangmanTypes> = { HowToPlay, Settings, summary, minutes };

export default intro;
